#pragma once

#include "game/ui/screen.h"
#include "game/ui/widgets/menu_action.h"

namespace tutti::ui {

/// Repeats a gamepad's direction while it is held, as a keyboard does by itself.
class PadRepeat {
public:
    void hear(const InputEvent& event) {
        const auto* pad = event.as<PadEvent>();
        const MenuAction action = menu_action(event);
        if (pad != nullptr && action != MenuAction::none && action != MenuAction::accept &&
            action != MenuAction::back) {
            next_ = held_ && held_->button == pad->button ? next_ : event.time + delay;
            held_ = *pad;
        } else if (event.as<engine::PadConnectionEvent>() != nullptr ||
                   (pad != nullptr && held_ && pad->button == held_->button)) {
            release();
        }
    }

    /// The press to handle again, when it is time.
    std::optional<InputEvent> due(HostTime now) {
        if (!held_ || now < next_) {
            return std::nullopt;
        }
        next_ = now + period;
        return InputEvent{now, *held_};
    }

    void release() { held_.reset(); }

private:
    static constexpr std::chrono::milliseconds delay{350};
    static constexpr std::chrono::milliseconds period{55};

    std::optional<PadEvent> held_;
    HostTime next_{};
};

} // namespace tutti::ui
