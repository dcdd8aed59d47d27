#include "charts/chart.h"
#include "game/profile/settings/setting.h"
#include "game/profile/settings/settings_file.h"
#include "tests/support/named.h"
#include "tests/support/scratch_folder.h"

#include <doctest/doctest.h>

#include <set>

namespace tutti::profile {
namespace {

constexpr InputDevice keyboard = InputDevice::keyboard;
constexpr InputDevice pad = InputDevice::pad;

struct SettingsHome : tests::ScratchFolder {
    SettingsFile open() const { return SettingsFile(library::UserFolders::under(path())); }
    SettingsFile open_text(std::string_view text) const {
        write("settings.toml", text);
        return open();
    }
    bool has(std::string_view text) const {
        return tests::read_file(path() / "settings.toml").find(text) != std::string::npos;
    }
};

std::vector<std::size_t> warned_lines(const SettingsFile& file) {
    std::vector<std::size_t> lines;
    for (const charts::Diagnostic& warning : file.warnings()) {
        lines.push_back(warning.line);
    }
    return lines;
}

SettingValue another_value(const Setting& setting) {
    const std::vector<Preset> presets = setting.values.presets
                                            ? setting.values.presets({{"Headset"}, {"Left", "Right"}})
                                            : std::vector<Preset>();
    if (presets.size() < 2) {
        return "a \"b\" \\ # 曲\n[c]";
    }
    return presets.back().value != setting.get({}) ? presets.back().value : presets.front().value;
}

TEST_CASE_FIXTURE(SettingsHome, "the defaults are saved as a commented file") {
    CHECK(open().settings() == Settings{});
    REQUIRE_FALSE(open().save({}));
    CHECK(
        has("format = 1\n\n[audio]\n# How loud songs are. It is a number from 0 to 1.\nmusic_volume = 1\n"));
    CHECK(open().settings() == Settings{});
    CHECK(open().warnings().empty());
}

TEST_CASE_FIXTURE(SettingsHome, "every setting survives a save, and a change back") {
    Settings changed;
    for (const Setting& setting : all_settings()) {
        INFO(setting.section, ".", setting.key);
        CHECK(&setting_of(changed, setting.address(changed)) == &setting);
        REQUIRE(setting.set(changed, another_value(setting)));
        CHECK(setting.get(changed) != setting.get({}));
    }
    changed.look.key_colour = engine::Colour::hex(0x12AB09);
    changed.audio_offsets_ms = {{"", 12.5}, {"USB \"DAC\" 2.0", -40}};
    changed.bindings[{keyboard, {"keys", 2}}] = {inputs_from(keyboard, "\\+Left Shift").front(), {}};
    changed.bindings[{pad, {"dance", 4}}] = inputs_from(pad, "Pad 1|Pad 2|Pad 3|Pad 4");
    const Settings changed_back{.audio_offsets_ms = {{"USB \"DAC\" 2.0", 0}}};

    SettingsFile file = open();
    for (const Settings& settings : {changed, changed_back, changed}) {
        REQUIRE_FALSE(file.save(settings));
        CHECK(open().warnings().empty());
        CHECK(open().settings() == settings);
    }
}

TEST_CASE_FIXTURE(SettingsHome, "a mistake names its line and costs only its own setting") {
    const std::string text = "[audio\n"
                             "music_volume = loud\n"
                             "hit_volume = 0.25\n"
                             "menu_volume = nan\n"
                             "device = \"unclosed\n"
                             "[keys]\n"
                             "dance-4 = [[\"A\"],\n"
                             "idol-2 = [\"A\"]\n"
                             "[window]\n"
                             "vsync = \"no\"\n"
                             "shiny = true\n"
                             "max_fps = 144\n";
    SettingsFile file = open_text(text);
    CHECK(warned_lines(file) == std::vector<std::size_t>{1, 2, 4, 5, 7, 8, 10, 11});
    CHECK(file.warnings()[6].message == "vsync must be true or false; the default is used");
    Settings expected{.hit_volume = 0.25, .max_fps = 144};
    CHECK(file.settings() == expected);

    expected.music_volume = 0.5;
    REQUIRE_FALSE(file.save(expected));
    CHECK(open().settings() == expected);
    for (const char* kept : {"# music_volume = loud\n", "\nmenu_volume = nan\n", "\ndevice = \"unclosed\n",
                             "\ndance-4 = [[\"A\"],\n", "\nvsync = \"no\"\n", "\nshiny = true\n"}) {
        CHECK(has(kept));
    }
}

TEST_CASE_FIXTURE(SettingsHome, "settings may be written in any way that TOML allows") {
    SettingsFile file = open_text("\xEF\xBB\xBFwindow = { vsync = false, display = 1 } # mine\r\n"
                                  "playfield.dance.speed = 2.5\r\n"
                                  "[KEYS]\r\n"
                                  "Idol-2 = [\r\n  \"A\", # left\r\n  [\"B\", \"C\"]\r\n]\r\n"
                                  "[stream]\r\n\tHUD = 'Off'");
    CHECK(file.warnings().empty());
    Settings settings = file.settings();
    CHECK(settings.of(tests::game_named("dance")).speed == playfields::NoteSpeed{2.5});
    CHECK(settings.inputs_for(keyboard, {"idol", 2}) == inputs_from(keyboard, "A|B+C"));
    CHECK(settings.look.hud == playfields::HudMode::off);
    CHECK_FALSE(settings.vsync);

    settings.display = 2;
    REQUIRE_FALSE(file.save(settings));
    CHECK(open().settings() == settings);
    CHECK(has("# mine"));
}

TEST_CASE_FIXTURE(SettingsHome, "a mistyped key, speed or colour is reported at its line") {
    const SettingsFile file = open_text("keys.idol-1 = ['Spcae']\nplayfield.sif.speed = 'fast'\n"
                                        "stream.background = 'plaid'\npad_buttons.idol-1 = ['Space']");
    CHECK(warned_lines(file) == std::vector<std::size_t>{1, 2, 3, 4});
    CHECK(file.settings() == Settings{});
}

TEST_CASE_FIXTURE(SettingsHome, "a save leaves a value as its author spelt it") {
    SettingsFile file = open_text("keys.idol-1 = ['enter']\nplayfield.sif.speed = '2.50x'\n"
                                  "stream.background = 'Green'\nplay.lane_cover = 0.3333333333\n");
    CHECK(file.warnings().empty());
    REQUIRE_FALSE(file.save(file.settings()));
    CHECK((has("'enter'") && has("'2.50x'") && has("'Green'") && has("0.3333333333")));
}

TEST_CASE_FIXTURE(SettingsHome, "a save keeps what was edited since the file was read") {
    SettingsFile file = open();
    write("settings.toml", "format = 7\n[audio]\nhit_volume = 0.5 # half\n");
    REQUIRE_FALSE(file.save({.no_fail = true}));
    CHECK(open().settings() == Settings{.hit_volume = 0.5, .no_fail = true});
    CHECK(warned_lines(open()) == std::vector<std::size_t>{1});
}

TEST_CASE_FIXTURE(SettingsHome, "a settings file that cannot be read is never replaced") {
    SettingsFile file = open_text("\xFF\xFEv");
    CHECK(warned_lines(file) == std::vector<std::size_t>{1});
    CHECK(file.save({}).value_or("").find("UTF-16") != std::string::npos);
    CHECK(tests::read_file(file.path()) == "\xFF\xFEv");
}

TEST_CASE_FIXTURE(SettingsHome, "a stray byte does not make a settings file change its encoding") {
    const std::string comments = "# déjà vu\n# d\xE9j\xE0 vu, l'\xE9t\xE9 \xE0 la fen\xEAtre\n";
    SettingsFile file = open_text(comments);
    CHECK_FALSE(file.save({}).has_value());
    CHECK(tests::read_file(file.path()).find(comments) != std::string::npos);
}

TEST_CASE("every layout has a key of its own for each lane") {
    for (const std::string_view family : {"idol", "funkin", "dance", "pump", "keys"}) {
        for (int lanes = 1; lanes <= charts::limits::lanes; ++lanes) {
            const Layout layout{family, lanes};
            std::set<Button> used;
            for (const std::vector<Button>& keys : default_inputs(keyboard, layout)) {
                CHECK((!keys.empty() &&
                       std::ranges::all_of(keys, [&](Button key) { return used.insert(key).second; })));
            }
            CHECK(std::ssize(default_inputs(keyboard, layout)) == lanes);
            CHECK(std::ssize(default_inputs(pad, layout)) == lanes);
            CHECK(layout_named(name_of(layout)) == layout);
        }
    }
    CHECK(default_inputs(keyboard, {"idol", 7}) == inputs_from(keyboard, "S|D|F|Space|J|K|L"));
}

TEST_CASE("a chart's game and panels choose its layout") {
    using charts::Panel;
    const auto layout_for = [](std::string_view rules, std::vector<Panel> panels) {
        charts::Chart chart;
        chart.rules = rules;
        chart.lanes = {.count = 2, .panels = std::move(panels)};
        return name_of(layout_of(chart));
    };
    CHECK(layout_for("sif", {}) == "idol-2");
    CHECK(layout_for("psych", {}) == "funkin-2");
    CHECK(layout_for("itg", {Panel::left, Panel::right}) == "dance-2");
    CHECK(layout_for("pump", {Panel::up_left, Panel::centre}) == "pump-2");
    CHECK(layout_for("stepmania", {Panel::scratch, Panel::key}) == "keys-2");
}

} // namespace
} // namespace tutti::profile
