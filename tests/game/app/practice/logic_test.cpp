#include "game/app/practice/practice_layout.h"
#include "game/app/practice/survey.h"
#include "game/app/practice/tap_tempo.h"
#include "game/profile/settings/bindings.h"
#include "tests/support/chart_text.h"

#include <doctest/doctest.h>

namespace tutti::app {

using namespace std::chrono_literals;
using engine::Key;

TEST_CASE("a lane's key is a command only with Ctrl, or while nobody plays") {
    const stage::Bindings lanes{.all = {{Key::left, 0}, {Key::space, 1}}};
    CHECK(command_for({Key::left, true}, &lanes) == std::nullopt);
    CHECK(command_for({Key::space, true}, &lanes) == std::nullopt);
    CHECK(command_for({Key::left, true, false, {.control = true}}, &lanes) == PracticeCommand::beat_back);
    CHECK(command_for({Key::left, true}, nullptr) == PracticeCommand::beat_back);
    CHECK(command_for({Key::enter, true}, &lanes) == PracticeCommand::play);
    CHECK(command_for({Key::enter, true, true}, &lanes) == std::nullopt);
}

TEST_CASE("no default lane takes the first key of a command, arrows aside") {
    for (const profile::Layout& layout : profile::common_layouts()) {
        for (const auto& lane : profile::default_inputs(profile::InputDevice::keyboard, layout)) {
            for (const profile::Button& button : lane) {
                const Key key = std::get<Key>(button);
                const bool is_arrow = key >= Key::right && key <= Key::up;
                CHECK_MESSAGE((is_arrow || std::ranges::count(command_table(), key, &CommandEntry::key) == 0),
                              engine::key_name(key));
            }
        }
    }
}

TEST_CASE("the manual lists every command") {
    const std::string manual = tests::read_file("docs/authoring.md");
    for (const CommandEntry& entry : command_table()) {
        CHECK_MESSAGE(manual.find(entry.name) != std::string::npos, entry.name);
    }
}

TEST_CASE("buttons keep off the playfield and each other, in any window") {
    for (const engine::Vec2 screen : {engine::Vec2(960, 720), {1280, 720}, {3440, 1440}, {600, 900}}) {
        const PracticeLayout layout(ui::Metrics(screen), {true, true, true, true});
        for (const Rect& part : {layout.flat, layout.inspector, layout.diagnostic}) {
            CHECK_FALSE(part.overlaps(layout.field));
        }
        for (const PracticeLayout::Button& button : layout.buttons) {
            CHECK_FALSE(button.area.overlaps(layout.field));
            CHECK(button.area.right() <= screen.x);
            CHECK(button.area.bottom() <= screen.y);
            CHECK(layout.button_at(button.area.at(0.01F, 0.5F)) == button.command);
            CHECK(layout.button_at(button.area.at(0.99F, 0.5F)) == button.command);
        }
    }
}

TEST_CASE("taps give the tempo and the offset, though they waver and skip a beat") {
    constexpr double period = 60.0 / 174;
    TapTempo tempo;
    for (int beat = 200; beat < 232; ++beat) {
        if (beat != 210) {
            tempo.tap(from_seconds(0.125 + beat * period + (beat % 3 - 1) * 0.012));
        }
    }
    CHECK(tempo.estimate().taps == 31);
    CHECK(std::abs(tempo.estimate().bpm - 174) < 0.2);
    CHECK(std::abs(to_seconds(tempo.estimate().offset) - 0.125) < 0.003);

    tempo.tap(10s);
    CHECK(tempo.estimate().taps == 1);
    CHECK(tempo.estimate().bpm == 0);
}

TEST_CASE("a survey has the density, and the line of every note and knot") {
    const tests::ScratchFolder folder;
    const auto file = folder.write("a.txt", "EXPERT_LEVEL_9 1#0:4:60\n0.5@O0\n2.1@O1 2.2@O2\n  =3@O3\n");
    const charts::Chart chart = tests::song_of(charts::load_song(file)).charts.front();
    const Survey survey = survey_of(chart, 0s, 4s);
    CHECK(survey.density == std::vector<float>{0.5, 0, 1, 0});
    CHECK(survey.places.at(survey.notes.at(0).source).line == 2);
    CHECK(survey.places.at(survey.notes.at(2).source).excerpt == "2.1@O1 2.2@O2");
    CHECK(survey.places.at(chart.path_of(survey.notes.at(2)).back().source).line == 4);
}

} // namespace tutti::app
