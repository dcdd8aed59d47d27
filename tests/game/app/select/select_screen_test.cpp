#include "charts/chart_hash.h"
#include "game/app/mat_menus.h"
#include "game/app/select/choices.h"
#include "tests/game/app/select/select_rig.h"
#include "tests/support/media_files.h"
#include "tests/support/named.h"
#include "tests/support/process.h"

#include <doctest/doctest.h>

namespace tutti::app {
namespace {

stage::PlaySetup load_chosen(const stage::PlayRequest& request, const profile::Settings& settings,
                             const library::ChartEntry& chart) {
    return stage::load_setup(with_options(request, settings, chart));
}

} // namespace

TEST_CASE_FIXTURE(SelectRig, "a gamepad reaches the skipped files, and installs a pack from there") {
    add_song("A", "Alpha");
    write(path() / "made/b.sm", tests::simfile_titled("Packed"));
    tests::output_of({"cmake", "-E", "chdir", path() / "made", "cmake", "-E", "tar", "cf", root / "Pack.7z",
                      "--format=7zip", "b.sm"});
    open();
    REQUIRE(lists(1));
    // Up from the menu's first entry are Quit and Skipped files.
    press({PadButton::y, PadButton::up, PadButton::up, PadButton::a});
    await_frame(shell);
    press({PadButton::a});
    CHECK(reaches([&] { return std::filesystem::exists(folders.songs() / "Pack/b.sm"); }));
}

TEST_CASE_FIXTURE(SelectRig,
                  "a gamepad alone searches, marks a favourite and sets options, which are saved") {
    add_song("A", "Alpha");
    add_song("W", "Waltz");
    open();
    REQUIRE(lists(2));
    // The menu's first entry is the keyboard, where W is right of Q.
    press({PadButton::y, PadButton::a, PadButton::right, PadButton::a, PadButton::b});
    REQUIRE(reaches([&] { return screen->selection().query().text == "w"; }));
    CHECK(song().title == "Waltz");
    // Up from the first option are Done, Rate, Lanes and Mirror.
    press({PadButton::left_stick, PadButton::x, PadButton::up, PadButton::up, PadButton::right, PadButton::up,
           PadButton::up, PadButton::a, PadButton::b});
    REQUIRE(reaches([&] { return profile.settings.mirror; }));
    const std::string id = song().id();
    shell.quit();

    profile::Profile saved(folders);
    CHECK(saved.settings.rate == 1.05);
    CHECK(saved.settings.mirror);
    CHECK(saved.settings.last_song == id);
    CHECK(saved.shelf().favourites() == library::SongIds{id});
}

TEST_CASE_FIXTURE(SelectRig, "Japanese is searched and erased by the character") {
    add_song("A", "Alpha");
    add_song("S", "サクラ");
    open();
    REQUIRE(lists(2));
    send(engine::TextEvent{"さくん"});
    REQUIRE(lists(0));
    send(engine::KeyEvent{.key = engine::Key::backspace, .pressed = true});
    REQUIRE(lists(1));
    CHECK(song().title == "サクラ");
}

TEST_CASE_FIXTURE(SelectRig, "a phone's keyboard replaces the whole search") {
    add_song("A", "Alpha");
    add_song("B", "Beta");
    open();
    REQUIRE(lists(2));
    send(engine::TextEvent{"alpx"});
    REQUIRE(lists(0));
    send(engine::TextEvent{.text = "beta", .is_whole = true});
    REQUIRE(lists(1));
    CHECK(song().title == "Beta");
    send(engine::TextEvent{.is_whole = true});
    CHECK(lists(2));
}

TEST_CASE_FIXTURE(SelectRig, "a dropped folder joins the library, and dropped audio becomes the preview") {
    add_song("A", "Alpha");
    write("elsewhere/steps.sm", tests::simfile_titled("Dropped", "#SAMPLESTART:2;#BANNER:bad.png;"));
    write("elsewhere/bad.png", "no picture");
    open();
    send(engine::DropEvent{path() / "elsewhere"});
    REQUIRE(lists(2));
    CHECK(song().title == "Dropped");

    send(engine::DropEvent{tests::make_signal(path() / "music.wav", "sin(1000*t)", 6)});
    send(engine::DropEvent{write("noise.ogg", "no sound")});
    REQUIRE(reaches([&] { return shell.playback().playing(); }));
    CHECK(shell.playback().now() >= std::chrono::seconds(2));
    CHECK(profile.shelf().attached_audio(song().id()).filename() == "music.wav");
}

TEST_CASE_FIXTURE(SelectRig, "song select opens on a chart outside the library, without adding it") {
    add_song("A", "Alpha");
    open(write("elsewhere/steps.sm", tests::simfile_titled("Guest", "#SELECTABLE:NO;")));
    CHECK(song().title == "Guest");
    REQUIRE(lists(2));
    CHECK(song().title == "Guest");
    CHECK(profile.shelf().folders().empty());
}

TEST_CASE_FIXTURE(SelectRig, "a song that is gone when it is played leaves the list") {
    add_song("A", "Alpha");
    add_song("B", "Beta");
    open();
    REQUIRE(lists(2));
    std::filesystem::remove_all(root / "A");
    press({PadButton::a});
    REQUIRE(lists(1));
    CHECK(song().title == "Beta");
}

TEST_CASE_FIXTURE(tests::LibraryHome, "a chart is loaded with the chosen options and its attached music") {
    profile::Settings settings{.no_fail = true, .autoplay = true, .mirror = true, .rate = 1.5};
    settings.of(tests::game_named("dance")) = {.playfield = games::find_game("sif"),
                                               .rules = games::find_rules("itg")};
    const stage::PlayRequest request{.path = write("a.sm", tests::simfile_titled("A")),
                                     .audio = path() / "music.ogg"};
    const stage::PlaySetup setup = load_chosen(request, settings, {.rules = "stepmania"});
    CHECK(setup.options == play::PlayOptions{.rules = tests::rules_named("itg"),
                                             .playfield = tests::game_named("sif").field(),
                                             .rate = 1.5,
                                             .mirror = true,
                                             .autoplay = true});
    CHECK(setup.no_fail);
    CHECK(setup.chart().audio.at(0).file == request.audio);
}

TEST_CASE_FIXTURE(tests::LibraryHome,
                  "the LIVESIM mode holds for charts that fit it, and a bad chart says why") {
    const auto rules_with = [&](std::string_view lane, const library::ChartEntry& listed,
                                std::string_view mode) {
        const auto file = write("a.livesim", fmt::format("d 0 120 4 100\nh -1 1 0 {} 0 1\n", lane));
        return load_chosen({file}, {.mode = games::find_rules(mode)}, listed).options.rules->name;
    };
    const library::ChartEntry narrow{.modes = {{"sif"}}, .rules = "bandori"};
    CHECK(rules_with("2", narrow, "sif") == "sif");
    CHECK(rules_with("2", narrow, "bandori") == "bandori");
    CHECK(rules_with("8", {.rules = "sif"}, "bandori") == "sif");
    CHECK_THROWS_WITH(rules_with("99", narrow, "sif"), doctest::Contains("a.livesim, line 2: "));
}

TEST_CASE_FIXTURE(SelectRig, "scores are looked up by the chart and rules that a LIVESIM mode plays") {
    write(root / "Narrow/a.livesim", "h -1 1 0 2 0 1\n");
    write(root / "Wide/a.livesim", "h -1 1 0 8 0 1\n");
    write(root / "Bestdori/a.json",
          R"([{"type":"BPM","bpm":120,"beat":0},{"type":"Single","lane":1,"beat":1}])");
    open();
    REQUIRE(lists(3));
    for (const library::SongEntry* listed : screen->selection().songs()) {
        const library::ChartEntry& chart = listed->charts.front();
        for (const auto mode : {"bandori", "sif"}) {
            const profile::Settings settings{.mode = games::find_rules(mode)};
            const stage::PlaySetup setup = load_chosen({listed->path_of(chart.file)}, settings, chart);
            CHECK(as_played(settings, chart).hash == charts::hash_of(setup.chart()));
            CHECK(as_played(settings, chart).rules == setup.options.rules->name);
        }
    }
}

TEST_CASE("a mat's numbered buttons drive the menus by the panels that they are bound to") {
    profile::Settings settings;
    settings.bindings[{profile::InputDevice::pad, {"dance", 4}}] =
        profile::inputs_from(profile::InputDevice::pad, "Pad 1|Pad 2|Pad 3|Pad 4+Pad X");
    const auto meaning = [&](PadButton button) { return menu_button(settings, {.button = button}); };
    CHECK(meaning(engine::numbered_pad_button(0)) == PadButton::left);
    CHECK(meaning(engine::numbered_pad_button(2)) == PadButton::up);
    CHECK(meaning(engine::numbered_pad_button(8)) == PadButton::b);
    CHECK(meaning(engine::numbered_pad_button(9)) == PadButton::a);
    CHECK(meaning(PadButton::x) == PadButton::x);
}

} // namespace tutti::app
