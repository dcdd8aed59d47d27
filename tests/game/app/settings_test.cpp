#include "game/app/settings/binding_prompt.h"
#include "game/app/settings/settings_screen.h"
#include "game/ui/widgets/page_frame.h"
#include "game/ui/without_paths.h"
#include "tests/game/app/app_rig.h"
#include "tests/support/named.h"

namespace tutti::app {
namespace {

using engine::PadButton;
using profile::LaneInputs;

FieldSteps steps_of(profile::Settings& settings, std::string_view section, std::string_view key) {
    const auto fields = profile::setting_fields(settings);
    const auto field = std::ranges::find_if(
        fields, [&](const profile::SettingField& one) { return one.section == section && one.key == key; });
    REQUIRE(field != fields.end());
    return {*field, {.audio = {"Speakers", "Headset"}, .displays = {"Left", "Right"}}, "overlay"};
}

void press_on_pad(ui::Screen& screen, PadButton button, int pad = 0) {
    for (const bool pressed : {true, false}) {
        screen.handle({ui::HostClock::now(), engine::PadEvent{pad, button, pressed, pad}});
    }
}

} // namespace

TEST_CASE("numbers step to round values and stop at their ends") {
    profile::Settings settings;
    const FieldSteps volume = steps_of(settings, "audio", "hit_volume");
    for (int step = 0; step < 7; ++step) {
        volume.step(-1);
    }
    CHECK(settings.hit_volume == 0.35);
    CHECK(volume.text() == "35%");
    steps_of(settings, "audio", "music_volume").step(1);
    CHECK(settings.music_volume == 1);
    steps_of(settings, "window", "max_fps").step(-1);
    CHECK(settings.max_fps == 0);
}

TEST_CASE("a value that was typed steps to the presets beside it") {
    profile::Settings settings;
    const FieldSteps cap = steps_of(settings, "window", "max_fps");
    for (const auto& [typed, direction, next] : {std::array{100, 1, 120}, {100, -1, 90}, {2000, -1, 1000}}) {
        settings.max_fps = typed;
        cap.step(direction);
        CHECK(settings.max_fps == next);
    }
    std::string& speed = settings.on(tests::game_named("dance")).speed;
    speed = "c410";
    steps_of(settings, "playfield.dance", "speed").step(1);
    CHECK(speed == "C425");

    settings.audio_device = "Unplugged";
    const FieldSteps device = steps_of(settings, "audio", "device");
    CHECK(device.text() == "Unplugged");
    device.step(1);
    CHECK(device.text() == "System default");
    device.step(-1);
    CHECK(settings.audio_device == "Headset");
}

TEST_CASE("a note speed steps from its playfield's default") {
    profile::Settings settings;
    steps_of(settings, "playfield.bandori", "speed").step(-1);
    CHECK(settings.on(tests::game_named("bandori")).speed == "8.9");
}

TEST_CASE("every setting with a label can be changed with two buttons, and reads back from the file") {
    const tests::ScratchFolder home;
    profile::Profile profile(library::UserFolders::under(home.path()));
    for (const profile::SettingField& field : profile::setting_fields(profile.settings)) {
        if (field.label.empty()) {
            continue;
        }
        INFO(field.section, ".", field.key);
        const FieldSteps steps = steps_of(profile.settings, field.section, field.key);
        const std::string before = steps.text();
        steps.step(1);
        if (steps.text() == before) {
            steps.step(-1);
        }
        CHECK(steps.text() != before);
    }
    REQUIRE_FALSE(profile::SettingsFile(profile.folders()).save(profile.settings));
    const profile::Profile reread(profile.folders());
    CHECK(reread.warnings().empty());
    CHECK(reread.settings == profile.settings);
}

TEST_CASE("a pressed key joins a lane and leaves any other, or is taken away") {
    LaneInputs lanes{{"D", "left"}, {"F"}};
    toggle_input(lanes, 1, {"Left"});
    CHECK(lanes == LaneInputs{{"D"}, {"F", "Left"}});
    toggle_input(lanes, 1, {"F"});
    CHECK(lanes == LaneInputs{{"D"}, {"Left"}});
    CHECK_FALSE(assign_input(lanes, 1, {"D"}));
    CHECK(assign_input(lanes, 0, {"Left"}));
    CHECK(lanes == LaneInputs{{"Left"}, {}});
}

TEST_CASE("two mats are bound in turn, with the same buttons") {
    ui::Shell shell(small_app());
    LaneInputs bound;
    BindingPrompt& prompt = shell.open<BindingPrompt>(
        shell, BindingRequest{.device = InputDevice::pad,
                              .inputs = LaneInputs(4),
                              .done = [&](LaneInputs inputs) { bound = std::move(inputs); }});
    shell.tick();
    for (const auto& [button, pad] : {std::pair{0, 0}, {0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
        press_on_pad(prompt, engine::numbered_pad_button(button), pad);
    }
    tick_until(shell, [&] { return !shell.running(); });
    CHECK(bound == LaneInputs{{"Pad 1"}, {"Pad 2"}, {"Pad 1"}, {"Pad 2"}});
}

TEST_CASE("the settings screen changes and saves a setting") {
    const tests::ScratchFolder home;
    profile::Profile profile(library::UserFolders::under(home.path()));
    ui::Shell shell(small_app());
    SettingsScreen& screen = shell.open<SettingsScreen>(shell, profile);
    shell.tick();
    SUBCASE("by a mat's arrows alone") {
        for (const PadButton button :
             {PadButton::up, PadButton::left, PadButton::down, PadButton::right, PadButton::b}) {
            press_on_pad(screen, button);
        }
    }
    SUBCASE("by keys") {
        for (const SDL_Scancode key : {SDL_SCANCODE_PAGEUP, SDL_SCANCODE_RIGHT, SDL_SCANCODE_ESCAPE}) {
            press(key);
        }
    }
    SUBCASE("by a finger") {
        const ui::PageFrame frame(shell.window().drawable_size().vec());
        const auto tap = [&](engine::Vec2 position) {
            for (const auto phase : {engine::PointerPhase::down, engine::PointerPhase::up}) {
                screen.handle(
                    {ui::HostClock::now(), engine::PointerEvent{.phase = phase, .position = position}});
            }
            tick_until(shell, [&] { return screen.pace(ui::HostTime::max()) == ui::Pace::still; });
        };
        // A tap misses until its target has been drawn.
        tick_until(shell, [&] {
            tap(frame.body.at(0.95F, 0.04F));
            tap(frame.body.at(0.66F, 0.17F));
            return !profile.settings.background.empty();
        });
        press(SDL_SCANCODE_ESCAPE);
    }
    tick_until(shell, [&] { return !shell.running(); });
    CHECK(profile::Profile(profile.folders()).settings.background == "chroma");
}

TEST_CASE("messages on the screen keep no more of a path than its last name") {
    const std::array<std::pair<std::string_view, std::string_view>, 9> cases{{
        {"cannot open /home/jo doe/My Songs/a.ogg: Input/output error",
         "cannot open a.ogg: Input/output error"},
        {R"(cannot read "C:\Users\Jo Doe\a.sm" again)", R"(cannot read "a.sm" again)"},
        {"no such folder '~/songs/pack'", "no such folder 'pack'"},
        {"songs/a.ssc:3:1: error", "a.ssc:3:1: error"},
        {"/home/jo/overlay/", "overlay/"},
        {"(/srv/曲/歌)", "(歌)"},
        {"Skipped AC/DC: it has no music", "Skipped AC/DC: it has no music"},
        {"3 / 10 songs", "3 / 10 songs"},
        {"", ""},
    }};
    for (const auto& [message, shown] : cases) {
        CHECK(ui::without_paths(message) == shown);
    }
}

} // namespace tutti::app
