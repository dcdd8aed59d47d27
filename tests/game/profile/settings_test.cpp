#include "charts/chart.h"
#include "game/profile/settings/setting_fields.h"
#include "game/profile/settings/settings_file.h"
#include "tests/support/named.h"
#include "tests/support/scratch_folder.h"

#include <doctest/doctest.h>

#include <set>

namespace tutti::profile {
namespace {

struct SettingsHome : tests::ScratchFolder {
    SettingsFile open(const SettingChecks& checks = {}) const {
        return SettingsFile(library::UserFolders::under(path()), checks);
    }
    SettingsFile open_text(std::string_view text, const SettingChecks& checks = {}) const {
        write("settings.toml", text);
        return open(checks);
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

SettingValue another_value(const SettingField& field) {
    switch (field.kind) {
    case SettingField::Kind::flag: return !std::get<bool>(field.get());
    case SettingField::Kind::text: return std::string("a \"b\" \\ # 曲\n[c]");
    case SettingField::Kind::choice: return std::string(field.choices.back());
    default: return field.least + field.step;
    }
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
    for (const SettingField& field : setting_fields(changed)) {
        const SettingValue before = field.get();
        REQUIRE(field.set(another_value(field)));
        CHECK(field.get() != before);
    }
    changed.audio_offsets_ms = {{"", 12.5}, {"USB \"DAC\" 2.0", -40}};
    changed.keys[{"keys", 2}] = {{"\\", "Left Shift"}, {}};
    changed.pad_buttons[{"dance", 4}] = {{"Pad 1"}, {"Pad 2"}, {"Pad 3"}, {"Pad 4"}};

    SettingsFile file = open();
    for (const Settings& settings : {changed, Settings{}, changed}) {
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
    CHECK(settings.on(tests::game_named("dance")).speed == "2.5");
    CHECK(settings.keys_for({"idol", 2}) == LaneInputs{{"A"}, {"B", "C"}});
    CHECK(settings.hud == HudDetail::off);
    CHECK_FALSE(settings.vsync);

    settings.display = 2;
    REQUIRE_FALSE(file.save(settings));
    CHECK(open().settings() == settings);
    CHECK(has("# mine"));
}

TEST_CASE_FIXTURE(SettingsHome, "names that only higher layers know are checked for them") {
    const SettingChecks checks{.is_key = [](std::string_view name) { return name == "A"; },
                               .is_speed = [](std::string_view) { return false; }};
    const SettingsFile file = open_text("keys.idol-1 = ['Spcae']\nplayfield.sif.speed = 'fast'", checks);
    CHECK(warned_lines(file) == std::vector<std::size_t>{1, 2});
    CHECK(file.settings() == Settings{});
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
            std::set<std::string> used;
            for (const std::vector<std::string>& names : default_keys(layout)) {
                CHECK((!names.empty() &&
                       std::ranges::all_of(names, [&](auto& name) { return used.insert(name).second; })));
            }
            CHECK(std::ssize(default_keys(layout)) == lanes);
            CHECK(std::ssize(default_pad_buttons(layout)) == lanes);
            CHECK(layout_named(name_of(layout)) == layout);
        }
    }
    CHECK(default_keys({"idol", 7}) == LaneInputs{{"S"}, {"D"}, {"F"}, {"Space"}, {"J"}, {"K"}, {"L"}});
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
