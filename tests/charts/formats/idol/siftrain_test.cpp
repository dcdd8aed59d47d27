#include "tests/charts/formats/idol/chart_words.h"

#include <doctest/doctest.h>

namespace tutti::charts {
namespace {

std::string siftrain_with(std::string_view fields,
                          std::string_view notes = R"({"timing_sec":1,"position":5})") {
    return fmt::format("\xEF\xBB\xBF{{{}\"song_info\":[{{\"notes\":[\n{}]}}]}}", fields, notes);
}

TEST_CASE("SIFTrain: effect is a set of bits") {
    const Song song = tests::song_of(
        tests::load_text("a.rs", siftrain_with(R"("song_name":"Kite","difficulty":3,"lead_in":2,)", R"(
        {"timing_sec":2,"position":9,"effect":2,"effect_value":2}, {"timing_sec":1,"position":1,"effect":17},
        {"timing_sec":3,"position":5,"effect":24}, {"timing_sec":4,"position":5,"effect":52,"effect_value":0.5},
        {"timing_sec":5,"position":4,"effect":33,"notes_level":2})")));
    const Chart& chart = song.charts.front();
    CHECK(song.format == "siftrain");
    CHECK(song.title == "Kite");
    CHECK(chart.difficulty == "HARD");
    CHECK(chart.rules == "sif");
    CHECK(tests::words_of(chart) == "1@8 2@0 3@4 4@4=4.5@4 5@5");
    std::string variants;
    for (const Note& note : tests::notes_of(chart)) {
        variants += chart.details_of(note).variant + ",";
    }
    CHECK(variants == ",token,star,,swing,");
    const Chart named =
        tests::chart_from("a.json", siftrain_with(R"("difficulty":4,"difficulty_name":"Storm",)"));
    CHECK(named.difficulty == "Storm");
    CHECK(named.tier == Tier::expert);
}

TEST_CASE("SIFTrain: music is in soundfiles, or beside the chart") {
    const tests::ScratchFolder folder;
    for (const char* name :
         {"soundfiles/kite.wav", "soundfiles/wind.ogg", "datafiles/rain.mp3", "datafiles/hail.mp3"}) {
        folder.write(std::string("pack/") + name, "");
    }
    const auto music_of = [&](std::string_view fields) {
        const auto file = folder.write("pack/datafiles/kite_hard.rs", siftrain_with(fields));
        return tests::song_of(load_song(file)).charts.front().audio.at(0).file.filename();
    };
    CHECK(music_of("") == "kite.wav");
    CHECK(music_of(R"("music_file":"wind",)") == "wind.ogg");
    CHECK(music_of(R"("music_file":"rain.ogg",)") == "rain.mp3");
    folder.write("private.ogg", "");
    CHECK(music_of(R"("music_file":"../../private",)") == "kite.wav");
}

TEST_CASE("SIFTrain: Rust is passed over, and a broken chart is not") {
    const tests::ScratchFolder folder;
    folder.write("main.rs", "// reads \"song_info\"\nfn main() {}");
    CHECK(load_listed_song(list_song_folder(folder.path())).diagnostics.empty());
    CHECK(tests::misreport("a.rs", {siftrain_with(R"("difficulty":1 )"), "1:17", "expected ','"}) == "");
    CHECK(tests::misreport("a.rs", {R"({"song_info":[]})", "1:14", "notes"}) == "");
}

} // namespace
} // namespace tutti::charts
