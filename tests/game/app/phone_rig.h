#pragma once

#include "engine/graphics/canvas.h"
#include "tests/game/app/app_rig.h"

/// For tests that run screens on a phone's screen.
namespace tutti::app {

inline ui::ShellOptions phone_app() {
    ui::ShellOptions options = small_app();
    options.window.size = {844, 390};
    return options;
}

/// Ticks until the screens have heard all input so far, and have been drawn since.
inline void await_frame(ui::Shell& shell) {
    // One frame may be under way, and the next may be drawn before the screen is stepped.
    const std::uint64_t later = shell.drawing().frames_drawn() + 3;
    tick_until(shell, [&] {
        shell.drawing().request_frame();
        engine::Input::wake();
        return !shell.running() || shell.drawing().frames_drawn() >= later;
    });
}

/// A finger's tap, in pixels, and the frame that follows.
inline void tap_at(ui::Shell& shell, engine::Vec2 position) {
    for (const PointerPhase phase : {PointerPhase::down, PointerPhase::up}) {
        shell.dispatch({HostClock::now(), PointerEvent{.phase = phase, .position = position}});
    }
    await_frame(shell);
}

/// Checks that nothing drawn so far had text under 12 pixels, or a marked target under 44.
inline void check_fits_phone(ui::Shell& shell) {
    await_frame(shell);
    const engine::Smallest smallest = shell.drawing().smallest_drawn();
    INFO("the text is at ", smallest.text_at.x, ", ", smallest.text_at.y, "; the target at ",
         smallest.target_at.x, ", ", smallest.target_at.y);
    CHECK(smallest.text >= 12);
    CHECK(smallest.target >= 44);
    CHECK(std::isfinite(smallest.text + smallest.target));
}

} // namespace tutti::app
