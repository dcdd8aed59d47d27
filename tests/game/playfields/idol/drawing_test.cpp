#include "game/playfields/idol/note_sprites.h"
#include "tests/support/studio.h"

namespace tutti::tests::studio {
namespace {

using charts::Note;
using charts::NoteKind;

charts::Chart idol_chart(int lanes, std::vector<Note> notes = {}) {
    return chart_of(lanes, std::move(notes), "bandori");
}

TEST_CASE_FIXTURE(Studio, "each kind of note has a picture of its own, at its spot") {
    const std::array<Note, 7> kinds{{{},
                                     {.kind = NoteKind::flick},
                                     {.kind = NoteKind::mine},
                                     {.kind = NoteKind::lift},
                                     {.kind = NoteKind::ensemble},
                                     {.fake = true},
                                     {.skill = true}}};
    on_idol_playfields([&](const Game& game) {
        const charts::Chart empty = idol_chart(7);
        const Rect area = square_of(Set(empty, game).spot_ahead(1, 0.2));
        std::vector pictures{shot({empty, game, keyed_look()}, 0s)};
        for (Note note : kinds) {
            note.time = 200ms;
            note.lane = 1;
            const Image drawn = shot({idol_chart(7, {note}), game, keyed_look()}, 0s);
            for (const Image& other : pictures) {
                CHECK(pixels_changed(drawn, other, area) > 22);
            }
            pictures.push_back(drawn);
        }
    });
}

TEST_CASE_FIXTURE(Studio, "a hit bursts and then leaves no trace; a lost hold is darker than a held one") {
    const charts::Chart tap = idol_chart(7, {{.time = 1s, .lane = 2}});
    charts::Chart hold = idol_chart(7, {{.time = 1s, .length = 3s, .lane = 2, .hold = true}});
    hold.rules = "sif";
    on_idol_playfields([&](const Game& game) {
        const auto at = [&](const charts::Chart& chart, SongTime now) {
            return shot({chart, game, keyed_look()}, now);
        };
        CHECK(pixels_changed(at(idol_chart(7), 1020ms), at(tap, 1020ms),
                             square_of(Set(tap, game).spot(2, 0))) > 110);
        CHECK(pixels_changed(at(idol_chart(7), 2s), at(tap, 2s)) == 0);

        const Vec2 ribbon = Set(hold, game).spot_ahead(2, 0.3).centre;
        const auto brightness = [&](bool autoplay) {
            return colour_at(shot({hold, game, keyed_look()}, 2s, autoplay), ribbon).g;
        };
        CHECK(brightness(false) < brightness(true) / 2);
    });
}

TEST_CASE_FIXTURE(Studio, "over a key colour, only the edges of shapes are mixed with it") {
    const charts::Chart chart = idol_chart(7, {{.time = 900ms, .length = 1s, .lane = 1, .hold = true},
                                               {.time = 980ms, .lane = 3},
                                               {.time = 1100ms, .length = 1s, .lane = 5, .hold = true}});
    on_idol_playfields([&](const Game& game) {
        const Image on_green = shot({chart, game, keyed_look()}, 1s);
        const Image on_black = shot({chart, game, without_hud(engine::black)}, 1s);
        const auto is_mixed = [&](Vec2 point) {
            const Colour colour = colour_at(on_green, point);
            return colour != theme::chroma && colour.g - colour_at(on_black, point).g > 0.05F;
        };
        const auto is_in_wash = [&](Vec2 point) {
            return is_mixed(point) && mean_over(Rect::around(point, {6, 6}), is_mixed) == 1;
        };
        CHECK(sum_over(whole_frame, is_in_wash) == 0);
    });
}

TEST_CASE_FIXTURE(Studio, "an opponent's notes are left out, and a routine's sides differ") {
    on_idol_playfields([&](const Game& game) {
        const auto side_picture = [&](std::uint8_t side, bool shared) {
            charts::Chart chart = idol_chart(4, {{.time = 200ms, .lane = 1, .side = side}});
            chart.lanes.sides = 2;
            chart.lanes.shared = shared;
            return shot({chart, game, keyed_look()}, 0s);
        };
        CHECK(pixels_changed(side_picture(1, false), shot({idol_chart(4), game, keyed_look()}, 0s)) == 0);
        CHECK(pixels_changed(side_picture(1, true), side_picture(0, true)) > 56);
    });
}

TEST_CASE_FIXTURE(Studio, "a flood of notes shades no more than three and a half screens") {
    std::vector<Note> flood(30'000);
    for (std::size_t index = 0; index < flood.size(); ++index) {
        flood[index] = {.time = 50us * index, .lane = static_cast<float>(index % 9)};
    }
    const charts::Chart chart = idol_chart(9, flood);
    on_idol_playfields([&](const Game& game) {
        shot({chart, game, keyed_look()}, 50ms);
        CHECK(canvas.statistics().pixels < 3.5 * frame_pixels);
    });
}

TEST_CASE_FIXTURE(Studio, "each stage is dark, and is its own") {
    const charts::Chart chart = idol_chart(7);
    Image previous = striped(frame_size, {engine::black});
    on_idol_playfields([&](const Game& game) {
        const Image stage = shot({chart, game, {}}, 0s);
        CHECK(pixels_changed(stage, previous) > frame_pixels * 9 / 10);
        CHECK(sum_over(whole_frame, [&](Vec2 point) { return colour_at(stage, point).g > 0.5F; }) <
              frame_pixels / 10);
        previous = stage;
    });
}

TEST_CASE("notes that are due together are paired from left to right, but not mines or fakes") {
    const charts::Chart chart = idol_chart(7, {{.time = 500ms, .lane = 5},
                                               {.time = 500ms, .lane = 3, .kind = NoteKind::mine},
                                               {.time = 500ms, .lane = 2, .fake = true},
                                               {.time = 200ms, .length = 300ms, .lane = 0, .hold = true}});
    VisibleNotes notes(chart);
    notes.update({}, *std::make_unique<play::Snapshot>(), {}, false);
    NoteSprites gatherer(chart);
    const auto sprites = gatherer.gather(notes);

    REQUIRE(sprites.size() == 5);
    CHECK(sprites[0].role == NoteRole::hold_end);
    CHECK(sprites[3].partner == sprites.data());
    CHECK(std::ranges::count(sprites, true, &NoteSprite::simultaneous) == 2);
    CHECK(sprites[4].role == NoteRole::hold_head);
}

} // namespace
} // namespace tutti::tests::studio
