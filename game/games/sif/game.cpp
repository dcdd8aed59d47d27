#include "game/games/sif/game.h"

#include "game/games/sif/rules.h"

namespace tutti::games::sif {
namespace {

constexpr std::array key_layouts{KeyLayout{"idol", "Idol", 9}};

} // namespace

constinit const Game game{
    .name = "sif",
    .title = "SIF",
    .colour = theme::gold,
    .demo = "Paper Lanterns/hard.json",
    .rule_sets = rule_sets,
    .keys = key_layouts,
    .touch = {.spread = engine::half_turn},
    .note_shapes = note_shape_names,
    .speeds = [](const charts::Chart& /*chart*/) { return speeds; },
    .make_playfield = make_playfield,
};

} // namespace tutti::games::sif
