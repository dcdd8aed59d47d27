#include "charts/formats/formats.h"
#include "charts/formats/output.h"
#include "charts/own_files.h"
#include "engine/base/archived_file.h"
#include "tests/charts/formats/funkin/funkin_text.h"
#include "tests/support/zip_of.h"

namespace tutti::tests {
namespace {

std::string kite_archive(const char* compression = "store") {
    return zip_of(
        {{"kite-chart-night.json", R"({"notes": {"hard": [{"t": 2000, "d": 3}]}})"},
         {"kite-metadata-night.json", R"({"playData": {"characters": {"instrumental": "night"}}})"},
         {"kite-chart.json", R"({"notes": {"hard": [{"t": 1000, "d": 6, "l": 500}]}})"},
         {"kite-metadata.json", R"({"songName": "Kite", "playData": {"characters": {"player": "bf"}}})"},
         {"other-chart.json", "not of this song"},
         {"Inst.ogg", "day music"},
         {"Inst-night.ogg", "night music"},
         {"Voices-bf.ogg", "beep"},
         {"manifest.json", R"({"songId": "Kite"})"}},
        compression);
}

TEST_CASE("fnfc: an archive is one song with its variations and music") {
    for (const char* compression : {"store", "deflate"}) {
        const ScratchFolder folder;
        const std::filesystem::path file = folder.write("draft 3.fnfc", kite_archive(compression));
        const charts::Song song = song_of(charts::load_song(file));
        CHECK(remarks_at(folder.path()) == "");
        CHECK(song.format == "fnf-vslice");
        CHECK(song.title == "Kite");
        REQUIRE(song.charts.size() == 2);
        CHECK(spelled_notes(song.charts[0]) == "1000:1/2+500 ");
        CHECK(spelled_stems(song.charts[0]) == "Inst.ogg=music Voices-bf.ogg=player ");
        CHECK(song.charts[1].style == "night");
        CHECK(read_archived(song.charts[1].audio.at(0).file) == "night music");
        CHECK(charts::is_own_file(song, file));

        charts::write_chart(song, song.charts[0], *charts::format_named("enigma"),
                            {.out = folder / "out/kite.json"});
        CHECK(read_file(folder / "out/Inst.ogg") == "day music");
    }
}

TEST_CASE("fnfc: in a folder, loose charts win") {
    const ScratchFolder folder;
    const std::filesystem::path draft = folder.write("draft.fnfc", kite_archive());
    folder.write("notes.json", "{}");
    CHECK(song_of(charts::load_song(folder.path())).charts.size() == 2);
    folder.write("kite-chart.json", R"({"notes": {"easy": [{"t": 1, "d": 0}]}})");
    CHECK(song_of(charts::load_song(folder.path())).charts.size() == 1);
    CHECK(song_of(charts::load_song(draft)).charts.size() == 2);
}

TEST_CASE("fnfc: a bad archive is refused with the cause") {
    const auto said_of = [](const std::string& bytes) {
        return remarks_of(load_text("a.fnfc", bytes).diagnostics);
    };
    std::string damaged = kite_archive();
    CHECK(mentions(said_of(damaged.substr(0, damaged.size() / 2)), "not a whole ZIP"));
    damaged[damaged.find("1000")] = '7';
    CHECK(mentions(said_of(damaged), "cannot unpack the file"));
    CHECK(
        mentions(said_of(zip_of({{"manifest.json", R"({"songId": "kite"})"}})), "holds no kite-chart.json"));
    CHECK(mentions(said_of(zip_of({{"a-chart.json", "{\n\n\"notes\" 1}"}})), "3:9: error: broken JSON"));
    CHECK(mentions(said_of(zip_of({most_archived_files + 1, {"a", ""}})), "more than 12000 files"));
}

} // namespace
} // namespace tutti::tests
