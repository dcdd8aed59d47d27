// What surrounds a play: its card, its menus, a replay's deck, and the results.

#include "game/app/play/play_buttons.h"
#include "game/app/play/round.h"
#include "game/app/play/side_menu.h"
#include "game/app/playlist/playlist_screen.h"
#include "game/app/practice/practice_screen.h"
#include "game/app/results/results_screen.h"
#include "game/app/results/saved_results.h"
#include "game/playfields/columns/column_playfield.h"
#include "game/stage/preferences.h"
#include "game/ui/widgets/backdrop.h"
#include "tests/game/app/phone_rig.h"

#include <fmt/format.h>

namespace tutti::app {
namespace {

const std::array screen_sizes{Vec2(844, 390), Vec2(700, 390), Vec2(960, 720), Vec2(1280, 720),
                              Vec2(2520, 1080)};

/// A step every second, from 0 s to 59 s.
std::string minute_of_steps() {
    std::string bars = "1000\n1000\n1000\n1000";
    for (int bar = 1; bar < 15; ++bar) {
        bars += ",\n1000\n1000\n1000\n1000";
    }
    return "#TITLE:Minute;#BPMS:0=60;#NOTES:dance-single::Easy:1::" + bars + ";";
}

struct RoundRig {
    tests::ScratchFolder home;
    profile::Profile profile{library::UserFolders::under(home.path())};
    ui::Shell shell{phone_app()};
    ui::Metrics metrics{Vec2(844, 390)};
    stage::PlayRequest request{.path = home.write("song/a.sm", minute_of_steps())};

    /// Hits the first steps.
    void take_replay(int hits) {
        std::string text = "tutti-replay 1\n";
        for (int second = 0; second < hits; ++second) {
            text += fmt::format("{0}.01 key down 0\n{0}.1 key up 0\n", second);
        }
        request.replay = home.write("a.replay", text);
    }

    PlayScreen& start() {
        PlayScreen& play = open_round(shell, profile, stage::joining_replay(stage::load_setup(request)), {});
        await_frame(shell);
        send(KeyEvent{.key = Key::f5, .pressed = true});
        tick_until(shell, [&] { return play.stage().playing(); });
        return play;
    }

    void send(const auto& event) {
        shell.dispatch({HostClock::now(), event});
        await_frame(shell);
    }

    /// In the side menu at the left, from 0 to 1 across the row.
    void tap_option(std::size_t row, std::size_t rows, float across = 0.2F) {
        const Rect list = SideMenu::list_area(metrics, rows, 0, false);
        tap_at(shell,
               list.at(across, (static_cast<float>(row) + 0.5F) / static_cast<float>(rows)) * metrics.scale);
    }
};

TEST_CASE_FIXTURE(RoundRig, "a play waits under its card, and a retry does not") {
    PlayScreen& play = open_round(shell, profile, stage::load_setup(request), {});
    shell.tick();
    CHECK_FALSE(play.stage().playing());
    CHECK(play.now_playing().state == NowPlaying::State::next);
    tick_until(shell, [&] { return play.stage().playing(); });
    CHECK(play.stage().take().setup().is_live());
    play.stage().pause();
    play.retry();
    shell.tick();
    CHECK(play.stage().playing());
}

TEST_CASE_FIXTURE(RoundRig, "a finger pauses, raises the note speed for good, and quits") {
    PlayScreen& play = start();
    const double before = stage::note_speed_of(play.stage()).value;
    tap_at(shell, pause_button_area(metrics).centre());
    CHECK_FALSE(play.stage().playing());
    const bool on_right = play.stage().playfield().spot({844, 390}, {}, 0, 1.5F, 0).centre.x < 380;
    REQUIRE_FALSE(on_right);
    tap_option(2, 5, 0.93F);
    CHECK(stage::preferences_for(profile, play.stage().setup())
              .look.speed.value_or(playfields::NoteSpeed{0})
              .value > before);
    check_fits_phone(shell);
    tap_option(4, 5);
    CHECK_FALSE(shell.running());
}

TEST_CASE_FIXTURE(RoundRig, "a replay is paused, sought and slowed, and has the combo of the moment") {
    take_replay(60);
    request.from = "20.5";
    const stage::Stage& stage = start().stage();
    const auto combo_is_of_the_moment = [&] {
        return stage.session().tally().combo ==
               static_cast<std::uint64_t>(to_seconds(stage.time() - 10ms)) + 1;
    };
    const ReplayDeck::Layout deck(metrics);
    const auto tap_button = [&](ReplayDeck::Command command) {
        tap_at(shell, deck.buttons.at(static_cast<std::size_t>(command)).centre());
    };

    send(KeyEvent{.key = Key::space, .pressed = true});
    REQUIRE_FALSE(stage.playing());
    CHECK(stage.session().tally().combo > 20);
    tap_at(shell, deck.timeline.centre());
    const SongTime middle = stage.time();
    CHECK(std::chrono::abs(middle - (stage.start_time() + stage.end_time()) / 2) < 100ms);
    CHECK(combo_is_of_the_moment());
    send(PadEvent{.button = PadButton::left, .pressed = true});
    CHECK(stage.time() == middle - 5s);
    CHECK(combo_is_of_the_moment());
    tap_button(ReplayDeck::Command::forward);
    CHECK(stage.time() == middle);

    tap_button(ReplayDeck::Command::slower);
    send(KeyEvent{.key = Key::down, .pressed = true});
    CHECK(stage.speed() == 0.5);
    check_fits_phone(shell);
    send(PadEvent{.button = PadButton::a, .pressed = true});
    tick_until(shell, [&] { return stage.time() > middle + 100ms; });
    CHECK(stage.session().tally().accuracy == 1);
}

TEST_CASE_FIXTURE(RoundRig, "a fail keeps the figures of its moment, and a finger retries") {
    take_replay(5);
    PlayScreen& play = start();
    while (!play.stage().concluded()) {
        send(KeyEvent{.key = Key::right, .pressed = true});
    }
    CHECK(play.last_tally().max_combo == 5);
    CHECK(play.last_tally().verdicts.at(static_cast<std::size_t>(play::Verdict::miss)) < 30);
    check_fits_phone(shell);
    const Vec2 retry = SideMenu::list_area(metrics, 3, 164, false).at(0.5F, 0.15F) * metrics.scale;
    while (play.stage().concluded()) {
        tap_at(shell, retry);
    }
    CHECK(play.stage().time() < 5s);
}

TEST_CASE_FIXTURE(RoundRig, "a failed play is saved, unless nobody hit a note of it") {
    PlayScreen& play = start();
    for (const std::size_t hits : {0U, 1U}) {
        play.retry();
        shell.close_above(play);
        shell.tick();
        if (hits > 0) {
            play.stage().take().input({.time = 3s, .kind = play::InputKind::key_down});
        }
        play.stage().take().advance_to(50s);
        tick_until(shell, [&] { return play.stage().concluded(); });
        CHECK(profile.scores().list().value.size() == hits);
    }
    CHECK(play::lamp_of(profile.scores().list().value.at(0).result) == play::Lamp::failed);
}

TEST_CASE_FIXTURE(RoundRig, "a finger takes a playlist from its card to its results, and out") {
    const games::Game& game = *games::all().front();
    const stage::PlayRequest song{
        .path = std::filesystem::path("assets/demos") / game.name / game.demo, .to = "0.1", .autoplay = true};
    const auto& screen =
        shell.open<PlaylistScreen>(shell, profile, Playlist{.songs = {song}, .interlude = 600s});
    for (const auto state : {NowPlaying::State::next, NowPlaying::State::results}) {
        tick_until(shell, [&] { return screen.now_playing().state == state; });
        const HostTime listens = HostClock::now() + 600ms;
        tick_until(shell, [&] { return HostClock::now() > listens; });
        // The first tap shows the buttons.
        tap_at(shell, {400, 20});
        check_fits_phone(shell);
        tap_at(shell, ui::PageFrame(metrics).buttons.at(0.97F, 0.5F));
    }
    tick_until(shell, [&] { return !shell.running(); });
}

TEST_CASE_FIXTURE(RoundRig, "a saved score opens as its results, also without its replay") {
    take_replay(60);
    request.arrangement = {play::Arrangement::Kind::random, 9};
    const stage::PlaySetup setup = stage::load_setup(request);
    const stage::Outcome outcome = stage::Take(setup).conclude(stage::Outcome::Ending::completed);
    const profile::PlayedChart chart = profile::played_chart(*setup.song, setup.written_chart(), setup.path);
    REQUIRE_FALSE(profile.scores().save(chart, outcome.result, outcome.replay).problem);
    const profile::SavedScore saved = profile.scores().list(chart.key).value.at(0);
    for (int time = 0; time < 2; ++time) {
        REQUIRE(open_saved_results(shell, profile, saved, {.path = request.path}));
        check_fits_phone(shell);
        tap_at(shell, ui::PageFrame(metrics).buttons.at(0.97F, 0.5F));
        CHECK_FALSE(shell.running());
        std::filesystem::remove(saved.replay);
    }
    CHECK_FALSE(open_saved_results(shell, profile, saved, {.path = home / "gone.sm"}));
}

TEST_CASE_FIXTURE(RoundRig, "every game's results fit a phone, and the first press only ends their count") {
    for (const games::Game* game : games::all()) {
        stage::PlaySetup setup = stage::load_setup(
            {.path = std::filesystem::path("assets/demos") / game->name / game->demo, .autoplay = true});
        const play::Result result = stage::Take(setup).conclude(stage::Outcome::Ending::completed).result;
        shell.open<ResultsScreen>(shell, Report{std::move(setup), result}, ResultActions{.leave = [] {}},
                                  playfields::Look{});
        const InputEvent accept{HostClock::now(), PadEvent{.button = PadButton::a, .pressed = true}};
        shell.tick();
        shell.dispatch(accept);
        check_fits_phone(shell);
        REQUIRE(shell.running());
        send(PadEvent{.button = PadButton::a, .pressed = true});
        CHECK_FALSE(shell.running());
    }
}

TEST_CASE_FIXTURE(RoundRig, "a finger reaches every page of practice, and its note speed is remembered") {
    const stage::PlaySetup setup = stage::load_setup(request);
    auto& screen =
        shell.open<PracticeScreen>(shell, profile, PracticeOptions{.read = [&] { return Reading{setup}; }});
    const auto tap_tool = [&](PracticeCommand command) {
        const PracticeLayout layout(metrics, screen.view().inspecting, false, screen.view().page);
        const auto* button = std::ranges::find(layout.buttons, command, &PracticeLayout::Button::command);
        REQUIRE(button != layout.buttons.end());
        tap_at(shell, button->area.centre());
    };
    shell.tick();
    const double before = screen.view().note_speed.value;
    using enum PracticeCommand;
    for (const PracticeCommand command :
         {play, bar_forward, loop_start, more_tools, notes_faster, more_tools}) {
        tap_tool(command);
    }
    CHECK(screen.view().loop.from);
    check_fits_phone(shell);
    // Beside the inspector, a HUD has too little room to keep the size of its text.
    tap_tool(inspector);
    tap_tool(snap);
    CHECK(screen.view().steps_per_beat == 6);
    CHECK(shell.drawing().smallest_drawn().target >= 44);
    tap_tool(leave);
    CHECK(stage::preferences_for(profile, setup).look.speed.value_or(playfields::NoteSpeed{0}).value >
          before);
}

TEST_CASE("the parts of the results, and practice's buttons, never overlap or leave the screen") {
    const auto check_apart = [](const std::vector<Rect>& parts, Vec2 screen) {
        for (auto one = parts.begin(); one != parts.end(); ++one) {
            CHECK(Rect::between({}, screen).inset(-1).intersection(*one).size().x ==
                  doctest::Approx(one->width));
            CHECK(one->bottom() <= screen.y + 1);
            CHECK(std::none_of(parts.begin(), one,
                               [&](const Rect& other) { return other.inset(0.1F).overlaps(*one); }));
        }
    };
    for (const Vec2 screen : screen_sizes) {
        const ui::Metrics metrics(screen);
        const ResultLayout at(metrics);
        check_apart({at.song, at.score, at.judgements, at.medal, at.figures, at.history, at.histogram,
                     ui::PageFrame(metrics).buttons.scaled(1 / metrics.scale)},
                    metrics.size);
        for (int page = 0; page < PracticeLayout::pages; ++page) {
            std::vector<Rect> areas;
            for (const PracticeLayout::Button& button : PracticeLayout(metrics, true, true, page).buttons) {
                areas.push_back(button.area);
            }
            check_apart(areas, screen);
        }
    }
}

TEST_CASE("Skip lies on no game's targets or touch zones") {
    for (const games::Game* game : games::all()) {
        const stage::PlaySetup setup =
            stage::load_setup({.path = std::filesystem::path("assets/demos") / game->name / game->demo});
        const auto playfield = game->make_playfield(*setup.song, setup.chart(), nullptr);
        for (const Vec2 screen : screen_sizes) {
            for (int lane = 0; lane < setup.chart().lanes.count; ++lane) {
                INFO(std::string(game->name), " at ", screen.x);
                const playfields::Spot spot = playfield->spot(screen, {}, 0, static_cast<float>(lane), 0);
                const ui::Metrics metrics(screen);
                const Rect target = Rect::around(spot.centre, Vec2(spot.size));
                const Rect skip = skip_button_area(metrics, *playfield, {}, setup.chart().lanes);
                CHECK_FALSE(skip.overlaps(target));
                CHECK_FALSE((game->upright && skip.overlaps(playfields::columns::touch_zones(screen))));
            }
        }
    }
}

TEST_CASE("the results tell the gain on the best, and a game's own figures") {
    Report report{.result = {.rules = play::latest(*games::find_rules("ensemble")),
                             .tally = {.score = 5000, .max_combo = 12, .life = 0.875}},
                  .previous_best = profile::PersonalBest{.score = 3800},
                  .is_new_best = true};
    CHECK(standing_of(report) == "+1,200");
    report.result.tally.score = 3000;
    report.is_new_best = false;
    CHECK(standing_of(report) == "Best 3,800  (−800)");
    std::string told;
    for (const Figure& figure : figures_of(report.result)) {
        told += figure.name + " " + figure.value + "; ";
    }
    CHECK(told == "MAX COMBO 12; VOLTAGE 87%; ENSEMBLE –; ");
}

} // namespace
} // namespace tutti::app
