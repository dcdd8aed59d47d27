#include "game/games/mania/game.h"
#include "game/games/mania/keys.h"
#include "tests/support/studio.h"

namespace tutti::tests::studio {
namespace {

std::string kinds_of(const charts::Lanes& lanes) {
    const games::mania::Keys keys(lanes);
    std::string kinds;
    for (std::size_t column = 0; column < static_cast<std::size_t>(keys.count()); ++column) {
        kinds += std::string_view("12S*").at(static_cast<std::size_t>(keys.kind(column)));
    }
    return kinds;
}

TEST_CASE("mania columns alternate from each edge, around a special middle and beside a scratch") {
    CHECK(kinds_of({.count = 1}) == "S");
    CHECK(kinds_of({.count = 4}) == "1221");
    CHECK(kinds_of({.count = 7}) == "121S121");
    CHECK(kinds_of({.count = 10, .hidden_at_edges = 2}) == "121121");
    std::vector panels(8, charts::Panel::key);
    panels.back() = charts::Panel::scratch;
    CHECK(kinds_of({.count = 8, .panels = panels}) == "121S121*");
}

TEST_CASE(
    "a mania note takes 11485 ms over the speed from the top to the line, at any rate and in any shape") {
    for (const int shape : {0, 1, 2}) {
        const Set set(chart_of(7), games::mania::game,
                      {.speed = NoteSpeed{25}, .downscroll = true, .note_shape = shape, .rate = 1.5});
        CHECK(std::abs(set.spot_ahead(0, 1.5 * 11.485 / 25).centre.y) < 0.01F);
    }
}

TEST_CASE("the mania judgement stands past the keys, unless the player wants it in the lanes") {
    for (const bool in_lanes : {false, true}) {
        const Set set(chart_of(4), games::mania::game, {.downscroll = true, .callouts_in_lanes = in_lanes});
        const Vec2 judgement = set.scene.playfield().hud_layout(frame_size.vec(), set.look).judgement;
        CHECK(judgement.x == Approx(whole_frame.width / 2));
        CHECK((judgement.y < set.spot(0, 0).centre.y) == in_lanes);
    }
}

TEST_CASE_FIXTURE(Studio,
                  "a hold reaches as far as its group goes before it turns back, where the chart says so") {
    on_every_playfield([&](const Game& game) {
        const double reach = Set(chart_of(1), game, keyed_look()).viewport().reach;
        const auto after = [reach](double screens) { return from_seconds(screens * reach); };
        // Its head is at 0.2 of the way, and its tail back at 0.3 after a turn at 0.6.
        charts::Chart chart = chart_of(1, {{.time = after(0.2), .length = after(0.7), .hold = true}});
        chart.scroll.groups[0].position.bend(after(0.6), -1);
        Set joined(chart, game, keyed_look());
        chart.scroll.holds_span_turns = true;
        Set spanned(chart, game, keyed_look());
        const Image short_hold = picture(joined, 0s);
        const Image long_hold = picture(spanned, 0s);
        CHECK(changed(short_hold, long_hold, core_of(spanned.spot(0, 0.55F))) > 0.5F);
        CHECK(changed(short_hold, long_hold, core_of(spanned.spot(0, 0.75F))) == 0);
    });
}

} // namespace
} // namespace tutti::tests::studio
