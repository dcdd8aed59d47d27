#pragma once

#include "game/stage/play_setup.h"
#include "game/ui/shell.h"
#include "tests/support/chart_text.h"

#include <SDL.h>
#include <doctest/doctest.h>

/// For tests that run screens in a small window with no sound.
namespace tutti::app {

inline stage::PlaySetup setup_from(const std::string& file, std::string_view text) {
    auto song = std::make_shared<const charts::Song>(tests::song_of(tests::load_text(file, text)));
    const charts::Chart& chart = song->charts.front();
    return {.song = song, .options = games::own_options(chart), .no_fail = true};
}

inline void press(SDL_Scancode key) {
    for (const SDL_EventType type : {SDL_KEYDOWN, SDL_KEYUP}) {
        SDL_Event event{.key = {.type = type,
                                .state = static_cast<Uint8>(type == SDL_KEYDOWN),
                                .keysym = {.scancode = key}}};
        SDL_PushEvent(&event);
    }
}

inline ui::ShellOptions small_app() {
    return {.window = {.size = {160, 90}}, .audio = {.silent = true}, .frame_rate = {.cap = 30}};
}

inline void tick_until(ui::Shell& shell, const std::function<bool()>& condition) {
    const HostTime deadline = HostClock::now() + std::chrono::seconds(90);
    while (!condition()) {
        REQUIRE(HostClock::now() < deadline);
        shell.tick();
    }
}

} // namespace tutti::app
