#include "charts/formats/formats.h"
#include "charts/formats/output.h"
#include "tests/charts/formats/funkin/funkin_text.h"

namespace tutti::tests {
namespace {

using namespace std::chrono_literals;
using charts::ConvertError;

enum class Overwrite : bool { never, allowed };

/// Returns the losses, one a line.
std::string converted(const std::filesystem::path& from, std::string_view format,
                      const std::filesystem::path& to, Overwrite overwrite = Overwrite::never) {
    const charts::Song song = song_of(charts::load_song(from));
    std::string losses;
    for (const auto& loss : charts::write_chart(song, song.charts.at(0), *charts::format_named(format),
                                                {.out = to, .overwrites = overwrite == Overwrite::allowed})) {
        losses += fmt::format("{} {}\n", loss.count, loss.what);
    }
    return losses;
}

std::size_t entries_in(const std::filesystem::path& folder) {
    return static_cast<std::size_t>(std::distance(std::filesystem::directory_iterator(folder), {}));
}

TEST_CASE("a conversion that its progress report stops leaves nothing behind") {
    const ScratchFolder folder;
    const charts::Song song = song_of(charts::load_song(folder.write("a.livesim", "h -1 1 0 0 0 1")));
    const auto interrupt = [](double /*done*/) { throw std::runtime_error("interrupted"); };
    CHECK_THROWS_WITH(charts::write_chart(song, song.charts.at(0), *charts::format_named("funkin-view"),
                                          {.out = folder / "out", .progress = interrupt}),
                      "interrupted");
    CHECK(entries_in(folder.path()) == 1);
}

TEST_CASE("a Psych chart converts to Enigma with its notes, events and audio") {
    const ScratchFolder mod;
    mod.write("songs/kite/Inst.ogg", "");
    mod.write("songs/kite/Voices.ogg", "");
    const auto source =
        mod.write("data/kite/kite-hard.json", R"({"song": "Kite \"2\"", "bpm": 120, "speed": 2.5,
        "events": [[100, [["Screen Shake", "0.5, 0.01", ""], ["Add Camera Zoom", "", ""]]]],
        "notes": [{"sectionNotes": [[0.125, 1, 0], [500, 6, 33.5, "Hurt Note"]]},
                  {"changeBPM": true, "bpm": 90, "mustHitSection": true, "sectionNotes": []}]})");
    CHECK(converted(source, "enigma", mod / "out/deep/k.json") == "1 'Add Camera Zoom' events are dropped\n");
    const charts::Song song = song_of(charts::load_song(mod / "out/deep/k.json"));
    const charts::Chart& chart = song.charts.at(0);
    CHECK(song.title + chart.difficulty == "Kite \"2\"hard");
    CHECK(spelled_notes(chart) == spelled_notes(chart_at(source)));
    CHECK(spelled_events(chart) ==
          "0:FollowCamera 100:SetCameraShake 600:SetCameraShake 2000:SetBPM 2000:FollowCamera ");
    CHECK(spelled_stems(chart) == "Inst.ogg=music Voices.ogg=player ");
    CHECK(chart.scroll.units_per_second == 1125);
}

TEST_CASE("a Funkin' View folder converts to itself without loss") {
    const ScratchFolder folder;
    folder.write(
        "a/header.txt",
        "Title: T\nBPM: 133\nTime Signature: 3/4\nMania: 9\nInstrumental: x.ogg\nVoices: o.ogg, p.ogg");
    for (const char* name : {"x.ogg", "o.ogg", "p.ogg"}) {
        folder.write(std::string("a/") + name, name);
    }
    const std::string notes = cbin_of({charts::funkin::PackedNote::pack(12'345, 7, 8, 9, 2)});
    folder.write("a/chart.cbin", notes);
    const std::string events = "pos 1 ctd 2\npos 1000 bpm 200 intrp true duration 2\npos 4000 sig 7/8\n"
                               "pos 5000 noise alpha 0.5 color 0x102030FF tween true duration 0.25\n"
                               "pos 6000 fov 1.5\npos 7000.5 shake 4 axis 2\n";
    folder.write("a/events.txt", events);
    CHECK(converted(folder / "a", "funkin-view", folder / "b").empty());
    CHECK(read_file(folder / "b/chart.cbin") == notes);
    CHECK(read_file(folder / "b/events.txt") == events);
    CHECK(spelled_stems(chart_at(folder / "b")) ==
          "Inst.ogg=music Voices-Opponent.ogg=other Voices-Player.ogg=player ");
    CHECK(read_file(folder / "b/Voices-Player.ogg") == "p.ogg");
    CHECK_THROWS_WITH(converted(folder / "b", "funkin-view", folder / "b", Overwrite::allowed),
                      doctest::Contains("is a file of the song"));
    CHECK(read_file(folder / "b/chart.cbin") == notes);
}

TEST_CASE("what Funkin' View cannot hold is listed") {
    const ScratchFolder folder;
    const auto source = folder.write("x.json", enigma_with(R"("notes": [{"t": -5}, {"t": 1.004, "l": 1},
        {"t": 2, "l": 50000}, {"t": 3, "c": 5}, {"t": 4, "v": "ice"}, {"t": 5, "v": "1"}])"));
    const std::string losses = converted(source, "funkin-view", folder / "out");
    CHECK(spelled_notes(chart_at(folder / "out")) == "1:0/0+5 2:0/0+40955 4:0/0(2) 5:0/0(1) ");
    for (const char* loss :
         {"1 holds are cut", "1 notes before the audio", "1 notes past the fourth", "1 note types lose"}) {
        CHECK_MESSAGE(mentions(losses, loss), losses);
    }
}

TEST_CASE("a dance chart converts with its mines and tempo") {
    const ScratchFolder folder;
    const auto source =
        folder.write("a.sm", "#BPMS:0=120,2=60;#NOTES:dance-single::Hard:1::\n4000\n3M00\n00F0\n0001\n;");
    const std::string losses = converted(source, "enigma", folder / "a.json");
    CHECK(spelled_notes(chart_at(folder / "a.json")) == "0:0/0+500 500:0/1!(hazard) 2000:0/3 ");
    CHECK(chart_at(folder / "a.json").tempo.time_at(3) == 2s);
    CHECK(mentions(losses, "1 fake notes are dropped\n1 rolls become holds"));
}

TEST_CASE("a refused conversion leaves everything as it was") {
    const ScratchFolder folder;
    const auto source =
        folder.write("x.json", R"({"song": "x", "keyCount": 12, "notes": [{"sectionNotes": []}]})");
    CHECK_THROWS_WITH_AS(converted(source, "enigma", folder / "new/y.json"),
                         "the chart has 12 lanes, and enigma holds at most 9; --lanes 9 fits it",
                         ConvertError);
    folder.write("out/chart.cbin", "precious");
    CHECK_THROWS_AS(converted(source, "funkin-view", folder / "out"), ConvertError);
    CHECK(read_file(folder / "out/chart.cbin") == "precious");
    CHECK(entries_in(folder / "out") == 1);
    CHECK(entries_in(folder.path()) == 2);
    converted(source, "funkin-view", folder / "out", Overwrite::allowed);
    CHECK(chart_at(folder / "out").lanes.count == 12);
}

} // namespace
} // namespace tutti::tests
