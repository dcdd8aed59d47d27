#include "game/games/dance/game.h"
#include "game/games/dance/pad.h"
#include "tests/support/studio.h"

namespace tutti::tests::studio {
namespace {

using charts::Panel;
using games::dance::division_of;
using games::dance::Pad;

const Game& dance = games::dance::game;

charts::Chart pump_double() {
    charts::Chart chart = chart_of(10);
    for (int pad = 0; pad < 2; ++pad) {
        chart.lanes.panels.insert(chart.lanes.panels.end(), {Panel::down_left, Panel::up_left, Panel::centre,
                                                             Panel::up_right, Panel::down_right});
    }
    return chart;
}

/// How far from the line a note is, in arrow heights toward the bottom of the screen.
double arrows_from_line(const Set& set, double distance) {
    const Spot line = set.spot(0, 0);
    return (set.spot_ahead(0, distance).centre.y - line.centre.y) / line.size;
}

TEST_CASE("a beat is an arrow height at 1x, whatever unit the chart scrolls in") {
    charts::Chart chart = chart_of(4);
    chart.tempo = charts::TempoMap(150);
    CHECK(arrows_from_line(Set(chart, dance, {.speed = NoteSpeed{1}}), 0.4) == Approx(1));

    chart.scroll = {.unit = charts::ScrollUnit::beats, .units_per_second = 2.5};
    CHECK(arrows_from_line(Set(chart, dance, {.speed = NoteSpeed{2.5}}), 1) == Approx(2.5));
    CHECK(arrows_from_line(Set(chart, dance, {.speed = NoteSpeed{1}, .downscroll = true}), 1) == Approx(-1));
    CHECK(arrows_from_line(Set(chart, dance, {.speed = NoteSpeed{1}, .rate = 2}), 1) == Approx(0.5));

    const Set constant(chart, dance, {.speed = NoteSpeed{400, true}});
    CHECK(constant.viewport().by_time);
    CHECK(arrows_from_line(constant, 60.0 / 400) == Approx(1));
}

TEST_CASE("the default speed shows about a second of any tempo") {
    for (const double bpm : {60.0, 128.0, 175.0, 300.0, 9000.0}) {
        charts::Chart chart = chart_of(4);
        chart.tempo = charts::TempoMap(bpm);
        CHECK(Set(chart, dance).viewport().reach == Approx(1).epsilon(0.1));
    }
}

TEST_CASE("a note without a division takes it from the tempo map, to the millisecond") {
    const charts::TempoMap tempo(140);
    CHECK(division_of({.time = 429ms}, tempo) == 4);
    CHECK(division_of({.time = -214ms}, tempo) == 8);
    CHECK(division_of({.time = 286ms}, tempo) == 12);
    CHECK(division_of({.time = 321ms}, tempo) == 16);
    CHECK(division_of({.time = 9ms}, tempo) == 192);
    CHECK(division_of({.time = 429ms, .division = 24}, tempo) == 24);
}

TEST_CASE("arrows are coloured by division, pump's by panel, and a routine's by player") {
    const charts::Chart single = chart_of(4);
    const Pad arrows(single);
    CHECK(arrows.colour_of({.division = 4}, 0) == arrows.colour_of({.division = 4}, 2));
    CHECK(arrows.colour_of({.division = 4}, 0) != arrows.colour_of({.division = 8}, 0));
    CHECK(Pad(chart_of(7)).has_bars());

    charts::Chart pump = pump_double();
    const Pad panels(pump);
    CHECK(panels.is_double());
    CHECK(panels.colour_of({.division = 4}, 0) == panels.colour_of({.division = 8}, 9));
    CHECK(panels.colour_of({}, 0).b > 0.9F);
    CHECK(panels.colour_of({}, 1).r > 0.9F);

    pump.lanes.sides = 2;
    pump.lanes.shared = true;
    CHECK(panels.colour_of({.side = 0}, 2) != panels.colour_of({.side = 1}, 2));
}

TEST_CASE_FIXTURE(Studio, "a half-double shows six receptors, and an opponent has lanes apart") {
    charts::Chart half = pump_double();
    half.lanes.hidden_at_edges = 2;
    Set narrow(half, dance, keyed_look());
    const Image image = picture(narrow, 1s);
    for (int lane = 0; lane < 10; ++lane) {
        const Colour colour = colour_at(image, narrow.spot(static_cast<float>(lane), 0).centre);
        CHECK(alike(colour, theme::chroma) == (lane < 2 || lane > 7));
    }

    charts::Chart duet = chart_of(4, {{.time = 400ms, .lane = 3, .side = 1}});
    duet.lanes.sides = 2;
    Set set(duet, dance, keyed_look());
    CHECK(set.spot(3, 0, 1).centre.x < set.spot(-1, 0).centre.x);
    CHECK_FALSE(alike(colour_at(picture(set, 0s), set.spot_ahead(3, 0.4, 1).centre), theme::chroma));
}

TEST_CASE_FIXTURE(Studio, "each kind of step has its own picture, and a hidden one has none") {
    using enum charts::NoteKind;
    std::vector<Image> seen;
    for (charts::Note note : {charts::Note{.details = 1},
                              {},
                              {.kind = mine},
                              {.kind = lift},
                              {.kind = flick},
                              {.fake = true},
                              {.length = 300ms, .hold = true},
                              {.length = 300ms, .hold = true, .roll = true}}) {
        note.time = 700ms;
        charts::Chart chart = chart_of(4, {note});
        chart.add_details({.visibility = charts::Visibility::never});
        Set set(chart, dance, keyed_look());
        const Image image = picture(set, 300ms);
        const Spot spot = set.spot_ahead(0, 0.4);
        CHECK(alike(colour_at(image, spot.centre), theme::chroma) == seen.empty());
        for (const Image& other : seen) {
            CHECK(changed(other, image, Rect::around(spot.centre, Vec2(2 * spot.size))) > 0.02F);
        }
        seen.push_back(image);
    }
}

TEST_CASE_FIXTURE(Studio, "a receptor pulses on the beat, gives when pressed, and flashes by verdict") {
    Set set(chart_of(4), dance);
    const Rect receptor = square_of(set.spot(1, 0));
    const Image resting = picture(set, 1400ms);
    CHECK(brightness(picture(set, 1s), receptor) > brightness(resting, receptor));

    play::LaneState& lane = set.snapshot->lanes[0][1];
    lane.down = true;
    CHECK(changed(resting, picture(set, 1400ms), receptor) > 0.3F);

    lane.hit_at = 1330ms;
    lane.last_verdict = play::Verdict::tier1;
    const Image best = picture(set, 1400ms);
    lane.last_verdict = play::Verdict::tier4;
    CHECK(changed(best, picture(set, 1400ms), receptor) > 0.3F);
}

TEST_CASE_FIXTURE(Studio, "a flood of steps shades less than two screens") {
    std::vector<charts::Note> notes;
    notes.reserve(20'000);
    for (int index = 0; index < 20'000; ++index) {
        notes.push_back({.time = index * 100us, .lane = static_cast<float>(index % 4)});
    }
    Set set(chart_of(4, notes), dance);
    draw(set, 0s);
    draw(set, 100ms);
    CHECK(canvas.statistics().pixels < 2 * frame_pixels);
}

} // namespace
} // namespace tutti::tests::studio
