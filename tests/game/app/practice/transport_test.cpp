#include "game/app/practice/practice_screen.h"
#include "tests/game/app/app_rig.h"
#include "tests/support/allocation_counter.h"
#include "tests/support/chart_text.h"
#include "tests/support/named.h"

#include <doctest/doctest.h>

namespace tutti::app {
namespace {

using namespace std::chrono_literals;
using engine::PadButton;

/// A practice screen on a watched chart at 60 BPM, whose last note is far enough off for a slow machine.
class Rehearsal {
public:
    explicit Rehearsal(play::PlayOptions options = {}, const std::string& notes = "4@O0 900@O0",
                       profile::Overrides overrides = {})
        : file_(save(notes)), profile_(library::UserFolders::under(folder_ / "home"), std::move(overrides)),
          screen_(shell_.open<PracticeScreen>(
              shell_, profile_,
              PracticeOptions{
                  .path = file_, .read = [this, options] { return read(options); }, .watch = true})) {}
    ~Rehearsal() { shell_.quit(); }

    std::filesystem::path save(const std::string& notes) const {
        return folder_.write("song/a.txt", "EXPERT_LEVEL_9 1#0:4:60 " + notes);
    }
    void until(const std::function<bool()>& condition) {
        for (const HostTime deadline = HostClock::now() + 90s; !condition(); shell_.tick()) {
            REQUIRE(HostClock::now() < deadline);
        }
    }
    void perform(std::initializer_list<PracticeCommand> commands) {
        for (const PracticeCommand command : commands) {
            screen_.perform(command);
        }
    }
    void press(std::initializer_list<PadButton> buttons) {
        for (const PadButton button : buttons) {
            shell_.dispatch({.what = engine::PadEvent{0, button, true}});
        }
    }
    /// Along the timeline.
    void drag(SongTime from, SongTime to) {
        const PracticeLayout layout = view().layout(ui::Metrics(shell_.window().drawable_size().vec()));
        const Ruler ruler{layout.timeline, stage().start_time(), stage().end_time()};
        for (const auto& [phase, time] :
             {std::pair(engine::PointerPhase::down, from), {engine::PointerPhase::up, to}}) {
            screen_.handle(
                {.what = engine::PointerEvent{0, phase, {ruler.x_of(time), ruler.area.centre().y}}});
        }
    }

    /// The first lane's key, once the music has passed `time`, stamped with the moment at which it did.
    void hit(SongTime time, bool pressed) {
        engine::ClockLine line;
        until([&] {
            line = shell_.playback().line_at(HostClock::now());
            return line.slope > 0 && line.song_time >= time;
        });
        const HostTime host = line.host + std::chrono::round<SongTime>((time - line.song_time) / line.slope);
        const auto key = std::get<engine::Key>(stage().preferences().bindings.all.front().button);
        screen_.handle({host, engine::KeyEvent{key, pressed}});
    }

    ui::Shell& shell() { return shell_; }
    const PracticeView& view() const { return screen_.view(); }
    const Transport& transport() const { return *screen_.transport(); }
    const stage::Stage& stage() const { return transport().stage(); }

private:
    Reading read(play::PlayOptions options) const {
        options.rules = tests::rules_named("ensemble");
        options.playfield = tests::game_named("ensemble").field();
        charts::LoadedSong loaded = charts::load_song(file_);
        if (!loaded.song) {
            return {.diagnostics = loaded.diagnostics};
        }
        return {stage::PlaySetup{.song = std::make_shared<const charts::Song>(std::move(*loaded.song)),
                                 .options = options}};
    }

    tests::ScratchFolder folder_;
    std::filesystem::path file_;
    profile::Profile profile_;
    ui::Shell shell_{{.window = {.size = {320, 180}}, .audio = {.silent = true}, .frame_rate = {.cap = 10}}};
    PracticeScreen& screen_;
};

} // namespace

TEST_CASE("a reload keeps the position, the loop and the rate, and one key plays from a bar before it") {
    Rehearsal rehearsal({.rate = 0.5, .from = 8s, .to = 12s});
    CHECK(rehearsal.stage().time() == 7s);
    rehearsal.perform({PracticeCommand::play, PracticeCommand::bar_forward, PracticeCommand::beat_forward,
                       PracticeCommand::step_back, PracticeCommand::faster, PracticeCommand::autoplay});
    CHECK(rehearsal.stage().time() == 8750ms);

    rehearsal.save("4@O0 22@O1 900@O0");
    rehearsal.until([&] { return rehearsal.view().edit.has_value(); });
    CHECK(rehearsal.transport().chart().notes->summary().count == 3);
    CHECK(rehearsal.stage().time() == 8750ms);
    CHECK(rehearsal.view().loop.from == 8s);
    CHECK(rehearsal.view().loop.to == 12s);
    CHECK(rehearsal.view().rate == 0.55);
    CHECK(rehearsal.view().autoplay);
    CHECK_FALSE(rehearsal.view().playing);

    rehearsal.perform({PracticeCommand::copy_time, PracticeCommand::play_edit});
    CHECK(rehearsal.shell().window().clipboard() == "1:2_0+3/4");
    CHECK(rehearsal.stage().time() == 18s);
    CHECK(rehearsal.stage().playing());
}

TEST_CASE("a take that is pasted into an empty chart comes back where it was heard") {
    // At this rate, it comes to 200 ms of the song.
    const auto late_sound = [](profile::Settings& settings) { settings.audio_offsets_ms[""] = 400; };
    Rehearsal rehearsal({.rate = 0.5, .from = 8s, .to = 800s, .autoplay = true}, "stop=900",
                        {.changes = {late_sound}});
    rehearsal.perform({PracticeCommand::record});
    rehearsal.hit(8460ms, true);
    rehearsal.hit(8470ms, false);
    rehearsal.hit(8680ms, true);
    rehearsal.hit(8960ms, false);
    rehearsal.perform({PracticeCommand::copy_take});
    CHECK_FALSE(rehearsal.transport().stage().playing());

    rehearsal.save("stop=900\n" + rehearsal.shell().window().clipboard());
    rehearsal.until([&] { return rehearsal.view().edit.has_value(); });
    const std::vector<charts::Note> notes = tests::notes_of(rehearsal.transport().chart());
    REQUIRE(notes.size() == 2);
    CHECK(notes[0].time == 8250ms);
    CHECK_FALSE(notes[0].hold);
    CHECK(notes[1].time == 8500ms);
    CHECK(notes[1].length == 250ms);
    CHECK(notes[1].lane == 0);
}

TEST_CASE("one key goes from finding to finding, and from error to error") {
    Rehearsal rehearsal({}, "400@O0@O0 500@O1@O1 900@O0");
    rehearsal.until([&] { return rehearsal.view().survey->findings.subjects.size() == 2; });
    rehearsal.perform({PracticeCommand::next_finding});
    CHECK(rehearsal.stage().time() == 400s);
    rehearsal.perform({PracticeCommand::next_finding});
    CHECK(rehearsal.stage().time() == 500s);

    rehearsal.save("4@Q0 5@Q1");
    rehearsal.until(
        [&] { return rehearsal.view().diagnostics && has_errors(*rehearsal.view().diagnostics); });
    rehearsal.perform({PracticeCommand::next_finding});
    CHECK(rehearsal.view().diagnostic == 1);
    CHECK(rehearsal.stage().time() == 500s);
}

TEST_CASE("a reload never stops or moves the music") {
    Rehearsal rehearsal;
    engine::Playback& playback = rehearsal.shell().playback();
    rehearsal.until([&] { return playback.playing(); });
    const std::uint32_t seeks = playback.line_at(HostClock::now()).seeks;
    rehearsal.save("5@O0 900@O0");
    rehearsal.until([&] {
        REQUIRE(playback.playing());
        return rehearsal.view().edit.has_value();
    });
    CHECK(playback.line_at(HostClock::now()).seeks == seeks);
}

TEST_CASE("the loop comes round with a run-up, and the song's end waits") {
    Rehearsal rehearsal({.rate = 3, .from = 7s, .to = 7500ms}, "7.2@O0");
    rehearsal.perform({PracticeCommand::bar_forward, PracticeCommand::beat_forward,
                       PracticeCommand::beat_forward, PracticeCommand::beat_forward});
    CHECK(rehearsal.stage().time() == 7s);
    rehearsal.until([&] { return rehearsal.stage().time() < 7s; });
    CHECK(rehearsal.stage().time() == 1s);

    rehearsal.perform({PracticeCommand::loop_clear, PracticeCommand::to_end});
    rehearsal.until([&] { return !rehearsal.stage().playing(); });
    CHECK(rehearsal.stage().time() >= rehearsal.stage().end_time());
    CHECK(rehearsal.shell().running());
}

TEST_CASE("stepping into a hold shows it held") {
    Rehearsal rehearsal({}, "2@O0=6@O2 900@O0");
    rehearsal.perform({PracticeCommand::play, PracticeCommand::to_start, PracticeCommand::bar_forward,
                       PracticeCommand::bar_forward});
    REQUIRE(rehearsal.stage().time() == 4s);
    play::Snapshot snapshot;
    rehearsal.stage().session().write_snapshot(snapshot);
    REQUIRE(snapshot.lingering.size() == 1);
    CHECK(snapshot.lingering.back().state == play::LingeringNote::State::held);
}

TEST_CASE("the timeline moves the playhead, or an end of the loop") {
    Rehearsal rehearsal({.from = 100s, .to = 200s});
    rehearsal.drag(500s, 600s);
    CHECK(to_seconds(rehearsal.stage().time()) == doctest::Approx(600));
    CHECK(rehearsal.stage().playing());
    rehearsal.drag(200s, 300200ms);
    CHECK(rehearsal.transport().loop().to == 300s);
}

TEST_CASE("a gamepad pauses, moves, sets a loop and leaves") {
    Rehearsal rehearsal({.from = 10s});
    rehearsal.press(
        {PadButton::start, PadButton::right_shoulder, PadButton::right_shoulder, PadButton::down});
    rehearsal.press({PadButton::right, PadButton::right, PadButton::right, PadButton::right, PadButton::right,
                     PadButton::a});
    CHECK(rehearsal.transport().loop().to == 17s);
    rehearsal.press({PadButton::b});
    CHECK_FALSE(rehearsal.shell().running());
}

TEST_CASE("practice allocates nothing while it plays") {
    Rehearsal rehearsal({.autoplay = true});
    rehearsal.until(
        [&] { return !rehearsal.view().survey->notes.empty() && rehearsal.stage().time() > 100ms; });
    const tests::AllocationCounter counter;
    for (const SongTime end = rehearsal.stage().time() + 200ms; rehearsal.stage().time() < end;) {
        rehearsal.shell().tick();
    }
    CHECK(counter.count() == 0);
}

TEST_CASE("the result of a practised loop has only the loop's notes") {
    ui::Shell shell(small_app());
    stage::PlaySetup setup = setup_from("a.txt", "EASY_LEVEL_1 1#0:4:60 4@O0 9@O0 10@O0 20@O0 900@O0");
    setup.options.from = 8s;
    setup.options.to = 12s;
    const stage::Outcome outcome = Transport(shell, setup, {}).conclude();
    CHECK(outcome.result.tally.verdicts.at(static_cast<std::size_t>(play::Verdict::miss)) == 2);
    CHECK(outcome.replay.to == 12s);
}

} // namespace tutti::app
