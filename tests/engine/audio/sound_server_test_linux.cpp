#include "engine/audio/playback.h"
#include "tests/support/sound_server.h"

#include <doctest/doctest.h>

using namespace tutti::engine;
using namespace tutti::tests;
using namespace std::chrono_literals;

TEST_CASE("playback pauses and follows when the default changes, a sink goes, and the server restarts") {
    SoundServer server;
    Playback playback;
    const auto comes_to = [&playback](const std::string& device) {
        const bool came =
            eventually([&] { return playback.follow_device() && playback.status().device == device; });
        const bool paused = !playback.playing();
        playback.play();
        return came && paused;
    };
    CHECK(playback.status().device == "Headphones");
    playback.play();
    server.control("set-default-sink", "b");
    REQUIRE(comes_to("Speakers"));
    // Modules count from 0, in the order that they were loaded.
    server.control("unload-module", "1");
    REQUIRE(comes_to("Headphones"));

    server.stop();
    REQUIRE(comes_to(""));
    CHECK(playback.status().silent);
    server.start();
    REQUIRE(comes_to("Headphones"));
    CHECK(!playback.status().silent);
    const auto resumed = playback.now();
    CHECK(eventually([&] { return playback.now() > resumed + 20ms; }));
    CHECK(!playback.follow_device());

    playback.suspend();
    server.stop();
    server.start();
    playback.wake();
    CHECK(playback.status().device == "Headphones");
}
