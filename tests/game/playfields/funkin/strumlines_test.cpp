#include "tests/game/playfields/funkin/gig.h"
#include "tests/support/allocation_counter.h"

namespace tutti::playfields::funkin {
namespace {

using doctest::Approx;
using engine::Vec2;

constexpr Vec2 screen_720p{1280, 720};

std::unique_ptr<Playfield> field_for(const charts::Chart& chart) {
    return make_playfield(charts::PlayfieldKind::funkin, {}, chart);
}

TEST_CASE("a note is 0.45 pixels a millisecond from its receptor, times the speed setting") {
    const charts::Song song = song_from(enigma(R"({"t": 1000})"));
    const charts::Chart& chart = song.charts.front();
    const auto field = field_for(chart);
    const auto distance = [&](const Look& look) {
        VisibleNotes notes(chart);
        notes.update(from_seconds(0.6), {}, field->viewport(screen_720p, look), false);
        REQUIRE(notes.all().size() == 1);
        return field->spot(screen_720p, look, 0, 0, notes.all()[0].approach).centre.y -
               field->spot(screen_720p, look, 0, 0, 0).centre.y;
    };
    CHECK(distance({}) == Approx(180));
    CHECK(distance({.speed = NoteSpeed{2}}) == Approx(360));
    CHECK(distance({.speed = NoteSpeed{400, true}}) == Approx(256));
    CHECK(distance({.downscroll = true}) == Approx(-180));
    CHECK(distance({.rate = 2}) == Approx(90));
}

TEST_CASE("strumlines stay on the screen and apart") {
    for (const int keys : {1, 4, 9, 16}) {
        for (int sides = 1; sides <= 4; ++sides) {
            charts::Chart chart = chart_with(keys);
            chart.lanes.sides = sides;
            const auto field = field_for(chart);
            for (const Vec2 size : {Vec2(960, 720), screen_720p, Vec2(5040, 2160)}) {
                for (const bool middle : {false, true}) {
                    std::vector<std::pair<float, float>> spans{{0, 0}, {size.x, size.x}};
                    for (int side = 0; side < sides; ++side) {
                        const Spot first = field->spot(size, {.middle_scroll = middle}, side, -0.5F, 0);
                        spans.emplace_back(first.centre.x,
                                           first.centre.x + first.size * static_cast<float>(keys));
                    }
                    if (middle || sides == 1) {
                        CHECK((spans[2].first + spans[2].second) == Approx(size.x));
                    }
                    std::ranges::sort(spans);
                    CHECK(std::ranges::adjacent_find(spans, [](auto left, auto right) {
                              return left.second > right.first;
                          }) == spans.end());
                }
            }
        }
    }
}

TEST_CASE("touch zones share the whole width, and height rises up the screen") {
    const charts::Chart chart = chart_with(4);
    const auto field = field_for(chart);
    for (const Look& look : {Look{}, Look{.downscroll = true}}) {
        const play::TouchPoint low = field->touch_point(screen_720p, look, {160, 700});
        const play::TouchPoint high = field->touch_point(screen_720p, look, {1120, 60});
        CHECK(low.lane == Approx(0));
        CHECK(high.lane == Approx(3));
        CHECK(high.height - low.height == Approx(2));
    }
}

TEST_CASE_FIXTURE(Gig, "note types and styles differ in outline, and none is lost to a chroma key") {
    std::vector<engine::Image> pictures;
    const auto add = [&](std::string_view type, std::string_view gameplay = usual_cast) {
        const std::string note = fmt::format(R"({{"t": 5000, "s": 2, "v": "{}"}})", type);
        pictures.push_back(shot(song_from(enigma(note, "", gameplay)), 4.3, keyed_look()));
    };
    for (const std::string_view type : {"normal", "hazard", "instakill", "1", "2"}) {
        add(type);
    }
    add("normal", R"("noteStyle": "pixel")");

    const auto survives = [](const engine::Image& picture, int x, int y) {
        const engine::Colour colour = picture.at(x, y);
        return colour.g - std::max(colour.r, colour.b) < 0.45F;
    };
    for (std::size_t one = 0; one < pictures.size(); ++one) {
        const int kept =
            count_pixels(whole_picture, [&](int x, int y) { return survives(pictures[one], x, y); });
        CHECK(kept > pixels_drawn(pictures[one]) * 0.85);
        for (std::size_t other = 0; other < one; ++other) {
            CHECK(count_pixels(whole_picture, [&](int x, int y) {
                      return survives(pictures[one], x, y) != survives(pictures[other], x, y);
                  }) > 50);
        }
    }
}

TEST_CASE_FIXTURE(Gig, "a torrent of notes shades a bounded area, and allocates nothing") {
    std::string notes;
    for (int note = 0; note < 4000; ++note) {
        notes += fmt::format(R"({{"t": {}, "s": {}, "c": {}}},)", note, note % 4, note / 4 % 2);
    }
    Show show(song_from(enigma(notes)));
    const Look look;
    draw(show, 1, look);
    draw(show, 1.1, look);
    const tests::AllocationCounter allocations;
    draw(show, 1.2, look);
    CHECK(allocations.count() == 0);
    draw(show, 1.2, keyed_look());
    CHECK(canvas.statistics().pixels < 3.5 * size.width * size.height);
}

} // namespace
} // namespace tutti::playfields::funkin
