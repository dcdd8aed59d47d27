#include "engine/base/host_clock.h"
#include "engine/base/text.h"
#include "engine/platform/gamepads.h"
#include "engine/platform/input.h"
#include "engine/platform/window.h"

#include <array>
#include <optional>
#include <utility>

namespace tutti::engine {
namespace {

constexpr std::size_t usual_events_per_pump = 256;
constexpr std::chrono::seconds cursor_lingers{2};

KeyEvent key_event(const SDL_KeyboardEvent& event) {
    const auto held = [&](unsigned modifiers) { return (event.keysym.mod & modifiers) != 0; };
    return {static_cast<Key>(event.keysym.scancode),
            event.type == SDL_KEYDOWN,
            event.repeat != 0,
            {held(KMOD_SHIFT), held(KMOD_CTRL | KMOD_GUI), held(KMOD_ALT)}};
}

} // namespace

class Input::Pump {
public:
    explicit Pump(Window& window) : window_(window) { events_.reserve(usual_events_per_pump); }

    std::span<const InputEvent> pump() {
        events_.clear();
        SDL_Event event;
        while (SDL_PollEvent(&event) != 0) {
            translate(event);
        }
        gamepads_.end_pump();
        const auto now = HostClock::now();
        for (InputEvent& translated : events_) {
            translated.time = now;
        }
        const bool show_cursor = !window_.fullscreen() || now < cursor_hides_at_;
        if (std::exchange(cursor_shown_, show_cursor) != show_cursor) {
            SDL_ShowCursor(show_cursor ? SDL_ENABLE : SDL_DISABLE);
        }
        return events_;
    }

private:
    /// A finger's number is its own only on one touch device.
    using Finger = std::pair<SDL_TouchID, SDL_FingerID>;

    void add(decltype(InputEvent::what) what) { events_.push_back({.what = std::move(what)}); }

    void translate(const SDL_Event& event) {
        switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP: add(key_event(event.key)); break;
        case SDL_TEXTINPUT: add(TextEvent{event.text.text}); break;
        case SDL_MOUSEMOTION: move_mouse(event.motion); break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: click(event.button); break;
        case SDL_MOUSEWHEEL: add(WheelEvent{{event.wheel.preciseX, event.wheel.preciseY}, mouse_}); break;
        case SDL_FINGERDOWN: touch(event.tfinger, PointerPhase::down); break;
        case SDL_FINGERMOTION: touch(event.tfinger, PointerPhase::move); break;
        case SDL_FINGERUP: touch(event.tfinger, PointerPhase::up); break;
        case SDL_DROPFILE:
        case SDL_DROPTEXT: drop(event.drop); break;
        case SDL_WINDOWEVENT: change_window(event.window); break;
        case SDL_QUIT: add(QuitEvent{}); break;
        default: gamepads_.translate(event); break;
        }
    }

    void add_mouse(PointerPhase phase, int x, int y) {
        mouse_ = PixelSize{x, y}.vec() * window_.pixel_density();
        add(PointerEvent{mouse_pointer, phase, mouse_});
    }

    void move_mouse(const SDL_MouseMotionEvent& event) {
        if (event.which != SDL_TOUCH_MOUSEID) {
            cursor_hides_at_ = HostClock::now() + cursor_lingers;
            add_mouse(mouse_down_ ? PointerPhase::move : PointerPhase::hover, event.x, event.y);
        }
    }

    void click(const SDL_MouseButtonEvent& event) {
        const bool down = event.type == SDL_MOUSEBUTTONDOWN;
        if (event.which != SDL_TOUCH_MOUSEID && event.button == SDL_BUTTON_LEFT && down != mouse_down_) {
            mouse_down_ = down;
            add_mouse(down ? PointerPhase::down : PointerPhase::up, event.x, event.y);
        }
    }

    void touch(const SDL_TouchFingerEvent& event, PointerPhase phase) {
        const Finger finger{event.touchId, event.fingerId};
        auto slot = std::find(fingers_.begin(), fingers_.end(), finger);
        if (slot == fingers_.end() && phase == PointerPhase::down && !on_trackpad(event)) {
            slot = std::find(fingers_.begin(), fingers_.end(), std::nullopt);
        }
        if (slot == fingers_.end()) {
            return;
        }
        *slot = phase == PointerPhase::up ? std::nullopt : std::optional(finger);
        add(PointerEvent{static_cast<int>(slot - fingers_.begin()), phase,
                         Vec2{event.x, event.y} * window_.drawable_size().vec()});
    }

    /// Such a finger moves the mouse; it is not on the screen.
    static bool on_trackpad(const SDL_TouchFingerEvent& event) {
        const SDL_TouchDeviceType type = SDL_GetTouchDeviceType(event.touchId);
        return type == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || type == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
    }

    void drop(const SDL_DropEvent& event) {
        const std::unique_ptr<char, void (*)(void*)> text(event.file, SDL_free);
        if (event.type == SDL_DROPFILE && text) {
            add(DropEvent{path_from_utf8(text.get())});
        }
    }

    void change_window(const SDL_WindowEvent& event) {
        switch (event.event) {
        case SDL_WINDOWEVENT_FOCUS_GAINED: add(FocusEvent{true}); break;
        case SDL_WINDOWEVENT_FOCUS_LOST: add(FocusEvent{false}); break;
        case SDL_WINDOWEVENT_SIZE_CHANGED:
        case SDL_WINDOWEVENT_DISPLAY_CHANGED:
        case SDL_WINDOWEVENT_EXPOSED:
            window_.measure();
            add(ResizeEvent{});
            break;
        default: break;
        }
    }

    Window& window_;
    std::vector<InputEvent> events_;
    Gamepads gamepads_{events_};
    std::array<std::optional<Finger>, max_fingers> fingers_;
    Vec2 mouse_{};
    bool mouse_down_ = false;
    bool cursor_shown_ = true;
    HostTime cursor_hides_at_;
};

Input::Input(Window& window) {
    // A player may have clicked on their streaming software, and still be on the mat.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    // Lanes go by a button's place, and Nintendo prints other letters there.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    pump_ = std::make_unique<Pump>(window);
}

Input::~Input() = default;

std::span<const InputEvent> Input::poll() {
    return pump_->pump();
}

std::span<const InputEvent> Input::wait(std::chrono::milliseconds timeout) {
    // With no event to fill, this leaves the one that it waited for in the queue.
    SDL_WaitEventTimeout(nullptr,
                         static_cast<int>(std::clamp<std::int64_t>(timeout.count(), 0, SDL_MAX_SINT32)));
    return poll();
}

HostTime Input::complete_until() const {
    return HostTime::max();
}

void Input::wake() {
    SDL_Event event{};
    event.type = SDL_USEREVENT;
    SDL_PushEvent(&event);
}

} // namespace tutti::engine
