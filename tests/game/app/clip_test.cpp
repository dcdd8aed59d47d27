#include "engine/media/video_player.h"
#include "game/app/app.h"
#include "game/app/clip/clip_screen.h"
#include "game/app/results/saved_results.h"
#include "game/stage/take.h"
#include "game/ui/widgets/backdrop.h"
#include "tests/game/app/phone_rig.h"
#include "tests/support/listening.h"
#include "tests/support/media_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <numeric>
#include <string>
#include <vector>

namespace tutti::app {
namespace {

/// A play of one step, at 31 s, to music that is not the chart's own and clicks 40 ms after it.
struct ClipRig {
    tests::ScratchFolder home;
    profile::Profile profile{library::UserFolders::under(home.path())};
    stage::PlayRequest request{
        .path = home.write("song/a.sm",
                           "#TITLE:AC/DC?;#OFFSET:-31;#BPMS:0=60;#NOTES:dance-single::Easy:1::1000;"),
        .replay = home.write("a.replay", "tutti-replay 1\n31 key down 0\n31.05 key up 0\n"),
        .audio = tests::make_click_track(home / "音.wav", 31.04, 33, 48000)};
    stage::PlaySetup setup = stage::load_setup(request);
    App shell{profile, phone_app()};
    ClipExporter& exporter = exporter_of(shell);

    static ClipExporter& exporter_of(App& app) {
        ClipExporter* found = App::clips_of(app);
        REQUIRE(found != nullptr);
        return *found;
    }

    Clip tiny_clip() const {
        Clip clip{
            .setup = setup, .replay = setup.replay, .from = 30s, .to = 32s, .size = {96, 54}, .fps = 20};
        clip.settings.look.key_colour = engine::black;
        clip.settings.look.hud = playfields::HudMode::off;
        clip.settings.hit_volume = 0;
        return clip;
    }

    /// Hidden ones too.
    std::vector<std::string> saved() const {
        std::vector<std::string> names;
        std::error_code ignored;
        for (const auto& entry : std::filesystem::directory_iterator(home / "clips", ignored)) {
            names.push_back(utf8_of(entry.path().filename()));
        }
        std::ranges::sort(names);
        return names;
    }

    void open_saved_score() {
        const stage::Outcome outcome = stage::Take(setup).conclude(stage::Outcome::Ending::completed);
        const profile::PlayedChart chart = profile::played_chart(*setup.song, setup.chart(), setup.path);
        REQUIRE_FALSE(profile.scores().save(chart, outcome.result, outcome.replay).problem);
        profile.settings.look.reduced_motion = true;
        REQUIRE(open_saved_results(shell, profile, profile.scores().list(chart.key).value.at(0), request));
        await_frame(shell);
    }

    void press_pad(std::initializer_list<PadButton> buttons) {
        for (const PadButton button : buttons) {
            shell.dispatch({HostClock::now(), PadEvent{.button = button, .pressed = true}});
            shell.dispatch({HostClock::now(), PadEvent{.button = button, .pressed = false}});
        }
        await_frame(shell);
    }
};

} // namespace

TEST_CASE_FIXTURE(ClipRig, "a clip is in sync with the chart's offset, and replaces nothing") {
    const std::filesystem::path first = home.write("clips/AC／DC？ - Easy 0m30s.mp4", "mine");
    Clip clip = tiny_clip();
    clip.chart_offset = 40ms;
    const std::filesystem::path file = render_clip(clip, home / "clips", [](int) {}, {});
    CHECK(saved() == std::vector<std::string>{"AC／DC？ - Easy 0m30s (2).mp4", "AC／DC？ - Easy 0m30s.mp4"});
    CHECK(tests::read_file(first) == "mine");

    CHECK(tests::click_error_ms(tests::all_frames(engine::AudioTrack(file)), 1) < 1);
    // The receptor flashes as the step is hit.
    engine::VideoPlayer video(file);
    std::vector<std::int64_t> light;
    for (int frame = 0; frame < 2 * clip.fps; ++frame) {
        const auto rgba = video.wait_for_frame(frame * 1000ms / clip.fps + 1ms)->rgba;
        const auto top = rgba.first(rgba.size() / 5);
        light.push_back(std::accumulate(top.begin(), top.end(), std::int64_t{0}));
    }
    CHECK(std::abs(std::ranges::max_element(light) - light.begin() - clip.fps) <= 1);
}

TEST_CASE_FIXTURE(ClipRig, "a clip that is stopped, or fails, leaves nothing") {
    Clip clip = tiny_clip();
    clip.from = 0s;
    clip.fps = 1000;
    std::stop_source stop;
    CHECK_THROWS(render_clip(
        clip, home / "clips", [&stop](int) { stop.request_stop(); }, stop.get_token()));
    CHECK(stop.stop_requested());
    CHECK(saved().empty());

    std::filesystem::remove(request.audio);
    CHECK_THROWS_WITH(render_clip(clip, home / "clips", [](int) {}, {}), doctest::Contains("is not a file"));
    CHECK(saved().empty());
}

TEST_CASE_FIXTURE(ClipRig, "a gamepad exports a clip of a saved score, and a finger cancels it") {
    using enum PadButton;
    const ui::Metrics metrics(Vec2(844, 390));
    const ClipLayout layout(metrics);
    const auto tap_row = [&](float row) {
        const Vec2 first = layout.options.at(0.2F, 0) + Vec2(0, 10 + ui::OptionList::row_height / 2);
        tap_at(shell, (first + Vec2(0, row * ui::OptionList::row_height)) * metrics.scale);
    };
    open_saved_score();
    press_pad({left, left, a});
    press_pad({right_shoulder, down, left, down, right, down, down, a});
    REQUIRE(exporter.is_busy());

    press_pad({a});
    check_fits_phone(shell);
    tap_row(5);
    CHECK_FALSE(exporter.is_busy());
    tick_until(shell, [&] { return saved().empty(); });
    tap_row(6);
    press_pad({b});
    CHECK_FALSE(shell.running());
}

TEST_CASE_FIXTURE(ClipRig, "leaving the last screen waits for a clip, and closing the window does not") {
    open_saved_score();
    Clip endless = tiny_clip();
    endless.from = 0s;
    endless.fps = 1000;
    exporter.add(tiny_clip());
    exporter.add(endless);
    press_pad({PadButton::b});
    tick_until(shell, [&] { return std::filesystem::exists(home / "clips/AC／DC？ - Easy 0m30s.mp4"); });
    CHECK(shell.running());
    shell.dispatch({HostClock::now(), engine::QuitEvent{}});
    exporter.step();
    CHECK_FALSE(shell.running());
}

TEST_CASE("a clip's handles push each other, and a finger takes the nearer") {
    using Edge = ClipTimeline::Edge;
    ClipTimeline timeline(-2s, 99'500ms);
    const auto touch = [&](PointerPhase phase, float x, float y = 1) {
        return timeline.handle({.phase = phase, .position = {x, y}}, {0, 0, 1000, 2});
    };
    CHECK_FALSE(touch(PointerPhase::down, 300, 50));
    CHECK(touch(PointerPhase::down, 300) == Edge::from);
    CHECK(touch(PointerPhase::up, 400) == Edge::from);
    CHECK(touch(PointerPhase::down, 800) == Edge::to);
    CHECK((timeline.at(Edge::from) == 40s && timeline.at(Edge::to) == 80s));
    touch(PointerPhase::move, -50, 300);
    CHECK((timeline.at(Edge::from) == 0s && timeline.at(Edge::to) == 1s));
    timeline.move(Edge::from, 500s);
    CHECK((timeline.at(Edge::from) == 99s && timeline.at(Edge::to) == 100s));
}

TEST_CASE("any title makes a name for a clip") {
    const auto name_for = [](const std::string& title) {
        auto song = std::make_shared<charts::Song>();
        song->title = title;
        song->charts.emplace_back();
        return name_of_clip({.setup = {.song = song}, .from = 62s});
    };
    CHECK(name_for("") == "Clip 1m02s");
    CHECK(name_for("../../a\nb") == "／..／a b 1m02s");
    std::string endless = "a";
    while (endless.size() < 900) {
        endless += "曲";
    }
    CHECK(name_for(endless) == endless.substr(0, 118) + " 1m02s");
}

TEST_CASE("the parts of the clip screen never overlap or leave the screen") {
    for (const Vec2 size :
         {Vec2(844, 390), Vec2(700, 390), Vec2(960, 720), Vec2(1280, 720), Vec2(2520, 1080)}) {
        const ui::Metrics metrics(size);
        const ClipLayout layout(metrics);
        const std::array parts{layout.heading, layout.picture, layout.timeline, layout.options};
        for (const Rect& part : parts) {
            CHECK((part.x >= 0 && part.y >= 0 && part.right() <= metrics.size.x &&
                   part.bottom() <= metrics.size.y));
            CHECK(std::ranges::count_if(parts, [&](const Rect& other) { return part.overlaps(other); }) == 1);
        }
    }
}

} // namespace tutti::app
