#include "game/app/app.h"
#include "game/app/settings/binding_prompt.h"
#include "game/app/settings/setting_option.h"
#include "game/app/settings/settings_layout.h"
#include "game/app/settings/settings_screen.h"
#include "game/app/settings/text_prompt.h"
#include "game/ui/widgets/backdrop.h"
#include "game/ui/without_paths.h"
#include "tests/game/app/phone_rig.h"
#include "tests/support/named.h"

namespace tutti::app {
namespace {

using engine::Key;
using engine::PadButton;
using profile::LaneInputs;

ui::Option option_of(profile::Settings& settings, const void* member) {
    return option_for(profile::setting_of(settings, member), settings,
                      {{"Speakers", "Headset"}, {"Left", "Right"}, "data"});
}

void press_on_pad(ui::Screen& screen, PadButton button, int pad = 0) {
    for (const bool pressed : {true, false}) {
        screen.handle({HostClock::now(), engine::PadEvent{pad, button, pressed, pad}});
    }
}

} // namespace

TEST_CASE("numbers step to round values and stop at their ends") {
    profile::Settings settings;
    const ui::Option volume = option_of(settings, &settings.hit_volume);
    for (int step = 0; step < 7; ++step) {
        volume.adjust(-1);
    }
    CHECK(settings.hit_volume == 0.35);
    CHECK(volume.value() == "35%");
    option_of(settings, &settings.music_volume).adjust(1);
    CHECK(settings.music_volume == 1);
    option_of(settings, &settings.max_fps).adjust(-1);
    CHECK(settings.max_fps == 0);
}

TEST_CASE("a value that was typed steps to the presets beside it") {
    profile::Settings settings;
    const ui::Option cap = option_of(settings, &settings.max_fps);
    for (const auto& [typed, direction, next] : {std::array{100, 1, 120}, {100, -1, 90}, {2000, -1, 1000}}) {
        settings.max_fps = typed;
        cap.adjust(direction);
        CHECK(settings.max_fps == next);
    }
    auto& speed = settings.of(tests::game_named("dance")).speed;
    speed = playfields::NoteSpeed{410, true};
    option_of(settings, &speed).adjust(1);
    CHECK(speed == playfields::NoteSpeed{425, true});

    settings.audio_device = "Unplugged";
    const ui::Option device = option_of(settings, &settings.audio_device);
    CHECK(device.value() == "Unplugged");
    device.adjust(1);
    CHECK(device.value() == "System default");
    device.adjust(-1);
    CHECK(settings.audio_device == "Headset");
}

TEST_CASE("a note speed steps from its playfield's default") {
    profile::Settings settings;
    auto& speed = settings.of(tests::game_named("bandori")).speed;
    option_of(settings, &speed).adjust(-1);
    CHECK(speed == playfields::NoteSpeed{8.9});
}

TEST_CASE("every setting with a label can be changed with two buttons, and reads back from the file") {
    const tests::ScratchFolder home;
    profile::Profile profile(library::UserFolders::under(home.path()));
    for (const profile::Setting& setting : profile::all_settings()) {
        // There is no other skin to step to until one is installed.
        if (setting.label.empty() || setting.key == "skin") {
            continue;
        }
        INFO(setting.section, ".", setting.key);
        const ui::Option steps = option_of(profile.settings, setting.address(profile.settings));
        const std::string before = steps.value();
        steps.adjust(1);
        if (steps.value() == before) {
            steps.adjust(-1);
        }
        CHECK(steps.value() != before);
    }
    REQUIRE_FALSE(profile::SettingsFile(profile.folders()).save(profile.settings));
    const profile::Profile reread(profile.folders());
    CHECK(reread.warnings().empty());
    CHECK(reread.settings == profile.settings);
}

TEST_CASE("a pressed key joins a lane and leaves any other, or is taken away") {
    LaneInputs lanes{{Key::d, Key::left}, {Key::f}};
    toggle_input(lanes, 1, {Key::left});
    CHECK(lanes == LaneInputs{{Key::d}, {Key::f, Key::left}});
    toggle_input(lanes, 1, {Key::f});
    CHECK(lanes == LaneInputs{{Key::d}, {Key::left}});
    CHECK_FALSE(assign_input(lanes, 1, {Key::d}));
    CHECK(assign_input(lanes, 0, {Key::left}));
    CHECK(lanes == LaneInputs{{Key::left}, {}});
}

TEST_CASE("two mats are bound in turn, with the same buttons") {
    ui::Shell shell(small_app());
    LaneInputs bound;
    BindingPrompt& prompt = shell.open<BindingPrompt>(
        shell, BindingRequest{.device = profile::InputDevice::pad,
                              .inputs = LaneInputs(4),
                              .done = [&](LaneInputs inputs) { bound = std::move(inputs); }});
    shell.tick();
    for (const auto& [button, pad] : {std::pair{0, 0}, {0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
        press_on_pad(prompt, engine::numbered_pad_button(button), pad);
    }
    tick_until(shell, [&] { return !shell.running(); });
    CHECK(bound == profile::inputs_from(profile::InputDevice::pad, "Pad 1|Pad 2|Pad 1|Pad 2"));
}

TEST_CASE("the settings screen changes and saves a setting") {
    const tests::ScratchFolder home;
    profile::Profile profile(library::UserFolders::under(home.path()));
    ui::Shell shell(small_app());
    SettingsScreen& screen = shell.open<SettingsScreen>(shell, profile);
    shell.tick();
    SUBCASE("by a mat's arrows alone") {
        for (const PadButton button : {PadButton::up, PadButton::left, PadButton::left, PadButton::down,
                                       PadButton::right, PadButton::b}) {
            press_on_pad(screen, button);
        }
    }
    SUBCASE("by keys") {
        for (const SDL_Scancode key :
             {SDL_SCANCODE_PAGEUP, SDL_SCANCODE_PAGEUP, SDL_SCANCODE_RIGHT, SDL_SCANCODE_ESCAPE}) {
            press(key);
        }
    }
    tick_until(shell, [&] { return !shell.running(); });
    CHECK(profile::Profile(profile.folders()).settings.look.key_colour ==
          playfields::parse_key_colour("chroma"));
}

/// The settings screen on a phone.
struct PhoneSettings {
    PhoneSettings() {
        shell.open<SettingsScreen>(shell, profile, tests::game_named("dance"));
        await_frame(shell);
    }

    void turn_to(profile::Page page) {
        tap_at(shell, layout.tabs.at((static_cast<float>(page) + 0.5F) / 9, 0.5F));
    }

    /// `across` is a share of the list's width.
    engine::Vec2 on_row(int row, float across) const {
        return layout.list.at(across, 0) +
               engine::Vec2(0, (static_cast<float>(row) + 0.6F) * ui::OptionList::row_height * layout.scale);
    }

    void drag(std::initializer_list<engine::Vec2> places) {
        for (const engine::Vec2& place : places) {
            const PointerPhase phase = &place == places.begin()     ? PointerPhase::down
                                       : &place == places.end() - 1 ? PointerPhase::up
                                                                    : PointerPhase::move;
            shell.dispatch({HostClock::now(), PointerEvent{.phase = phase, .position = place}});
        }
        await_frame(shell);
    }

    tests::ScratchFolder home;
    profile::Profile profile{library::UserFolders::under(home.path())};
    ui::Shell shell{phone_app()};
    SettingsLayout layout{ui::Metrics({844, 390})};
};

TEST_CASE_FIXTURE(PhoneSettings, "a slider follows a finger that goes sideways, and not one that scrolls") {
    drag({on_row(0, 0.75F), on_row(0, 0.7F), on_row(3, 0.1F), on_row(3, 0.1F)});
    CHECK(profile.settings.music_volume == 0);
    CHECK(profile.settings.hit_volume == 0.7);
    drag({on_row(1, 0.75F), on_row(0, 0.75F), on_row(0, 0.2F), on_row(0, 0.2F)});
    CHECK(profile.settings.hit_volume == 0.7);
    tap_at(shell, on_row(0, 0.742F));
    CHECK(profile.settings.music_volume == 0.5);
}

TEST_CASE_FIXTURE(PhoneSettings, "a finger alone types a note speed") {
    turn_to(profile::Page::notes);
    tap_at(shell, on_row(1, 0.1F));
    tap_at(shell, {155, 162});
    tap_at(shell, {730, 346});
    CHECK(profile.settings.of(tests::game_named("dance")).speed == playfields::NoteSpeed{2});
}

// The other pages have the same rows beside a preview, whose words are a picture's and not for reading.
TEST_CASE_FIXTURE(PhoneSettings, "the settings and their prompts fit a phone") {
    using enum profile::Page;
    for (const profile::Page page : {timing, display, backup, pads, keys}) {
        turn_to(page);
    }
    tap_at(shell, on_row(1, 0.1F));
    shell.open<TextPrompt>(shell, TextRequest{.title = "Speed", .detail = "Type one.", .text = "2"});
    check_fits_phone(shell);
}

TEST_CASE("F11 is remembered, and a flag is not") {
    const tests::ScratchFolder home;
    profile::Profile profile(library::UserFolders::under(home.path()));
    ui::ShellOptions options = small_app();
    options.window.fullscreen = true;
    App shell(profile, options);
    shell.open<TextPrompt>(shell, TextRequest{});
    await_frame(shell);
    CHECK_FALSE(profile::Profile(profile.folders()).settings.fullscreen);
    for (int turn = 0; turn < 2; ++turn) {
        const bool before = shell.window().fullscreen();
        press(SDL_SCANCODE_F11);
        await_frame(shell);
        CHECK(profile::Profile(profile.folders()).settings.fullscreen == !before);
    }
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
