#pragma once

#include "engine/platform/input_event.h"

#include <memory>
#include <span>

namespace tutti::engine {

class Window;

/// The one queue of keyboard, pointer, gamepad and window events. Pump it on the main thread, and often:
/// on a desktop an event's time is the time it was pumped.
class Input {
public:
    explicit Input(Window& window);
    ~Input();

    /// The events since the last call, valid until the next.
    std::span<const InputEvent> poll();
    /// The same, but sleeps until there is one, `wake` is called, or `timeout` has passed.
    std::span<const InputEvent> wait(std::chrono::milliseconds timeout);
    /// No event that is still to come is stamped before this. A browser's arrive some time after their
    /// stamps.
    HostTime complete_until() const;
    /// Ends a `wait` early. Any thread may call it.
    static void wake();

private:
    class Pump;
    std::unique_ptr<Pump> pump_;
};

} // namespace tutti::engine
