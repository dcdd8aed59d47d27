#include "charts/chart.h"
#include "game/play/events/event_track.h"

#include <doctest/doctest.h>

#include <cmath>

namespace tutti::play {
namespace {

using namespace std::chrono_literals;
namespace actions = charts::actions;
using doctest::Approx;

EventTrack track_of(const std::vector<std::pair<SongTime, charts::Action>>& timed) {
    charts::Chart chart;
    chart.cast.characters = {{"wren"}, {"heron"}, {"moth"}};
    for (const auto& [time, action] : timed) {
        chart.events.push_back({.time = time, .actions = {action}});
    }
    return EventTrack(chart);
}

EventTrack track_with_first_note(SongTime time, double bpm = 120) {
    return EventTrack(
        charts::Chart{.notes = charts::store_notes({{.time = time}}), .tempo = charts::TempoMap(bpm)});
}

TEST_CASE("a tween starts from the value that the last one had reached") {
    const EventTrack track =
        track_of({{1s, actions::SetFov{3, 2s}},
                  {1s, actions::Overlay{.alpha = 1, .colour = 0xFF000033, .tween = 2s}},
                  {2s, actions::SetFov{1, 1s}},
                  {4s, actions::Overlay{.alpha = 0.2, .colour = 0x0000FFFF, .tween = 5s}}});
    CHECK(track.at(0s).fov == 1);
    CHECK(track.at(2500ms).fov == Approx(1.5));
    CHECK(track.at(1h).fov == 1);
    CHECK(track.at(2s).vignette.opacity == Approx(0.1));
    CHECK(track.at(2s).vignette.colour == 0xFF0000FF);
    CHECK(track.at(5s).vignette.colour == 0xCC0033FF);
    CHECK(track.at(5s).noise.opacity == 0);
}

TEST_CASE("a shake moves its own layer along its own axis, and ends") {
    const EventTrack track =
        track_of({{0s, actions::Shake{.pixels = 10, .axis = actions::Shake::Axis::horizontal}},
                  {0s, actions::Shake{.layer = actions::Layer::hud, .pixels = 4, .lasts = 1s}}});
    for (SongTime time = 0s; time < 1s; time += 50ms) {
        const EventState state = track.at(time);
        CHECK(std::abs(state.shake.x) == Approx(7.5).epsilon(0.34));
        CHECK(state.shake.x != track.at(time + 20ms).shake.x);
        CHECK(state.shake.y == 0);
        CHECK(state.hud.shake.y != 0);
        CHECK(state.stage.shake.x == 0);
    }
    CHECK(track.at(1s).hud.shake.amplitude == 0);
}

TEST_CASE("layers bop on each bar until told otherwise, and pulses pile up") {
    const EventTrack track = track_of({{4s, actions::SetBopRate{actions::Layer::hud, 1, 2}},
                                       {5s, actions::PulseCamera{0.1, 0}},
                                       {5s, actions::PulseCamera{0.1, 0}},
                                       {6100ms, actions::SetBopRate{.beats = 0}}});
    CHECK(track.at(2s).stage.bop == Approx(0.015));
    CHECK(track.at(2500ms).hud.bop == Approx(0.03 * std::exp(-3.125 / 2)));
    CHECK(track.at(4500ms).hud.bop == Approx(0.06));
    CHECK(track.at(4500ms).stage.bop < 0.005);
    CHECK(track.at(5s).stage.pulse == Approx(0.2));
    CHECK(track.at(6100ms).stage.bop == Approx(track.at(6099ms).stage.bop).epsilon(1e-3));
    CHECK(track.at(10s).hud.bop < 1e-6);
}

TEST_CASE("the camera glides from where it is") {
    const std::array<charts::StagePoint, 3> aims{{{100, 0}, {-100, 0}, {0, 50}}};
    const EventTrack track = track_of({{1s, actions::FollowCamera{1}},
                                       {1200ms, actions::PlaceCamera{500, 20}},
                                       {10s, actions::FollowCamera{0}},
                                       {20s, actions::FollowCamera{99}}});
    const auto x_at = [&](SongTime time) { return track.at(time).camera.among(aims).x; };
    CHECK(x_at(0s) == 0);
    CHECK(x_at(1199ms) < -20);
    CHECK(std::abs(x_at(1201ms) - x_at(1199ms)) < 2);
    CHECK(x_at(1100ms) == Approx(-100 * (1 - std::pow(0.96, 6))));
    CHECK(x_at(9s) == Approx(500));
    CHECK(x_at(30s) == Approx(100));
}

TEST_CASE("the camera may tween, overshoot, cut and move on from its last aim") {
    const std::array<charts::StagePoint, 2> aims{{{100, 0}, {-100, 0}}};
    const EventTrack track =
        track_of({{1s, actions::FollowCamera{0, {50, 0}, {1s, charts::ease_called("backOut")}}},
                  {3s, actions::PlaceCamera{10, 0, true, {0s}}},
                  {4s, actions::ZoomCamera{2, 1s, charts::ease_called("elasticOut"), true}}});
    const auto x_at = [&](SongTime time) { return track.at(time).camera.among(aims).x; };
    CHECK(x_at(1580ms) == Approx(165).epsilon(0.002));
    CHECK(x_at(2s) == 150);
    CHECK(x_at(3s) == 160);
    CHECK(track.at(4200ms).camera_zoom == Approx(2.25).epsilon(0.01));
    CHECK(track.at(5s).direct_zoom == 2);
}

TEST_CASE("a flash fades out, or in, and the HUD's zoom tweens") {
    const EventTrack track = track_of({{1s, actions::Flash{0xFF0000FF, 1s}},
                                       {3s, actions::Flash{0xFF0000FF, 1s, true}},
                                       {3s, actions::ZoomHud{0.5, 1s}}});
    CHECK(track.at(0s).flash.opacity == 0);
    CHECK(track.at(1250ms).flash.opacity == 0.75);
    CHECK(track.at(3250ms).flash.opacity == 0.25);
    CHECK(track.at(4s).flash.opacity == 0);
    CHECK(track.at(3500ms).hud_zoom == Approx(0.75));
}

TEST_CASE("with a cast, the count-in ends where the music starts") {
    const EventTrack track = track_of({});
    CHECK(track.countdown().back().time + track.countdown().back().length == 0s);
}

TEST_CASE("events direct the characters") {
    const EventTrack track = track_of({{1s, actions::SetCharacter{1, "egret"}},
                                       {1s, actions::PlayAnimation{0, "hey", 500ms}},
                                       {1s, actions::SetIdleAnimation{1, "idle-alt"}},
                                       {1s, actions::SetDanceRate{2}},
                                       {1s, actions::SetCharacter{-1, "nobody"}}});
    CHECK(track.at(0s).characters[1].name == "heron");
    const EventState state = track.at(1200ms);
    CHECK(state.characters[1].name == "egret");
    CHECK(state.characters[1].idle_animation == "idle-alt");
    CHECK(state.characters[0].forced_animation == "hey");
    CHECK(state.characters[0].forced_age == 200ms);
    CHECK(state.characters[2].dance_beats == 2);
    CHECK(track.at(1500ms).characters[0].forced_animation.empty());
}

TEST_CASE("the count-in is four beats that end before the first note") {
    const EventTrack late = track_with_first_note(30s);
    CHECK(late.countdown()[0].time == 0s);
    CHECK(late.start_time() == 0s);
    CHECK(late.at(1600ms).countdown->step == 3);
    CHECK(!late.at(2s).countdown);

    const EventTrack early = track_with_first_note(0s);
    CHECK(early.countdown()[3].time == -500ms);
    CHECK(early.start_time() == -2300ms);

    for (const double bpm : {1e-12, 7.0, 999.0, 1e9}) {
        const EventTrack track = track_with_first_note(100ms, bpm);
        const SongTime tick = track.countdown()[1].time - track.countdown()[0].time;
        CHECK((tick >= 250ms && tick <= 1s));
        CHECK(track.countdown()[3].time < 100ms);
    }
}

TEST_CASE("a chart's own countdown replaces the count-in") {
    const EventTrack track = track_of({{9s, actions::Countdown{2}}});
    CHECK(track.countdown().size() == 1);
    CHECK(!track.at(0s).countdown);
    CHECK(track.at(9100ms).countdown->age == 100ms);
}

} // namespace
} // namespace tutti::play
