#include "game/app/play/round.h"
#include "game/ui/widgets/menu_action.h"
#include "tests/game/app/app_rig.h"
#include "tests/support/allocation_counter.h"
#include "tests/support/chart_text.h"
#include "tests/support/media_files.h"

#include <SDL.h>
#include <doctest/doctest.h>

#include <thread>

namespace tutti::app {
namespace {

using namespace std::chrono_literals;
using play::Verdict;

/// A stage fed through SDL's own event queue. Its clock stands, and each event is given its song time, so a
/// slow machine changes nothing.
class TouchRig {
public:
    explicit TouchRig(stage::PlaySetup setup)
        : setup_(std::move(setup)),
          playfield_(setup_.playfield().make_playfield(*setup_.song, setup_.chart(), nullptr)),
          take_(setup_) {}

    /// `shift` is in lane widths on the screen.
    void finger(SongTime time, SDL_EventType type, int finger, float lane, engine::Vec2 shift = {}) {
        const engine::Vec2 screen = window_.drawable_size().vec();
        const playfields::Spot spot = playfield_->spot(screen, look_, 0, lane, 0);
        const engine::Vec2 place = (spot.centre + shift * spot.size) / screen;
        SDL_Event event{
            .tfinger = {.type = type, .touchId = 1, .fingerId = finger, .x = place.x, .y = place.y}};
        REQUIRE(SDL_PushEvent(&event) == 1);
        for (const engine::InputEvent& pumped : input_.poll()) {
            if (const auto* pointer = pumped.as<engine::PointerEvent>()) {
                play::Input touch = stage::touch_of(*pointer, *playfield_, screen, look_).value();
                touch.time = time;
                take_.input(touch);
            }
        }
    }

    std::uint64_t count(Verdict verdict) {
        return take_.conclude(stage::Outcome::Ending::completed)
            .result.tally.verdicts.at(static_cast<std::size_t>(verdict));
    }

private:
    engine::Window window_{{.size = {640, 360}, .headless = true}};
    engine::Input input_{window_};
    stage::PlaySetup setup_;
    playfields::Look look_;
    std::unique_ptr<playfields::Playfield> playfield_;
    stage::Take take_;
};

constexpr std::string_view slide_and_flick = R"([{"type": "BPM", "beat": 0, "bpm": 60},
    {"type": "Slide", "connections": [{"beat": 1, "lane": 0}, {"beat": 2, "lane": 3}, {"beat": 3, "lane": 6}]},
    {"type": "Single", "beat": 1.5, "lane": 5, "flick": true}])";

} // namespace

TEST_CASE("SDL finger events play a slide with one finger and a flick with another") {
    TouchRig rig(setup_from("chart.json", slide_and_flick));
    rig.finger(1s, SDL_FINGERDOWN, 7, 0);
    rig.finger(1500ms, SDL_FINGERDOWN, 8, 5);
    SUBCASE("a flick that moves and a slide that follows are perfect") {
        rig.finger(1530ms, SDL_FINGERMOTION, 8, 5, {0, -0.6F});
        rig.finger(1550ms, SDL_FINGERUP, 8, 5, {0, -0.6F});
        rig.finger(1900ms, SDL_FINGERMOTION, 7, 3);
        rig.finger(2900ms, SDL_FINGERMOTION, 7, 6);
        rig.finger(3s, SDL_FINGERUP, 7, 6);
        CHECK(rig.count(Verdict::tier1) == 4);
    }
    SUBCASE("fingers that stay still hit only the slide's head") {
        rig.finger(1550ms, SDL_FINGERUP, 8, 5);
        rig.finger(3s, SDL_FINGERUP, 7, 0);
        CHECK(rig.count(Verdict::miss) == 3);
    }
}

TEST_CASE("an Ensemble Stars flick goes the screen's way, wherever it is on the ring") {
    TouchRig rig(setup_from("chart.txt", "EXPERT_LEVEL_9 1#0:4:60 1@L4 2@U-4 3@R0"));
    const auto flick = [&](SongTime time, float lane, engine::Vec2 way) {
        rig.finger(time - 20ms, SDL_FINGERDOWN, 1, lane);
        rig.finger(time, SDL_FINGERMOTION, 1, lane, way * 0.4F);
        rig.finger(time + 20ms, SDL_FINGERUP, 1, lane, way * 0.4F);
    };
    flick(1s, 8, {-1, 0});
    flick(2s, 0, {0, -1});
    flick(3s, 4, {-1, 0});
    CHECK(rig.count(Verdict::tier1) == 2);
}

TEST_CASE("a tap on each note hits it, for every game on every playfield") {
    const std::array<std::pair<const char*, const char*>, 5> games{{
        {"a.txt", "EXPERT_LEVEL_9 1#0:4:60 1@O-4 2@O-1"},
        {"a.livesim", "mode bandori\nh -1 1 0 0 0 1\nh -1 2 0 3 0 1"},
        {"a.livesim", "mode sif\nh -1 1 0 0 0 1\nh -1 2 0 3 0 1"},
        {"a.json", R"({"chartVersion": "1.0.0-EE", "notes": [{"t": 1000, "s": 0}, {"t": 2000, "s": 3}]})"},
        {"a.sm", "#BPMS:0=60;#NOTES:dance-single::Easy:1::0000\n1000\n0001\n0000;"},
    }};
    for (const auto& [file, text] : games) {
        for (const games::Game* playfield : games::all()) {
            const std::string chart_text = text;
            INFO(chart_text, " on ", playfield->name);
            stage::PlaySetup setup = setup_from(file, text);
            setup.options.playfield = playfield->field();
            const auto field = playfield->make_playfield(*setup.song, setup.chart(), nullptr);
            const engine::Vec2 screen{1280, 720};
            // On the two upright playfields, the lanes' zones share the screen's width.
            const bool zones = playfield->touch.zones;
            stage::Take take(setup);
            for (const charts::Note& note : setup.chart().notes->in_memory()) {
                const float zone_centre =
                    screen.x * (note.lane + 0.5F) / static_cast<float>(setup.chart().lanes.count);
                const engine::Vec2 pixel =
                    zones ? engine::Vec2(zone_centre, 400) : field->spot(screen, {}, 0, note.lane, 0).centre;
                const play::TouchPoint point = field->touch_point(screen, {}, pixel);
                take.input({note.time, play::InputKind::touch_down, 0, point});
                take.input({note.time + 50ms, play::InputKind::touch_up, 0, point});
            }
            CHECK(take.conclude(stage::Outcome::Ending::completed).result.tally.verdicts[0] == 2);
        }
    }
}

TEST_CASE("a hold survives a pause if its key is down again when play goes on") {
    stage::Take take(setup_from("a.livesim", "mode sif\nl 2\nn -1 1 0 4 0 7\nn -1 3 0 4 0 9"));
    take.input({1s, play::InputKind::key_down, 4});
    take.advance_to(2s);
    take.pause();
    take.input({2s, play::InputKind::key_up, 4});
    bool held_again = false;
    SUBCASE("down again") {
        take.input({1500ms, play::InputKind::key_down, 4});
        held_again = true;
    }
    SUBCASE("left up") {}
    take.advance_to(2500ms);
    take.input({3s, play::InputKind::key_up, 4});
    CHECK(take.conclude(stage::Outcome::Ending::completed).result.tally.full_combo == held_again);
}

TEST_CASE("a play pauses, resumes where it stopped, skips its intro, retries and quits") {
    ui::Shell shell(small_app());
    std::optional<stage::Outcome> outcome;
    PlayScreen& screen = shell.open<PlayScreen>(
        shell, setup_from("a.txt", "EASY_LEVEL_1 1#0:4:120 600@O0"), stage::Preferences{},
        PlayHooks{.ended = [&](PlayScreen& play, const stage::Outcome& ended) {
            outcome = ended;
            shell.close(play);
        }});
    const stage::Stage& stage = screen.stage();
    shell.tick();
    press(SDL_SCANCODE_RETURN);
    tick_until(shell, [&] { return stage.time() > 598s; });

    press(SDL_SCANCODE_ESCAPE);
    tick_until(shell, [&] { return !stage.playing(); });
    const SongTime paused_at = stage.time();
    press(SDL_SCANCODE_ESCAPE);
    tick_until(shell, [&] { return stage.playing(); });
    CHECK(stage.time() >= paused_at);
    CHECK(stage.time() < paused_at + 1s);

    press(SDL_SCANCODE_GRAVE);
    tick_until(shell, [&] { return stage.time() < 100s; });

    for (const SDL_Scancode key : {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN}) {
        press(key);
    }
    tick_until(shell, [&] { return !shell.running(); });
    CHECK(outcome.value().ending == stage::Outcome::Ending::abandoned);
}

TEST_CASE("a play is saved from its last note on, however it is left") {
    const tests::ScratchFolder home;
    profile::Profile profile(library::UserFolders::under(home.path()));
    ui::Shell shell(small_app());
    stage::PlaySetup setup = setup_from("a.txt", "EASY_LEVEL_1 stop=900 1#0:4:120 0.1@O0");
    setup.options.rate = 3;
    PlayScreen& play = open_round(shell, profile, setup, {});
    const auto saved = [&] { return profile.scores().list().value.size(); };
    const auto play_through = [&] {
        shell.tick();
        tick_until(shell, [&] { return play.stage().session().finished(); });
    };
    play_through();
    CHECK(saved() == 1);
    play.retry();
    CHECK(saved() == 1);
    shell.tick();
    // A key that is still down keeps the replay open, so this one is saved as it is left.
    shell.dispatch({HostClock::now(), KeyEvent{.key = Key::space, .pressed = true}});
    play_through();
    CHECK(saved() == 1);
    shell.quit();
    CHECK(saved() == 2);
}

TEST_CASE("a step on a mat presses one lane once, on that mat's side") {
    const engine::PadButton panel = engine::numbered_pad_button(12);
    stage::Controls controls({.all = {{panel, 0, 0}, {panel, 4, 1}, {engine::PadButton::left, 4, 1}}});
    const auto lane_of = [&, now = HostClock::now()](engine::PadEvent step) {
        return controls.from_button({now, step}).value_or(play::Input{.id = -1}).id;
    };
    CHECK(lane_of({.pad = 1, .button = panel, .pressed = true, .side = 0}) == 0);
    CHECK(lane_of({.pad = 2, .button = panel, .pressed = true, .side = 1, .spare = true}) == 4);
    CHECK(lane_of({.pad = 2, .button = engine::PadButton::left, .pressed = true, .side = 1}) == -1);
}

TEST_CASE("a key that is let go of between two takes is not stuck down") {
    ui::Shell shell(small_app());
    const stage::Bindings two_keys{.all = {{engine::Key::left, 0}, {engine::Key::right, 0}}};
    stage::Stage stage(shell, setup_from("a.txt", "EASY_LEVEL_1 1#0:4:120 900@O0"), {.bindings = two_keys});
    const auto send = [&](engine::Key key, bool pressed) {
        stage.handle({HostClock::now(), engine::KeyEvent{.key = key, .pressed = pressed}});
    };
    stage.start();
    send(engine::Key::left, true);
    stage.start();
    send(engine::Key::right, true);
    send(engine::Key::right, false);
    CHECK(stage.conclude(stage::Outcome::Ending::abandoned).replay.inputs.back().kind ==
          play::InputKind::key_up);
}

TEST_CASE("the audio offset is that of the device that is open") {
    ui::Shell shell(small_app());
    const std::string device = engine::audio_device_names().at(0);
    stage::Stage stage(shell, setup_from("a.txt", "EASY_LEVEL_1 1#0:4:120 900@O0"),
                       {.audio_offsets = {{"", 20ms}, {device, 200ms}}});
    shell.playback().set_device({.device = device});
    stage.start();
    stage.pause();
    CHECK(shell.playback().now() - stage.time() == 200ms);
    shell.playback().set_device({});
    stage.resume(false);
    CHECK(shell.playback().now() - stage.time() == 20ms);
}

TEST_CASE("music that is saved again is opened again") {
    const tests::ScratchFolder folder;
    stage::PlaySetup setup = setup_from("a.txt", "EASY_LEVEL_1 1#0:4:120 900@O0");
    auto song = std::make_shared<charts::Song>(*setup.song);
    song->charts.front().audio = {{.file = tests::make_signal(folder / "song.wav", "0", 0.1)}};
    setup.song = song;
    const stage::SongAudio audio(setup);
    CHECK(audio.serves(setup));
    std::filesystem::rename(tests::make_signal(folder / "new.wav", "0", 0.2), folder / "song.wav");
    CHECK_FALSE(audio.serves(setup));
}

TEST_CASE("losing the focus in the count-in after a pause pauses again") {
    ui::Shell shell(small_app());
    auto& play = shell.open<PlayScreen>(shell, setup_from("a.txt", "EASY_LEVEL_1 1#0:4:120 900@O0"),
                                        stage::Preferences{}, PlayHooks{.ended = [](auto&, auto&) {}});
    const engine::InputEvent unfocused{.what = engine::FocusEvent{false}};
    shell.dispatch(unfocused);
    shell.close_above(play);
    shell.tick();
    REQUIRE(play.pace({}) == ui::Pace::playing);
    shell.dispatch(unfocused);
    CHECK(play.pace({}) == ui::Pace::still);
}

TEST_CASE("a hidden page pauses even a play that goes on without the focus") {
    ui::Shell shell(small_app());
    stage::PlaySetup setup = setup_from("a.txt", "EASY_LEVEL_1 1#0:4:120 900@O0");
    setup.options.autoplay = true;
    auto& play =
        shell.open<PlayScreen>(shell, setup, stage::Preferences{}, PlayHooks{.ended = [](auto&, auto&) {}});
    shell.dispatch({.what = engine::FocusEvent{.focused = false}});
    REQUIRE(play.pace({}) == ui::Pace::playing);
    shell.dispatch({.what = engine::FocusEvent{.focused = false, .is_away = true}});
    CHECK(play.pace({}) == ui::Pace::still);
}

TEST_CASE("a part that ends inside a hold goes on until the hold does") {
    ui::Shell shell(small_app());
    stage::PlaySetup setup = setup_from("a.txt", "EASY_LEVEL_1 1#0:4:120 10@O0=12@O0");
    setup.options.from = 10s;
    setup.options.to = 10'100ms;
    setup.options.rate = 3;
    std::optional<SongTime> ended_at;
    shell.open<PlayScreen>(shell, setup, stage::Preferences{},
                           PlayHooks{.ended = [&](PlayScreen& play, const stage::Outcome&) {
                               ended_at = play.stage().time();
                               shell.close(play);
                           }});
    tick_until(shell, [&] { return ended_at.has_value(); });
    CHECK(ended_at > 12s);
}

TEST_CASE("the main loop allocates nothing while it plays") {
    ui::Shell shell(small_app());
    std::string text = "EXPERT_LEVEL_9 1#0:4:600";
    for (int note = 0; note < 4000; ++note) {
        text += " " + std::to_string(note * 0.03) + "@O" + std::to_string(note % 4);
    }
    stage::PlaySetup setup = setup_from("a.txt", text);
    setup.options.autoplay = true;
    const stage::Stage& stage =
        shell.open<PlayScreen>(shell, setup, stage::Preferences{}, PlayHooks{.ended = [](auto&, auto&) {}})
            .stage();
    tick_until(shell, [&] { return stage.time() > 200ms; });

    const tests::AllocationCounter counter;
    for (const SongTime end = stage.time() + 300ms; stage.time() < end;) {
        shell.tick();
    }
    CHECK(counter.count() == 0);
}

TEST_CASE("a mat's Start pauses a play, and a lost focus or gamepad pauses a person's") {
    const auto pauses = [](const engine::InputEvent& event, bool autoplay,
                           const stage::Preferences& preferences) {
        ui::Shell shell(small_app());
        stage::PlaySetup setup = setup_from("a.txt", "EASY_LEVEL_1 1#0:4:120 900@O0");
        setup.options.autoplay = autoplay;
        auto& play =
            shell.open<PlayScreen>(shell, setup, preferences, PlayHooks{.ended = [](auto&, auto&) {}});
        tick_until(shell, [&] { return play.stage().playing(); });
        play.handle(event);
        return !play.stage().playing();
    };
    const engine::InputEvent start{.what = engine::PadEvent{.button = ui::mat_start, .pressed = true}};
    CHECK(pauses(start, false, {}));
    CHECK_FALSE(pauses(start, false, {.bindings = {.all = {{.button = ui::mat_start}}}}));
    const engine::InputEvent unfocused{.what = engine::FocusEvent{false}};
    CHECK(pauses(unfocused, false, {}));
    CHECK_FALSE(pauses(unfocused, true, {}));
    CHECK_FALSE(pauses(unfocused, false, {.pause_unfocused = false}));
    CHECK(
        pauses({.what = engine::PadConnectionEvent{.connected = false}}, false, {.pause_unfocused = false}));
}

} // namespace tutti::app
