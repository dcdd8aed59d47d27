#include "game/games/bandori/game.h"

#include "game/games/bandori/rules.h"

namespace tutti::games::bandori {
namespace {

constexpr std::array key_layouts{KeyLayout{"idol", "Idol", 7}};

} // namespace

constinit const Game game{
    .name = "bandori",
    .title = "Bandori",
    .colour = theme::pink,
    .demo = "Runaway Comet/hard.json",
    .rule_sets = rule_sets,
    .keys = key_layouts,
    .note_shapes = note_shape_names,
    .speeds = [](const charts::Chart& /*chart*/) { return speeds; },
    .overview_marks = [](const charts::Chart& /*chart*/) { return OverviewMarks{.bars = true}; },
    .make_playfield = make_playfield,
};

} // namespace tutti::games::bandori
