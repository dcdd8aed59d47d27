#include "tests/charts/formats/funkin/funkin_text.h"

namespace tutti::tests {
namespace {

/// An opponent's note at 500 ms and the player's at 1000, with `more` inside the top-level object.
std::string codename_with(std::string_view more = "", std::string_view of_player = "") {
    return fmt::format(R"({{{} "scrollSpeed": 2, "strumLines": [
        {{"type": 0, "characters": ["crow"], "notes": [{{"time": 500, "id": 1}}]}},
        {{{} "type": 1, "characters": ["fox"], "notes": [{{"time": 1000, "id": 0}}]}}], "codenameChart": true}})",
                       more, of_player);
}

/// `STYLE/DIFFICULTY@BPM STEMS`, a line for each chart.
std::string spelled_charts(const charts::Song& song) {
    std::string text;
    for (const charts::Chart& chart : song.charts) {
        text += fmt::format("{}/{}@{:g} {}\n", chart.style, chart.difficulty, chart.tempo.bpm_at({}),
                            spelled_stems(chart));
    }
    return text;
}

TEST_CASE("Codename: sides go by type, and note types count from 1") {
    const charts::Chart chart = chart_from("hard.json", R"({"codenameChart": "true", "strumLines": [
        {"type": 2, "characters": ["gf"], "visible": false, "notes": [{"time": 3000, "id": 2}]},
        {"notes": [{"time": 2500, "id": 3, "type": 2}, {"time": 1000, "id": 0, "sLen": 500},
                   {"time": 2000, "id": 1, "type": 1}, {"time": 2750, "id": 0, "type": 9}], "type": 1},
        {"type": 0, "characters": ["crow", "rook"], "notes": [{"time": 500, "id": 3}]},
        {"type": 0, "characters": ["owl"], "position": "dad", "notes": []}],
        "noteTypes": ["No Anim Note", "Hurt Note"]})");
    CHECK(spelled_notes(chart) ==
          "500:1/3 1000:0/0+500 2000:0/1(No Anim Note) 2500:0/3!(Hurt Note) 2750:0/0 3000:2/2 ");
    CHECK(chart.details_of(notes_of(chart).at(2)).gesture == charts::Gesture::none);
    CHECK(chart.lanes.sides == 3);
    CHECK(chart.lanes.hidden_sides == 1);
    CHECK(chart.rules == "psych");
    REQUIRE(chart.cast.characters.size() == 5);
    CHECK(chart.cast.characters[1].name == "crow");
    CHECK(chart.cast.characters[2].name == "gf");
    CHECK(chart.cast.characters[3].role == charts::Role::extra);
    CHECK(chart.cast.characters[4].role == charts::Role::opponent);
}

TEST_CASE("Codename: the player's strumline gives the key count") {
    const charts::LoadedSong loaded = load_text("hard.json", R"({"codenameChart": true, "strumLines": [
        {"type": 0, "keyCount": 9, "notes": [{"time": 500, "id": 8}]},
        {"type": 1, "keyCount": 6, "notes": [{"time": 1000, "id": 5}, {"time": 1500, "id": 6}]}]})");
    CHECK(spelled_notes(song_of(loaded).charts.front()) == "500:1/2 1000:0/5 ");
    CHECK(mentions(remarks_of(loaded.diagnostics), "9 keys are folded onto the player's 6"));
    CHECK(mentions(remarks_of(loaded.diagnostics), "on none of the 6 keys"));
}

TEST_CASE("Codename: a song folder has its variants last, each with its own metadata and music") {
    const ScratchFolder folder;
    for (const char* name : {"easy", "Hard", "night/easy"}) {
        folder.write(fmt::format("Kite/charts/{}.json", name), codename_with());
    }
    folder.write("Kite/charts/rain/hard.json",
                 codename_with(R"("meta": {"bpm": 70, "displayName": null},)", R"("vocalsSuffix": "-fox",)"));
    folder.write("Kite/charts/old.json", R"({"song": {"song": "Untitled", "bpm": 60, "notes": []}})");
    folder.write("Kite/meta.json",
                 R"({"displayName": "Kite Flight", "bpm": 120, "customValues": {"artist": "Wren"},
        "difficulties": ["hard", "lost", "easy"], "variants": ["rain", "night"]})");
    folder.write("Kite/meta-night.json", R"({"bpm": 90, "instSuffix": "-night", "vocalsSuffix": "-night"})");
    folder.write("Kite/meta-rain-hard.json", R"({"bpm": 80, "needsVoices": false})");
    for (const char* name : {"Inst", "Inst-hard", "Inst-night", "Voices", "Voices-night", "Voices-fox"}) {
        folder.write(fmt::format("Kite/song/{}.ogg", name), "");
    }
    const charts::Song song = song_of(charts::load_song(folder / "Kite"));
    CHECK(remarks_at(folder / "Kite") == "");
    CHECK(song.format == "fnf-codename");
    CHECK(song.title == "Kite Flight");
    CHECK(song.artist == "Wren");
    CHECK(spelled_charts(song) == "/Hard@120 Inst-hard.ogg=music Voices.ogg=player \n"
                                  "/easy@120 Inst.ogg=music Voices.ogg=player \n"
                                  "/old@60 Inst.ogg=music Voices.ogg=player \n"
                                  "rain/hard@70 Inst-hard.ogg=music Voices-fox.ogg=player \n"
                                  "night/easy@90 Inst-night.ogg=music Voices-night.ogg=player \n");

    const charts::Song alone = song_of(charts::load_song(folder / "Kite/charts/night/easy.json"));
    CHECK(spelled_charts(alone) == "night/easy@90 Inst-night.ogg=music Voices-night.ogg=player \n");
    CHECK(alone.folder == folder / "Kite");
    CHECK(song_of(charts::load_song(folder / "Kite/charts/old.json")).title == "Kite Flight");

    std::vector<std::filesystem::path> visited;
    charts::walk_song_folders(folder.path(), [&](const charts::SongFolder& found) {
        if (!found.chart_files.empty()) {
            visited.push_back(found.path);
        }
    });
    CHECK(visited == std::vector{folder / "Kite"});
}

TEST_CASE("Codename: a pack whose songs lie in a folder called charts is not one song") {
    const ScratchFolder folder;
    folder.write("Pack/meta.json", "{}");
    folder.write("Pack/charts/kite/kite-hard.json", R"({"song": {"song": "Kite", "notes": []}})");
    folder.write("Pack/charts/kite/Inst.ogg", "");
    CHECK(charts::list_song_folder(folder / "Pack").chart_files.empty());
    CHECK(spelled_charts(song_of(charts::load_song(folder / "Pack/charts/kite/kite-hard.json"))) ==
          "/hard@100 Inst.ogg=music \n");
}

TEST_CASE("Codename: events of the chart and of its song are played") {
    const ScratchFolder folder;
    folder.write("kite/meta.json", R"({"bpm": 60, "beatsPerMeasure": 3})");
    folder.write("kite/events.json",
                 R"({"events": [{"time": 0, "name": "Add Camera Zoom", "params": [0.1, "camHUD"]}]})");
    const charts::Chart chart = chart_at(folder.write("kite/charts/hard.json", codename_with(R"("events": [
        {"time": 2000, "name": "Camera Zoom", "params": [true, 1.5, "camGame", 8, "linear", "In", "stage", false]},
        {"time": 1000, "type": 2, "params": [120]}, {"time": 100, "type": 1, "params": [0]},
        {"time": 4000, "name": "Camera Zoom", "params": [false, 2, "camGame", 8, "linear", "In", "stage", true]},
        {"time": 4500, "name": "Camera Zoom", "params": [false, 0.9, "camHUD"]},
        {"time": 4500, "name": "Camera Flash", "params": [true, -65536, 8, "camHUD"]},
        {"time": 5000, "name": "Scroll Speed Change", "params": [false, 3]},
        {"time": 400, "name": "Alt Animation Toggle", "params": [true, false, 0]}],)")));
    CHECK(spelled_events(chart).starts_with(
        "0:Add Camera Zoom 100:Camera Movement 400:Alt Animation Toggle 1000:BPM Change"));
    CHECK(chart.tempo.bar_at(0).end_beat == 3);
    CHECK(chart.tempo.bpm_at(from_seconds(1.5)) == 120);
    CHECK(actions_of<charts::actions::PulseCamera>(chart).at(0).hud == 0.1);
    CHECK(actions_of<charts::actions::FollowCamera>(chart).at(0).character == 1);
    const auto zooms = actions_of<charts::actions::ZoomCamera>(chart);
    CHECK(zooms.at(0).tween == from_seconds(1));
    CHECK(zooms.at(1).zoom == 3);
    CHECK(actions_of<charts::actions::ZoomHud>(chart).at(0).zoom == 0.9);
    const charts::actions::Flash flash = actions_of<charts::actions::Flash>(chart).at(0);
    CHECK(flash.colour == 0xFF0000FF);
    CHECK(flash.lasts == from_seconds(1));
    CHECK(flash.reversed);
    CHECK(actions_of<charts::actions::SetScrollSpeed>(chart).at(0).factor == 1.5);
    CHECK(chart.details_of(notes_of(chart).at(0)).gesture == charts::Gesture::sing_alt);
    CHECK(chart.details_of(notes_of(chart).at(1)).gesture == charts::Gesture::sing);
}

TEST_CASE("Codename: what is not played gets one warning, and a mistake names its file") {
    constexpr std::string_view twice = R"({"time": 0, "name": "HScript Call"},
        {"time": 0, "name": "Camera Movement", "params": [9]},)";
    const charts::LoadedSong loaded =
        load_text("hard.json", codename_with(fmt::format(R"("events": [{0}{0}],)", twice)));
    CHECK(loaded.diagnostics.size() == 2);
    CHECK(mentions(remarks_of(loaded.diagnostics), "'Camera Movement' events for a strumline"));

    const ScratchFolder folder;
    folder.write("kite/charts/hard.json", codename_with());
    const std::filesystem::path meta = folder.write("kite/meta.json", R"({"bpm": 0})");
    const charts::LoadedSong refused = charts::load_song(folder / "kite");
    CHECK_FALSE(refused.song);
    CHECK(refused.diagnostics.at(0).file == meta);
}

} // namespace
} // namespace tutti::tests
