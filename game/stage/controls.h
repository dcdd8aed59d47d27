#pragma once

#include "charts/limits.h"
#include "engine/base/host_clock.h"
#include "engine/platform/input_event.h"
#include "game/play/input.h"
#include "game/playfields/playfield.h"
#include "game/stage/bindings.h"

#include <array>

namespace tutti::stage {

/// Turns keys, buttons and fingers into inputs in playfield space. The caller gives them their time.
class Controls {
public:
    Controls() = default;
    explicit Controls(Bindings bindings);

    /// Nothing if the event presses or releases no lane. A lane is released with the last of its keys.
    std::optional<play::Input> from_button(const engine::InputEvent& event);

    /// What the user's keyboard prints on each lane's first key.
    std::vector<std::string> key_labels(int lanes) const;

private:
    std::optional<play::Input> set(std::size_t binding, bool down);

    std::vector<Binding> bindings_;
    /// For each binding.
    std::vector<bool> down_;
    /// For each lane. A panel that sends a button and a direction at once is one step.
    std::array<std::optional<HostTime>, charts::limits::lanes> spare_pressed_;
};

/// Nothing for a mouse that only hovers.
std::optional<play::Input> touch_of(const engine::PointerEvent& pointer,
                                    const playfields::Playfield& playfield, engine::Vec2 screen,
                                    const playfields::Look& look);

} // namespace tutti::stage
