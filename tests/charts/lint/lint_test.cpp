#include "charts/lint/lint.h"
#include "tests/support/chart_text.h"

#include <doctest/doctest.h>

#include <algorithm>

namespace tutti::charts::lint {
namespace {

using namespace std::chrono_literals;

/// The body starts on line 2.
Song song_with(std::string_view body) {
    return tests::song_of(tests::load_text("chart.txt", "HARD_LEVEL_20\n" + std::string(body)));
}

std::size_t count_found(std::string_view rule, const Song& song, const Options& options = {}) {
    return static_cast<std::size_t>(std::ranges::count(check_song(song, options), rule, &Diagnostic::rule));
}

std::size_t count_found(std::string_view rule, std::string_view body) {
    return count_found(rule, song_with(body));
}

Song song_with_notes(std::vector<Note> notes) {
    Song song = song_with("1@O0");
    song.charts[0].notes = store_notes(std::move(notes));
    return song;
}

TEST_CASE("stacked-notes") {
    CHECK(count_found("stacked-notes", "1@O0@O1@L0") == 1);
    CHECK(count_found("stacked-notes", "1@O0 1.001@O0") == 1);
    CHECK(count_found("stacked-notes", "1@O0@O0.5 1.002@O0") == 0);
    const Note computers{.side = 1};
    CHECK(count_found(
              "stacked-notes",
              song_with_notes({{}, {.fake = true}, {.kind = NoteKind::mine}, computers, computers})) == 0);
}

TEST_CASE("note-in-hold") {
    CHECK(count_found("note-in-hold", "1@O0=3@O0 2@O0") == 1);
    CHECK(count_found("note-in-hold", "1@O0=2@0=4@O4 3@O2") == 1);
    CHECK(count_found("note-in-hold", "1@O0=3@O4 2@O0 3@O4 4@O4") == 0);
}

TEST_CASE("lane-range") {
    CHECK(count_found("lane-range", "1@O-5 2@O0=3@O5") == 2);
    CHECK(count_found("lane-range", "1@O-4.5 2@O0=3@6=4@O4.5") == 0);
}

TEST_CASE("too-many-notes") {
    CHECK(count_found("too-many-notes", "1@O0@O1@O2@O3") == 1);
    CHECK(count_found("too-many-notes", "1@O0=3@O0 2@O1@O2") == 1);
    CHECK(count_found("too-many-notes", "1@O0=2@O0 2@O1@O2 3@O0@O0@O1") == 0);

    Song song = song_with("1@O0@O1@O2@O3");
    song.charts[0].lanes.thumbs = false;
    song.charts[0].lanes.panels.assign(9, Panel::left);
    CHECK(count_found("too-many-notes", song) == 0);
}

TEST_CASE("past-end") {
    CHECK(count_found("past-end", "stop=2 2@O0 1@O1=3@O1 4@O0") == 2);
    Song song = song_with("1@O0 5@O0");
    song.charts[0].audio = {{.file = "music.ogg", .offset = 1s}};
    CHECK(count_found("past-end", song, {.audio_length = [](const auto&) { return 3s; }}) == 1);
    CHECK(count_found("past-end", song, {.audio_length = [](const auto&) { return 4s; }}) == 0);
    CHECK(count_found("past-end", song, {.audio_length = [](const auto&) { return 0s; }}) == 0);
}

TEST_CASE("never-visible") {
    CHECK(count_found("never-visible", ">0@1000 5@O0@O1") == 1);
    CHECK(count_found("never-visible", ">4@-1 5@O0") == 0);
    // It shows on the way past, and is then snatched back.
    CHECK(count_found("never-visible", ">4@-1000>4.1@1000 4.199@O0") == 0);
    const auto backwards = tests::load_text("a.livesim", "i 0 -100\nh -1 5 0 0 0 1");
    CHECK(count_found("never-visible", tests::song_of(backwards)) == 1);
}

TEST_CASE("no-music") {
    Song song = song_with("1@O0");
    song.charts.push_back(song.charts[0]);
    CHECK(count_found("no-music", song) == 1);
    song.charts[0].audio = song.charts[1].audio = {{.file = "music.ogg"}};
    CHECK(count_found("no-music", song) == 0);
    const auto damaged = [](const auto&) -> SongTime { throw std::runtime_error("damaged"); };
    CHECK(count_found("no-music", song, {.audio_length = damaged}) == 1);
}

TEST_CASE("late-event") {
    Song song = song_with("stop=5 1@O0");
    song.charts[0].events = {{5s, "shake"}, {6s, ""}, {6s, "shake"}};
    CHECK(count_found("late-event", song) == 1);
}

TEST_CASE("a rule lists its first few findings and counts the rest, unless told otherwise") {
    const Song song = song_with_notes(std::vector<Note>(101));
    const std::vector<Diagnostic> found = check_song(song, {.disabled = {"no-music"}});
    CHECK(found.back().message == "97 more of this kind, starting here");
    CHECK(count_found("stacked-notes", song_with("1@O0@O0@O0@O0@O0@O0@O0"), {.list_all = true}) == 6);
    CHECK(count_found("stacked-notes", song, {.disabled = {"stacked-notes"}}) == 0);
}

TEST_CASE("the manual lists every rule") {
    const std::string page = tests::read_file("docs/check.md");
    for (const Rule& rule : rules()) {
        CHECK_MESSAGE(page.find("`" + std::string(rule.name) + "`") != std::string::npos, rule.name);
    }
}

} // namespace
} // namespace tutti::charts::lint
