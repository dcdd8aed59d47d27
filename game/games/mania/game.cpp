#include "game/games/mania/game.h"

#include "game/games/mania/keys.h"
#include "game/games/mania/osr.h"
#include "game/games/mania/rules.h"
#include "game/games/mania/skins/sound_files.h"

#include <array>

namespace tutti::games::mania {
namespace {

/// The commonest come first. Up to nine keys, the home row from the middle outward is osu!'s own choice.
constexpr auto key_layouts = std::to_array<KeyLayout>({
    {"mania", "Mania", 4, "", "Pad Left+Pad X|Pad Down+Pad A|Pad Up+Pad Y|Pad Right+Pad B"},
    {"mania", "Mania", 5},
    {"mania", "Mania", 6},
    {"mania", "Mania", 7},
    {"mania", "Mania", 8},
    {"mania", "Mania", 9},
    {"mania", "Mania", 10, "A|S|D|F|V|N|J|K|L|;"},
    {"mania", "Mania", 12},
    {"mania", "Mania", 14},
    {"mania", "Mania", 16},
    {"mania", "Mania", 18},
    {"mania", "Mania", 1},
    {"mania", "Mania", 2},
    {"mania", "Mania", 3},
});

OverviewMarks overview_marks(const charts::Chart& chart) {
    const Keys keys(chart.lanes);
    const auto draw = [keys](Canvas& canvas, float lane, const Spot& spot, const Paint& paint) {
        keys.draw_face(canvas, Form::bar, lane, spot, paint);
    };
    return {.colour = [keys](const charts::Note& /*note*/, float lane) { return keys.colour(lane); },
            .draw_face = draw};
}

} // namespace

constinit const Game game{
    .name = "mania",
    .title = "Mania",
    .colour = theme::coral,
    .demo = "Glass Rain/7k-hard.osu",
    .rule_sets = rule_sets,
    .replays = {".osr", read_osr},
    .keys = key_layouts,
    .touch = {.zones = true},
    .upright = true,
    .note_shapes = form_names,
    .falls = true,
    .skin_extension = ".osk",
    .skin_sounds = skin_sound_files,
    .offers_callouts_in_lanes = true,
    .speeds = [](const charts::Chart& /*chart*/) { return speeds; },
    .overview_marks = overview_marks,
    .make_playfield = make_playfield,
};

} // namespace tutti::games::mania
