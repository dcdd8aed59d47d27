#include "game/games/ensemble/game.h"

#include "game/games/ensemble/rules.h"

namespace tutti::games::ensemble {
namespace {

constexpr std::array key_layouts{KeyLayout{"idol", "Idol", 7}, KeyLayout{"idol", "Idol", 9}};

OverviewMarks overview_marks(const charts::Chart& /*chart*/) {
    return {.colour = [](const charts::Note& note,
                         float /*lane*/) { return note.hold ? theme::gold : theme::cyan; },
            .skill = theme::mint};
}

} // namespace

constinit const Game game{
    .name = "ensemble",
    .title = "Ensemble",
    .colour = theme::cyan,
    .demo = "Starlight Parade/expert.txt",
    .rule_sets = rule_sets,
    .keys = key_layouts,
    .touch = {.spread = engine::half_turn * 2 / 3},
    .note_shapes = note_shape_names,
    .speeds = [](const charts::Chart& /*chart*/) { return speeds; },
    .overview_marks = overview_marks,
    .make_playfield = make_playfield,
};

} // namespace tutti::games::ensemble
