#include "tests/charts/formats/funkin/funkin_text.h"

namespace tutti::tests {
namespace {

using namespace std::chrono_literals;

charts::Chart legacy_chart(std::string_view sections, std::string_view fields = "") {
    return chart_from("x.json", fmt::format(R"({{"song": {{"notes": [{}], {}}}}})", sections, fields));
}

TEST_CASE("a legacy note's side follows its section, until Psych 1.0") {
    const std::string_view sections =
        R"({"sectionNotes": [[1, 0, 0], [2, 5, 30], [3, 10, 0]], "mustHitSection": false},
                                         {"mustHitSection": true, "sectionNotes": [[4, 3, 0]]})";
    CHECK(spelled_notes(legacy_chart(sections)) == "1:1/0 2:0/1+30 3:0/2 4:0/3 ");
    CHECK(spelled_notes(legacy_chart(sections, R"("format": "gold_v1", "offset": 1)")) ==
          "0:0/0 1:1/1+30 2:1/2 3:0/3 ");
}

TEST_CASE("legacy note types and gestures") {
    const charts::Chart chart = legacy_chart(R"({"altAnim": true, "sectionNotes":
        [[1, 4, 0, 3], [2, 4, 0, true], [3, 4, "", "Hey!"], [4, 4, 0, false, 9], [5, 0, 0], [6, -1, "Hey!", "", ""]]})");
    CHECK(spelled_notes(chart) == "1:0/0!(Hurt Note) 2:0/0(Alt Animation) 3:0/0(Hey!) 4:0/0 5:1/0 ");
    CHECK(chart.details_of(notes_of(chart)[2]).gesture == charts::Gesture::cheer);
    CHECK(chart.details_of(notes_of(chart)[3]).gesture == charts::Gesture::sing);
    CHECK(chart.details_of(notes_of(chart)[4]).gesture == charts::Gesture::sing_alt);
    CHECK(spelled_events(chart) == "6:Hey! ");
}

TEST_CASE("a legacy chart's key count") {
    for (const auto& [mania, highest, keys] : std::initializer_list<std::array<int, 3>>{{0, 9, 4},
                                                                                        {1, 3, 2},
                                                                                        {1, 4, 6},
                                                                                        {2, 5, 3},
                                                                                        {2, 13, 7},
                                                                                        {2, 14, 9},
                                                                                        {3, 7, 4},
                                                                                        {3, 8, 9},
                                                                                        {7, 0, 8}}) {
        CHECK(legacy_chart(fmt::format(R"({{"sectionNotes": [[0, {}, 0]]}})", highest),
                           fmt::format(R"("mania": {})", mania))
                  .lanes.count == keys);
    }
    CHECK(spelled_notes(legacy_chart(R"({"sectionNotes": [[1, 14, 0], [2, 15, 0], [3, 9, 0], [4, 3, 0]]})",
                                     R"("strumlineSize": 7)")) == "1:1/3 2:0/4 4:1/2 ");
}

TEST_CASE("legacy sections and Kade's events set the tempo") {
    const charts::Chart chart =
        legacy_chart(R"({"sectionBeats": 3, "bpm": 999}, {"changeBPM": true, "bpm": 60})",
                     R"("bpm": 120, "eventObjects": [{"type": "BPM Change", "position": 5, "value": "240"},
                                        {"type": "Scroll Speed Change", "position": 3, "value": 2}])");
    CHECK(chart.tempo.time_at(3) == 1500ms);
    CHECK(chart.tempo.time_at(9) == 4500ms);
    CHECK(chart.tempo.bar_at(3).end_beat == doctest::Approx(7));
    CHECK(chart.scroll.scale.at(1499ms) == 1);
    CHECK(chart.scroll.scale.at(1500ms) == 2);
}

TEST_CASE("sections turn the camera unless an event has fixed it") {
    const charts::Chart chart =
        legacy_chart(R"({"mustHitSection": true}, {}, {"gfSection": true}, {})", R"("bpm": 240,
        "events": [[500, [["Camera Follow Pos", "7", ""]]], [2500, [["Camera Follow Pos", "", ""]]],
                   [0, [["Screen Shake", "0.3, 0.01", ""], ["Change Character", "1", "egret"]]]])");
    std::string turns;
    for (const auto& follow : actions_of<charts::actions::FollowCamera>(chart)) {
        turns += std::to_string(follow.character);
    }
    CHECK(turns == "021");
    CHECK(actions_of<charts::actions::Shake>(chart).at(0).lasts == 300ms);
    CHECK(actions_of<charts::actions::SetCharacter>(chart).at(0).character == 1);
}

TEST_CASE("a Psych mod's folder gives its difficulties, events and audio") {
    const ScratchFolder mod;
    const std::string chart = R"({"song": "Big Kite!", "player2": "heron", "notes": [{"sectionNotes": []}]})";
    for (const char* name : {"big-kite-brutal.json", "big-kite-hard.json", "big-kite.json"}) {
        mod.write(std::string("data/kite/") + name, chart);
    }
    mod.write("data/kite/events.json", R"({"song": {"events": [[9, [["Add Camera Zoom", "", ""]]]]}})");
    mod.write("characters/heron.json", R"({"vocals_file": "bird"})");
    for (const char* name : {"Inst.ogg", "Voices.ogg", "Voices-Opponent.ogg", "voices-bird.ogg"}) {
        mod.write(std::string("Songs/Big-Kite/") + name, "");
    }
    const charts::Song song = song_of(charts::load_song(mod / "data/kite"));
    REQUIRE(song.charts.size() == 3);
    CHECK(song.charts[0].difficulty + song.charts[1].difficulty + song.charts[2].difficulty ==
          "normalhardbrutal");
    CHECK(spelled_events(song.charts[2]) == "9:Add Camera Zoom ");
    CHECK(spelled_stems(song.charts[0]) == "Inst.ogg=music Voices.ogg=player voices-bird.ogg=other ");
}

TEST_CASE("a chart is recognised when its notes follow a long list") {
    std::string events;
    while (events.size() < 70'000) {
        events += R"([1, [["Add Camera Zoom", "", ""]]],)";
    }
    const std::string text = R"({"events": [)" + events + R"(], "notes": [{"sectionNotes": [[5, 4, 0]]}]})";
    CHECK(spelled_notes(chart_from("x.json", text)) == "5:0/0 ");
}

TEST_CASE("Play Sound cues a file of the mod") {
    const ScratchFolder mod;
    const auto file = mod.write("data/kite/kite.json", R"({"song": {"notes": [{"sectionNotes": [[0, 0, 0]]}],
        "events": [[2000, [["Play Sound", "fx/Bell", ""]]], [1000, [["Play Sound", "fx/bell", "0.5"]]],
                   [3000, [["Play Sound", "gong", "1"], ["Play Sound", "fx/bell", "0"]]]]}})");
    const auto bell = mod.write("sounds/fx/bell.ogg", "");
    CHECK(song_of(charts::load_song(file)).charts.at(0).keysounds.empty());

    mod.write("songs/kite/Inst.ogg", "");
    const charts::Chart chart = song_of(charts::load_song(file)).charts.at(0);
    CHECK(chart.keysounds == std::vector<std::filesystem::path>{bell, {}});
    REQUIRE(chart.sound_cues.size() == 3);
    CHECK((chart.sound_cues[1].time == 2s && chart.sound_cues[1].keysound == 0));
    CHECK(mentions(remarks_at(file), "warning: cannot find the sound 'gong'"));
    CHECK_FALSE(mentions(remarks_at(file), "does not play"));
}

TEST_CASE("a V-Slice tween follows its ease until the next takes over") {
    const auto speed_of = [](const std::string& values, const std::string& more = "") {
        // From 1 to 2 in 2.4 s.
        return chart_from("a-chart.json",
                          R"({"notes": {"hard": [{"t": 0, "d": 0}]}, "events": [)" + more +
                              R"({"t": 0, "e": "ScrollSpeed", "v": {"scroll": 2, "duration": 16, )" + values +
                              "}}]}")
            .scroll.scale;
    };
    for (const auto& [values, after_a_quarter] : {std::pair(R"("ease": "linear")", 0.25),
                                                  {R"("ease": "quadIn")", 0.0625},
                                                  {R"("ease": "quintIn")", 0.000977},
                                                  {R"("ease": "quad", "easeDir": "Out")", 0.4375},
                                                  {R"("ease": "sineInOut")", 0.146447},
                                                  {R"("ease": "smoothStepInOut")", 0.15625},
                                                  {R"("ease": "smootherStepInOut")", 0.103516},
                                                  {R"("ease": "backIn")", -0.064137},
                                                  {R"("ease": "bounceOut")", 0.472656},
                                                  {R"("ease": "expoOut")", 0.824028}}) {
        const charts::Curve speed = speed_of(values);
        CHECK(speed.at(600ms) == doctest::Approx(1 + after_a_quarter));
        CHECK(speed.at(2400ms) == doctest::Approx(2));
    }
    const std::string jump = R"({"t": 600, "e": "ScrollSpeed", "v": {"scroll": 5, "ease": "INSTANT"}},)";
    CHECK(speed_of(R"("ease": "quadIn")", jump).at(3s) == 5);
    CHECK(speed_of(R"("strumline": "opponent")").at(3s) == 1);
}

TEST_CASE("a V-Slice strumline has its own speed, and the camera its own offset") {
    const charts::Chart chart =
        chart_from("a-chart.json", R"({"notes": {"hard": [{"t": 0, "d": 0}]}, "events": [
        {"t": 0, "e": "ScrollSpeed", "v": {"scroll": 2, "ease": "INSTANT"}},
        {"t": 1000, "e": "ScrollSpeed", "v": {"scroll": 3, "ease": "INSTANT", "strumline": "player"}},
        {"t": 2000, "e": "ScrollSpeed", "v": {"scroll": 4, "ease": "INSTANT", "strumline": "opponent"}},
        {"t": 0, "e": "FocusCamera", "v": {"char": 1, "x": 50}}, {"t": 0, "e": "ZoomCamera", "v": 1.2}]})");
    CHECK(chart.scroll.scale_of(1).at(1500ms) == 2);
    CHECK(chart.scroll.scale_of(1).at(3s) == 4);
    CHECK(chart.scroll.scale_of(0).at(3s) == 3);
    CHECK(actions_of<charts::actions::FollowCamera>(chart).at(0).offset.x == 50);
    CHECK(actions_of<charts::actions::ZoomCamera>(chart).at(0).direct);
}

TEST_CASE("a V-Slice variation with its metadata") {
    const ScratchFolder mod;
    const auto file =
        mod.write("data/songs/kite/kite-chart-night.json", R"({"scrollSpeed": {"default": 2, "hard": 4},
        "events": [{"t": 0, "e": "ScrollSpeed", "v": {"scroll": 1, "absolute": true, "duration": 4}}],
        "notes": {"hard": [{"t": 0, "d": 6, "l": 40, "k": "hazard"}], "none": [], "easy": [{"t": 10, "d": 9}]}})");
    const auto metadata = mod.write("data/songs/kite/kite-metadata-night.json", R"({"songName": "Kite",
        "offsets": {"instrumental": -100, "vocals": {"wren-pixel": 20}},
        "timeChanges": [{"t": -1, "bpm": 120}, {"t": 2000, "bpm": 60, "n": 3, "d": 4}],
        "playData": {"ratings": {"hard": 7}, "characters": {"player": "wren-pixel", "opponent": "heron", "instrumental": "night"}}})");
    for (const char* name : {"Inst.ogg", "Inst-night.ogg", "Voices-wren-night.ogg", "Voices-heron.ogg"}) {
        mod.write(std::string("songs/kite/") + name, "");
    }
    const charts::Song song = song_of(charts::load_song(file.parent_path()));
    REQUIRE(song.charts.size() == 2);
    const charts::Chart& hard = song.charts[0];
    CHECK(spelled_notes(hard) + spelled_notes(song.charts[1]) == "100:1/2+40!(hazard) 110:2/1 ");
    CHECK(hard.style == "night");
    CHECK(hard.level == 7);
    CHECK(hard.tempo.beat_at(3100ms) == doctest::Approx(5));
    CHECK(hard.tempo.bar_at(5).end_beat == doctest::Approx(7));
    CHECK(hard.scroll.scale.at(600ms) == doctest::Approx(0.25));
    CHECK(song.charts[1].scroll.scale.at(350ms) == doctest::Approx(0.75));
    CHECK(spelled_stems(hard) == "Inst-night.ogg=music Voices-wren-night.ogg=player Voices-heron.ogg=other ");
    CHECK(hard.audio[1].offset == 20ms);

    mod.write(metadata, R"({"timeChanges": [{"t": 0, "bpm": 0}, {"t": 0, "bpm": 90}, {"t": 5, "bpm": 0}]})");
    CHECK(mentions(remarks_at(file), "1:34: warning: this change of tempo is skipped"));
    CHECK(song_of(charts::load_song(file)).charts.at(0).tempo.beat_at(2s) == doctest::Approx(3));

    mod.write(metadata, R"({"timeFormat": "ticks"})");
    CHECK(mentions(remarks_at(file), "1:16: error: expected \"ms\""));
}

} // namespace
} // namespace tutti::tests
