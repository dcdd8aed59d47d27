#include "game/games/funkin/game.h"

#include "charts/chart.h"
#include "game/games/funkin/keys.h"
#include "game/games/funkin/rules.h"
#include "game/playfields/columns/pointers.h"

namespace tutti::games::funkin {
namespace {

constexpr auto key_layouts = std::to_array<KeyLayout>({
    {"funkin", "Funkin'", 4, "D+Left|F+Down|J+Up|K+Right",
     "Pad Left+Pad X|Pad Down+Pad A|Pad Up+Pad Y|Pad Right+Pad B"},
    {"funkin", "Funkin'", 6},
    {"funkin", "Funkin'", 7},
    {"funkin", "Funkin'", 9},
});

constexpr SpeedRange speeds{.usual = 1, .lowest = 0.25, .highest = 5, .step = 0.05};

OverviewMarks overview_marks(const charts::Chart& chart) {
    const Keys keys(chart.lanes);
    const auto draw = [keys](Canvas& canvas, float lane, const Spot& spot, const Paint& paint) {
        keys.draw_face(canvas, lane, spot, paint);
    };
    return {.colour = [keys](const charts::Note& /*note*/, float lane) { return keys.at(lane).colour; },
            .draw_face = draw};
}

} // namespace

constinit const Game game{
    .name = "funkin",
    .title = "Funkin'",
    .colour = theme::violet,
    .demo = "Back Talk/chart.cbin",
    .rule_sets = rule_sets,
    .keys = key_layouts,
    .touch = {.zones = true},
    .upright = true,
    .note_shapes = columns::pointer_names,
    .speeds = [](const charts::Chart& /*chart*/) { return speeds; },
    .overview_marks = overview_marks,
    .make_playfield = make_funkin_playfield,
};

} // namespace tutti::games::funkin
