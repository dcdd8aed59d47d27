#include "game/playfields/idol/note_sprites.h"
#include "tests/game/playfields/idol/rehearsal.h"

#include <doctest/doctest.h>

namespace tutti::playfields {
namespace {

using namespace std::chrono_literals;
using charts::Note;
using charts::NoteKind;

TEST_CASE_FIXTURE(Rehearsal, "each kind of note has a picture of its own, at its spot") {
    const std::array<Note, 7> kinds{{{},
                                     {.kind = NoteKind::flick},
                                     {.kind = NoteKind::mine},
                                     {.kind = NoteKind::lift},
                                     {.kind = NoteKind::ensemble},
                                     {.fake = true},
                                     {.skill = true}}};
    for (const auto kind : idol_kinds) {
        const charts::Chart empty = chart_with(7);
        const engine::Rect area = area_of(empty, kind, 1, 0.2);
        std::vector pictures{picture(empty, {.kind = kind})};
        for (Note note : kinds) {
            note.time = 200ms;
            note.lane = 1;
            const engine::Image drawn = picture(chart_with(7, {note}), {.kind = kind});
            for (const engine::Image& other : pictures) {
                CHECK(pixels_changed(drawn, other, area) > 40);
            }
            pictures.push_back(drawn);
        }
    }
}

TEST_CASE_FIXTURE(Rehearsal, "a hit bursts and then leaves no trace; a lost hold is darker than a held one") {
    const charts::Chart tap = chart_with(7, {{.time = 1s, .lane = 2}});
    charts::Chart hold = chart_with(7, {{.time = 1s, .length = 3s, .lane = 2, .hold = true}});
    hold.rules = charts::RulesKind::sif;
    for (const auto kind : idol_kinds) {
        const engine::Image idle = picture(chart_with(7), {.kind = kind});
        CHECK(pixels_changed(idle, picture(tap, {kind, 1.02}), area_of(tap, kind, 2, 0)) > 200);
        CHECK(pixels_changed(idle, picture(tap, {kind, 2})) == 0);

        const engine::Vec2 ribbon = area_of(hold, kind, 2, 0.3).centre();
        const auto brightness = [&](bool autoplay) {
            const engine::Image image = picture(hold, {.kind = kind, .seconds = 2, .autoplay = autoplay});
            return image.at(static_cast<int>(ribbon.x), static_cast<int>(ribbon.y)).g;
        };
        CHECK(brightness(false) < brightness(true) / 2);
    }
}

TEST_CASE_FIXTURE(Rehearsal, "over a key colour, only the edges of shapes are mixed with it") {
    const charts::Chart chart = chart_with(7, {{.time = 900ms, .length = 1s, .lane = 1, .hold = true},
                                               {.time = 980ms, .lane = 3},
                                               {.time = 1100ms, .length = 1s, .lane = 5, .hold = true}});
    for (const auto kind : idol_kinds) {
        const engine::Image on_green = picture(chart, {kind, 1});
        const engine::Image on_black =
            picture(chart, {kind, 1, {.key_colour = engine::black, .hud = HudMode::off}});
        const auto is_mixed = [&](int x, int y) {
            return on_green.at(x, y) != theme::chroma && on_green.at(x, y).g - on_black.at(x, y).g > 0.05F;
        };
        const int in_washes = count_pixels(whole_picture.inset(2), [&](int x, int y) {
            return is_mixed(x, y) && is_mixed(x - 2, y - 2) && is_mixed(x + 2, y + 2) &&
                   is_mixed(x - 2, y + 2) && is_mixed(x + 2, y - 2);
        });
        CHECK(in_washes < 30);
    }
}

TEST_CASE_FIXTURE(Rehearsal, "an opponent's notes are left out, and a routine's sides differ") {
    for (const auto kind : idol_kinds) {
        const auto side_picture = [&](std::uint8_t side, bool shared) {
            charts::Chart chart = chart_with(4, {{.time = 200ms, .lane = 1, .side = side}});
            chart.lanes.sides = 2;
            chart.lanes.shared = shared;
            return picture(chart, {.kind = kind});
        };
        CHECK(pixels_changed(side_picture(1, false), picture(chart_with(4), {.kind = kind})) == 0);
        CHECK(pixels_changed(side_picture(1, true), side_picture(0, true)) > 100);
    }
}

TEST_CASE_FIXTURE(Rehearsal, "a flood of notes shades no more than three screens") {
    std::vector<Note> flood(30'000);
    for (std::size_t index = 0; index < flood.size(); ++index) {
        flood[index] = {.time = 50us * index, .lane = static_cast<float>(index % 9)};
    }
    const charts::Chart chart = chart_with(9, flood);
    for (const auto kind : idol_kinds) {
        picture(chart, {kind, 0.05});
        CHECK(canvas.statistics().pixels < 3 * size.width * size.height);
    }
}

TEST_CASE_FIXTURE(Rehearsal, "each stage is dark, and is its own") {
    const charts::Chart chart = chart_with(7);
    engine::Image previous = picture(chart, {.look = {.key_colour = engine::black}});
    for (const auto kind : idol_kinds) {
        const engine::Image stage = picture(chart, {.kind = kind, .look = {}});
        CHECK(pixels_changed(stage, previous) > size.width * size.height * 9 / 10);
        CHECK(count_pixels(whole_picture, [&](int x, int y) { return stage.at(x, y).g > 0.5F; }) <
              size.width * size.height / 10);
        previous = stage;
    }
}

TEST_CASE("notes that are due together are paired from left to right, but not mines or fakes") {
    const charts::Chart chart = chart_with(7, {{.time = 500ms, .lane = 5},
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
} // namespace tutti::playfields
