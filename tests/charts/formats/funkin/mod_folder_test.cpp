#include "tests/charts/formats/funkin/funkin_text.h"

namespace tutti::tests {
namespace {

constexpr std::string_view kite_song = R"("song": {"song": "Kite", "bpm": 120, "gfVersion": "pico-speaker",
    "notes": [{"mustHitSection": true, "sectionNotes": [[1000, 0, 0]]}]})";

std::string kite_chart() {
    return fmt::format("{{{}}}", kite_song);
}

std::string poses_of(const charts::Chart& chart) {
    std::string poses;
    for (const auto& play : actions_of<charts::actions::PlayAnimation>(chart)) {
        poses += fmt::format("{}:{} ", play.character, play.animation);
    }
    return poses;
}

TEST_CASE("legacy: lists beside the song object do not count") {
    constexpr std::string_view beside =
        R"("bpm": 90, "notes": [{"sectionNotes": [[1750, 2, 0]]}], "events": [[0, [["Hey!"]]]])";
    for (const std::string& text :
         {fmt::format("{{{}, {}}}", kite_song, beside), fmt::format("{{{}, {}}}", beside, kite_song)}) {
        const charts::Chart chart = chart_from("kite.json", text);
        CHECK(spelled_notes(chart) == "1000:0/0 ");
        CHECK(spelled_events(chart) == "");
        CHECK(chart.tempo.bpm_at({}) == 120);
    }
    CHECK(spelled_notes(chart_from("kite.json", fmt::format(R"({{{}, "song": {{"notes": []}}}})", beside))) ==
          "");
}

TEST_CASE("legacy: music named after a difficulty is that difficulty's alone") {
    const ScratchFolder folder;
    for (const char* name :
         {"Inst", "Voices-Player", "Voices-Opponent", "Inst-erect", "Voices-erect", "Inst-hard"}) {
        folder.write(fmt::format("mod/songs/kite/{}.ogg", name), "");
    }
    const auto stems_of = [&](const std::string& name) {
        return spelled_stems(chart_at(folder.write("mod/data/kite/" + name, kite_chart())));
    };
    CHECK(stems_of("kite.json") == "Inst.ogg=music Voices-Player.ogg=player Voices-Opponent.ogg=other ");
    CHECK(stems_of("kite-erect.json") == "Inst-erect.ogg=music Voices-erect.ogg=player ");
    CHECK(stems_of("kite-hard.json") ==
          "Inst-hard.ogg=music Voices-Player.ogg=player Voices-Opponent.ogg=other ");
}

TEST_CASE("V-Slice: a variation finds its instrumental, and every listed voice") {
    const ScratchFolder folder;
    for (const char* name : {"Inst-night", "Voices-bf-night", "Voices-crow", "Voices-owl-night"}) {
        folder.write(fmt::format("mod/songs/kite/{}.ogg", name), "");
    }
    folder.write("mod/data/songs/kite/kite-chart-night.json", R"({"notes": {"hard": [{"t": 1, "d": 0}]}})");
    folder.write("mod/data/songs/kite/kite-metadata-night.json",
                 R"({"playData": {"characters": {"player": "bf", "opponentVocals": ["crow", "owl"]}}})");
    CHECK(
        spelled_stems(chart_at(folder / "mod/data/songs/kite")) ==
        "Inst-night.ogg=music Voices-bf-night.ogg=player Voices-crow.ogg=other Voices-owl-night.ogg=other ");
}

TEST_CASE("picospeaker cues the dancer, and is no difficulty") {
    const ScratchFolder folder;
    folder.write("old/kite-hard.json", kite_chart());
    folder.write("old/picospeaker.json",
                 R"({"song": {"notes": [{"sectionNotes": [[0, 0, 0], [250, 3, 0], [500, 3, 0]]}]}})");
    folder.write("new/kite-chart.json", R"({"notes": {"hard": [{"t": 1, "d": 0}],
        "picospeaker": [{"t": 0, "d": 0}, {"t": 250, "d": 3}, {"t": 500, "d": 3}]}})");
    folder.write("new/kite-metadata.json", R"({"playData": {"characters": {"girlfriend": "pico-speaker"}}})");
    for (const char* name : {"old", "new"}) {
        const charts::Song song = song_of(charts::load_song(folder / name));
        CHECK(song.charts.size() == 1);
        CHECK(poses_of(song.charts.front()) == "2:shoot1 2:shoot4 2:shoot3 ");
    }
}

TEST_CASE("a mod's other JSON files are no charts") {
    const ScratchFolder folder;
    folder.write("metal.json", kite_chart());
    folder.write("kite-events.json", kite_chart());
    for (const char* name : {"settings", "pack", "preload", "manifest", "meta", "meta-night", "options"}) {
        folder.write(fmt::format("{}.json", name), R"([{"save": "rain", "type": "bool", "value": true}])");
    }
    CHECK(remarks_at(folder.path()) == "");
    CHECK(song_of(charts::load_song(folder.path())).charts.size() == 1);
}

TEST_CASE("a mod's own note types get one warning") {
    CHECK(remarks_of(load_text("kite.json", R"({"song": {"notes": [{"sectionNotes": [[1, 0, 0, "Rain"],
        [2, 0, 0, "Hurt Note"], [3, 0, 0, "Hail"], [4, 0, 0, "Rain"], [5, 0, 0, 1]]}]}})")
                         .diagnostics) ==
          "1:1: warning: notes of the mod's own types are played as plain notes: 'Hail', 'Rain'\n");
}

} // namespace
} // namespace tutti::tests
