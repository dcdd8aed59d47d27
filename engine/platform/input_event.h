#pragma once

#include "engine/base/host_clock.h"
#include "engine/graphics/geometry.h"
#include "engine/platform/key.h"
#include "engine/platform/pad_button.h"

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string>
#include <variant>

namespace tutti::engine {

struct Modifiers {
    bool shift = false;
    /// Control, or the command key.
    bool control = false;
    bool alt = false;
};

struct KeyEvent {
    Key key = Key::none;
    bool pressed = false;
    /// Sent again because the key is held.
    bool repeat = false;
    Modifiers modifiers;
};

/// Typed UTF-8, while Window::set_text_input is on.
struct TextEvent {
    std::string text;
    /// It replaces all that was typed: a phone's keyboard rewrites words.
    bool is_whole = false;
};

inline constexpr int max_fingers = 10;
/// The left mouse button is one more finger.
inline constexpr int mouse_pointer = max_fingers;

enum class PointerPhase {
    down,
    move,
    up,
    /// The mouse moved with its button up.
    hover,
};

struct PointerEvent {
    /// Up to `mouse_pointer`, and the same from down to up.
    int pointer = 0;
    PointerPhase phase = PointerPhase::down;
    /// In the drawable's pixels.
    Vec2 position{};
};

struct WheelEvent {
    /// In notches; y is positive away from the user.
    Vec2 scroll{};
    Vec2 position{};
};

struct PadEvent {
    /// The lowest number from 0 that was free when the device was plugged in.
    int pad = 0;
    PadButton button = PadButton::a;
    bool pressed = false;
    /// As one of a pair of mats: 0 for the one with the lower number, 1 for the other.
    int side = 0;
    /// A numbered button that only a lane should heed: the pad has named ones for all else, or this panel
    /// sends a direction too.
    bool spare = false;
};

struct PadConnectionEvent {
    int pad = 0;
    bool connected = false;
};

struct DropEvent {
    std::filesystem::path path;
};

struct FocusEvent {
    bool focused = false;
    /// Nobody can see or hear Tutti, as in a hidden tab or during a call.
    bool is_away = false;
};

/// The window changed size, or was uncovered, and needs drawing.
struct ResizeEvent {};

/// The window was closed, or the process was asked to end.
struct QuitEvent {};

struct InputEvent {
    /// When it happened, or else when it was pumped.
    HostTime time;
    std::variant<KeyEvent, TextEvent, PointerEvent, WheelEvent, PadEvent, PadConnectionEvent, DropEvent,
                 FocusEvent, ResizeEvent, QuitEvent>
        what;

    /// The event if it is of this kind, else null.
    template <typename Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&what);
    }
};

} // namespace tutti::engine
