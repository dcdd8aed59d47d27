#pragma once

#include "engine/platform/input_event.h"

namespace tutti::engine {
class Canvas;
}

/// The names that screens are written in.
namespace tutti {

using namespace std::chrono_literals;

using engine::InputEvent;
using engine::Key;
using engine::KeyEvent;
using engine::PadButton;
using engine::PadEvent;
using engine::PointerEvent;
using engine::PointerPhase;

} // namespace tutti

namespace tutti::ui {

/// How much attention a screen needs.
enum class Pace {
    /// Nothing moves: no frame is drawn, and it is stepped a few times a second.
    still,
    /// Frames are drawn, and it is stepped about as often.
    animated,
    /// Frames are drawn, and input is pumped and stepped every millisecond.
    playing,
};

/// What fills the window. `draw` and the destructor run on the drawing thread, all else on the main one;
/// see `MenuScreen` for a screen that need not think about that.
class Screen {
public:
    virtual ~Screen() = default;

    /// It has come to the top: when it is shown, and when those above it close.
    virtual void enter() {}
    /// It has been taken off the stack.
    virtual void leave() {}

    virtual void handle(const engine::InputEvent& event) = 0;
    /// Whether it hears a dance mat's numbered buttons as they are, not as what they mean in a menu.
    virtual bool reads_panels() const { return false; }
    /// An event that went to a screen above this one.
    virtual void overhear(const engine::InputEvent& /*event*/) {}
    /// Only the top screen is stepped.
    virtual void step(HostTime now) = 0;
    virtual Pace pace(HostTime now) const = 0;

    /// Whether the screen below shows through.
    virtual bool see_through() const { return false; }
    /// Whether it stands on a key colour for a stream, so that notices must wait until it is gone.
    virtual bool is_keyed_feed() const { return false; }
    virtual void draw(engine::Canvas& canvas, HostTime now) = 0;
};

} // namespace tutti::ui
