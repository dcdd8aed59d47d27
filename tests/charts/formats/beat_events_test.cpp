#include "tests/charts/formats/funkin/funkin_text.h"

#include <random>

namespace tutti::tests {
namespace {

using namespace std::chrono_literals;

/// 60 BPM from 0.5 s, a stop of 1 s at beat 4, then 120 BPM from beat 8.
charts::Chart steps_with_events(std::string_view events) {
    const ScratchFolder folder;
    folder.write("events.txt", events);
    return chart_at(folder.write(
        "a.sm",
        "#OFFSET:-0.5;#BPMS:0=60,8=120;#STOPS:4=1;#NOTES:dance-single::Easy:1::1000\n0000\n0000\n0000;"));
}

TEST_CASE("an event on a beat follows the chart's offset, stops and tempos") {
    CHECK(spelled_events(steps_with_events(
              "pos 10b fov 1\npos -1b ctd 0\npos 4B sig 3/4\npos 4.5b shake 1\npos 7 noise")) ==
          "-500:ctd 7:noise 4500:sig 6000:shake 10500:fov ");
}

TEST_CASE("beats follow the events' own changes of tempo, in any order and on beats too") {
    CHECK(
        spelled_events(steps_with_events("pos 4b fov 1\npos 3b shake 1\npos 2b bpm 240\npos 1500 bpm 120")) ==
        "1500:bpm 2000:bpm 2250:shake 2500:fov ");
}

TEST_CASE("a duration in beats ends on its beat") {
    const charts::Chart chart =
        steps_with_events("pos 7b fov 2 tween true duration 2b\npos 7b shake 2 duration 2b\n"
                          "pos 10b bpm 240 tween true duration 3b\npos 13b noise");
    CHECK(actions_of<charts::actions::SetFov>(chart).at(0).tween == 1500ms);
    CHECK(actions_of<charts::actions::Shake>(chart).at(0).tween == 0ms);
    CHECK(actions_of<charts::actions::SetTempo>(chart).at(0).tween == 1s);
    CHECK(chart.events.back().time == 11500ms);
}

TEST_CASE("every event lands on its beat, among any changes of tempo") {
    std::mt19937 random(7);
    for (int round = 0; round < 20; ++round) {
        std::string text;
        for (int line = 0; line < 12; ++line) {
            const auto beat = static_cast<double>(random() % 64) / 4;
            text += fmt::format("pos {}b fov {}\npos {}{} bpm {} tween {} duration {}\n", beat, beat + 1,
                                random() % 16 * (line % 3 == 0 ? 700 : 1), line % 3 == 0 ? "" : "b",
                                40 + random() % 200, line % 2 == 0, line % 4 == 0 ? "2b" : "1");
        }
        INFO(text);
        const charts::Chart chart = steps_with_events(text);
        for (const charts::Event& event : chart.events) {
            if (const auto* fov = std::get_if<charts::actions::SetFov>(&event.actions.at(0))) {
                CHECK(std::abs(chart.tempo.beat_at(event.time) - (fov->factor - 1)) < 1e-4);
            }
        }
    }
}

TEST_CASE("Enigma's events and a script's take beats") {
    const ScratchFolder folder;
    folder.write("events.txt", "pos 2b bpm 120");
    folder.write("script.lua", R"(
        emit("1b", "ctd", 0)
        function onEvent() emit(100, "noise") emit("2b", "fov", "2 tween true duration 4b") end
        function onNote() emit("1b", "SetBPM", 240) end)");
    const charts::Chart chart = chart_at(folder.write("a.json", enigma_with(R"(
        "gameplay": {"bpm": 60}, "notes": [{"t": 3500, "a": 2}],
        "events": [{"t": "4b", "e": "Script"}, {"t": "8b", "e": "ForceCharacterAnim", "v": [0, "hey", "2b"]}])")));
    CHECK(spelled_events(chart) ==
          "1000:ctd 2000:bpm 3000:Script 3100:noise 4000:SetBPM 4000:fov 4500:ForceCharacterAnim ");
    CHECK(actions_of<charts::actions::SetFov>(chart).at(0).tween == 1s);
    CHECK(actions_of<charts::actions::PlayAnimation>(chart).at(0).lasts == 500ms);
}

TEST_CASE("what is neither a time nor a beat is an error that shows both") {
    for (const char* time : {"b", "4bb", "1e99b", "nanb"}) {
        CHECK_THROWS_WITH(
            steps_with_events(fmt::format("pos {} fov 2", time)),
            "1:5: error: expected a time in milliseconds, such as 1500.25, or a beat, such as 32b\n");
    }
}

} // namespace
} // namespace tutti::tests
