#include "engine/audio/playback.h"

#include <SDL.h>
#include <doctest/doctest.h>

#include <map>
#include <thread>

using namespace tutti::engine;
using namespace std::chrono_literals;

namespace {

/// Hangs, and so fails by the suite's time limit, if the clock does not move.
void play_for(Playback& playback, std::chrono::microseconds length) {
    playback.play();
    auto last = playback.now();
    for (const auto end = last + length; last < end;) {
        std::this_thread::sleep_for(1ms);
        const auto now = playback.now();
        REQUIRE(now >= last);
        last = now;
    }
}

} // namespace

TEST_CASE("playback keeps its place through a pause, a suspension and an unplugged device") {
    Playback playback;
    CHECK(!playback.status().silent);
    CHECK(!audio_device_names().empty());
    playback.load({});
    playback.seek(-1s);
    CHECK(playback.now() == -1s);
    play_for(playback, 30ms);

    CHECK(!playback.follow_device());
    SDL_Event unplugged{};
    unplugged.type = SDL_AUDIODEVICEREMOVED;
    SDL_PushEvent(&unplugged);
    CHECK_MESSAGE(!playback.follow_device(), "another device than the open one");
    unplugged.adevice.which = 2;
    SDL_PushEvent(&unplugged);
    CHECK(playback.follow_device());
    CHECK(!playback.playing());
    CHECK(!playback.follow_device());

    const auto paused_at = playback.now();
    CHECK(paused_at >= -970ms);
    playback.suspend();
    CHECK(playback.now() == paused_at);
    PcmFrame frame;
    playback.mixer().render({&frame, 1});
    CHECK(frames_in(playback.mixer().position()) == frames_in(paused_at));
    play_for(playback, 30ms);
}

TEST_CASE("a device rests after five seconds of silence, even if it never played") {
    Playback playback({.silent = true});
    const auto rests_after = [&](std::chrono::seconds wait) {
        playback.rest_if_unused(tutti::HostClock::now() + wait);
        return playback.suspended();
    };
    CHECK(rests_after(6s));
    playback.wake();
    CHECK_FALSE(rests_after(0s));
    playback.play();
    CHECK_FALSE(rests_after(60s));
    playback.pause();
    CHECK_FALSE(rests_after(60s));
    CHECK(rests_after(66s));
}

TEST_CASE("with no device to be had, time passes in silence and the status says why") {
    Playback first;
    Playback second;
    CHECK(second.status().silent);
    CHECK(second.status().fallback.starts_with("no audio device"));
    play_for(second, 30ms);

    first.play();
    first.set_device({.silent = true});
    CHECK(first.playing());
    CHECK(first.status().silent);
    CHECK(first.status().fallback.empty());
}

TEST_CASE("a device has its own offset, and only a default one falls back on the unnamed offset") {
    const std::map<std::string, int> offsets{{"", 20}, {"Headphones", 200}};
    CHECK(AudioStatus{.device = "Headphones", .is_default = true}.key_in(offsets) == "Headphones");
    CHECK(AudioStatus{.device = "Speakers", .is_default = true}.key_in(offsets).empty());
    CHECK(AudioStatus{.device = "Speakers"}.key_in(offsets) == "Speakers");
}
