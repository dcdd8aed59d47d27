#include "tests/game/games/funkin/enigma_song.h"
#include "tests/support/allocation_counter.h"

namespace tutti::tests::studio {
namespace {

constexpr Vec2 screen_720p{1280, 720};

TEST_CASE("a note is 0.45 pixels a millisecond from its receptor, times the speed setting") {
    const charts::Song song = song_from(enigma(R"({"t": 1000})"));
    const charts::Chart& chart = song.charts.front();
    const auto field = playfield_for(games::funkin::game, chart);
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
            charts::Chart chart = chart_of(keys);
            chart.lanes.sides = sides;
            const auto field = playfield_for(games::funkin::game, chart);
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

TEST_CASE_FIXTURE(FunkinStudio, "note types and styles differ in outline, and none is lost to a chroma key") {
    std::vector<Image> pictures;
    const auto add = [&](std::string_view type, std::string_view gameplay = usual_cast) {
        const std::string note = fmt::format(R"({{"t": 5000, "s": 2, "v": "{}"}})", type);
        pictures.push_back(shot(song_from(enigma(note, "", gameplay)), 4.3, keyed_look()));
    };
    for (const std::string_view type : {"normal", "hazard", "instakill", "1", "2"}) {
        add(type);
    }
    add("normal", R"("noteStyle": "pixel")");

    const auto survives = [](const Image& picture, Vec2 point) {
        const Colour colour = colour_at(picture, point);
        return colour.g - std::max(colour.r, colour.b) < 0.45F;
    };
    for (std::size_t one = 0; one < pictures.size(); ++one) {
        const float kept = sum_over(whole_frame, [&](Vec2 point) { return survives(pictures[one], point); });
        CHECK(kept > pixels_drawn(pictures[one]) * 0.85);
        for (std::size_t other = 0; other < one; ++other) {
            CHECK(sum_over(whole_frame, [&](Vec2 point) {
                      return survives(pictures[one], point) != survives(pictures[other], point);
                  }) > 28);
        }
    }
}

TEST_CASE_FIXTURE(FunkinStudio, "a torrent of notes shades a bounded area, and allocates nothing") {
    std::string notes;
    for (int note = 0; note < 4000; ++note) {
        notes += fmt::format(R"({{"t": {}, "s": {}, "c": {}}},)", note, note % 4, note / 4 % 2);
    }
    Set set(song_from(enigma(notes)), games::funkin::game, {});
    set.play_to(1100ms);
    draw(set, 1100ms);
    set.play_to(1200ms);
    const AllocationCounter allocations;
    draw(set, 1200ms);
    CHECK(allocations.count() == 0);
    set.look = keyed_look();
    draw(set, 1200ms);
    CHECK(canvas.statistics().pixels < 3.5 * frame_pixels);
}

} // namespace
} // namespace tutti::tests::studio
