#include "game/games/dance/game.h"

#include "game/games/dance/note_art.h"
#include "game/games/dance/rules.h"
#include "game/playfields/columns/pointers.h"

namespace tutti::games::dance {
namespace {

constexpr auto key_layouts = std::to_array<KeyLayout>({
    {"dance", "Dance", 4, "D+Left|F+Down|J+Up|K+Right",
     "Pad Left+Pad X|Pad Down+Pad A|Pad Up+Pad Y|Pad Right+Pad B", "Pad Left|Pad Down|Pad Up|Pad Right"},
    {"dance", "Dance", 6, "S+Keypad 4|D+Keypad 7|F+Keypad 2|J+Keypad 8|K+Keypad 9|L+Keypad 6",
     "Pad Left|Pad A|Pad Down|Pad Up|Pad B|Pad Right"},
    {"dance", "Dance", 8, "A|S|D+W|F|J+Left|K+Down|L+Up|;+Right",
     "Pad Left|Pad Down|Pad Up|Pad Right|Pad X|Pad A|Pad Y|Pad B"},
    {"pump", "Pump", 5, "Z+Keypad 1|Q+Keypad 7|S+Keypad 5|E+Keypad 9|C+Keypad 3", "",
     "Pad Up|Pad B|Pad A|Pad Right|Pad Down"},
    {"pump", "Pump", 6, "S|E|C|V+Keypad 1|R+Keypad 7|G+Keypad 5"},
    {"pump", "Pump", 10, "Z|Q|S|E|C|V+Keypad 1|R+Keypad 7|G+Keypad 5|Y+Keypad 9|N+Keypad 3"},
    {"keys", "Keys", 7},
    {"keys", "Keys", 8},
});

std::string_view key_family(const charts::Lanes& lanes) {
    const auto has = [&](charts::Panel panel) { return std::ranges::count(lanes.panels, panel) > 0; };
    return has(charts::Panel::key) ? "keys" : has(charts::Panel::centre) ? "pump" : "dance";
}

OverviewMarks overview_marks(const charts::Chart& chart) {
    const Pad pad(chart);
    const auto draw = [pad](Canvas& canvas, float lane, const Spot& spot, const Paint& paint) {
        draw_face(canvas, pad.face(lane), spot, paint);
    };
    return {.colour = [pad](const charts::Note& note, float lane) { return pad.colour_of(note, lane); },
            .draw_face = draw};
}

} // namespace

constinit const Game game{
    .name = "dance",
    .title = "Dance",
    .colour = theme::mint,
    .demo = "Night Circuit/night-circuit.ssc",
    .rule_sets = rule_sets,
    .keys = key_layouts,
    .key_family = key_family,
    .touch = {.zones = true},
    .upright = true,
    .note_shapes = columns::pointer_names,
    .speeds = dance_speeds,
    .overview_marks = overview_marks,
    .make_playfield = make_dance_playfield,
};

} // namespace tutti::games::dance
