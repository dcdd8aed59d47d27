#include "engine/platform/input.h"
#include "engine/platform/window.h"

#include <SDL.h>
#include <doctest/doctest.h>

#include <thread>

namespace tutti::engine {
namespace {

struct Desk {
    Window window{{.size = {400, 200}, .headless = true}};
    Input input{window};

    Desk() { input.poll(); }

    static void push(SDL_Event event) { REQUIRE(SDL_PushEvent(&event) == 1); }

    static void touch(Uint32 type, SDL_FingerID finger) {
        push({.tfinger = {.type = type, .touchId = 1, .fingerId = finger, .x = 0.25F, .y = 0.5F}});
    }

    template <typename Kind>
    std::vector<Kind> pumped() {
        std::vector<Kind> found;
        for (const InputEvent& event : input.poll()) {
            if (const Kind* kind = event.as<Kind>()) {
                found.push_back(*kind);
            }
        }
        return found;
    }

    /// The pad events since the last pump, as "+Pad A-Pad Up".
    std::string pad_changes() {
        std::string changes;
        for (const PadEvent& event : pumped<PadEvent>()) {
            changes += (event.pressed ? "+" : "-") + pad_button_name(event.button);
        }
        return changes;
    }

    SDL_Joystick* plug_in(SDL_JoystickType type, int hats) {
        const int device = SDL_JoystickAttachVirtual(type, 2, 15, hats);
        REQUIRE(pumped<PadConnectionEvent>().size() == 1);
        return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    }
};

} // namespace

TEST_CASE_FIXTURE(Desk, "a key is stamped when it is pumped") {
    push({.key = {
              .type = SDL_KEYDOWN, .repeat = 1, .keysym = {.scancode = SDL_SCANCODE_F11, .mod = KMOD_RALT}}});
    const auto before = std::chrono::steady_clock::now();
    const auto events = input.poll();
    REQUIRE(events.size() == 1);
    CHECK(events[0].time >= before);
    const KeyEvent key = std::get<KeyEvent>(events[0].what);
    CHECK(key.key == Key::f11);
    CHECK((key.pressed && key.repeat && key.modifiers.alt && !key.modifiers.shift));
}

TEST_CASE_FIXTURE(Desk, "ten fingers keep their numbers, and an eleventh is ignored") {
    for (int finger = 0; finger <= max_fingers; ++finger) {
        touch(SDL_FINGERDOWN, 500 + finger);
    }
    CHECK(pumped<PointerEvent>().size() == max_fingers);
    touch(SDL_FINGERUP, 503);
    touch(SDL_FINGERMOTION, 510);
    touch(SDL_FINGERMOTION, 507);
    touch(SDL_FINGERDOWN, 600);
    const auto events = pumped<PointerEvent>();
    REQUIRE(events.size() == 3);
    CHECK(events[0].phase == PointerPhase::up);
    CHECK(events[1].pointer == 7);
    CHECK(events[2].pointer == 3);
    CHECK(events[2].position == Vec2{100, 100});
}

TEST_CASE_FIXTURE(Desk, "the mouse hovers, then is a finger while its left button is down") {
    push({.motion = {.type = SDL_MOUSEMOTION, .x = 5, .y = 6}});
    push({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT}});
    push({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT}});
    push({.motion = {.type = SDL_MOUSEMOTION, .x = 7, .y = 8}});
    const auto events = pumped<PointerEvent>();
    REQUIRE(events.size() == 3);
    CHECK(events[0].phase == PointerPhase::hover);
    CHECK(events[1].pointer == mouse_pointer);
    CHECK(events[2].phase == PointerPhase::move);
    CHECK(events[2].position == Vec2{7, 8});
}

TEST_CASE_FIXTURE(Desk, "drops, focus and quitting arrive") {
    push({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup("/songs/星.ssc")}});
    push({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    push({.type = SDL_QUIT});
    const auto events = input.poll();
    REQUIRE(events.size() == 3);
    CHECK(std::get<DropEvent>(events[0].what).path == "/songs/星.ssc");
    CHECK_FALSE(std::get<FocusEvent>(events[1].what).focused);
    CHECK(events[2].as<QuitEvent>() != nullptr);
}

TEST_CASE_FIXTURE(Desk, "a controller gives named buttons, and its stick does not chatter") {
    SDL_Joystick* pad = plug_in(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 0);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_START, 1);
    CHECK(pad_changes() == "+Pad Start");
    SDL_JoystickSetVirtualAxis(pad, 0, -30000);
    CHECK(pad_changes() == "+Pad Stick Left");
    SDL_JoystickSetVirtualAxis(pad, 0, -14000);
    CHECK(pad_changes().empty());
    SDL_JoystickSetVirtualAxis(pad, 0, 0);
    CHECK(pad_changes() == "-Pad Stick Left");
}

TEST_CASE_FIXTURE(Desk, "a mat gives numbered buttons and its hat, and lets go when unplugged") {
    SDL_Joystick* mat = plug_in(SDL_JOYSTICK_TYPE_DANCE_PAD, 1);
    SDL_JoystickSetVirtualButton(mat, 6, 1);
    CHECK(pad_changes() == "+Pad 7");
    SDL_JoystickSetVirtualHat(mat, 0, SDL_HAT_LEFT);
    CHECK(pad_changes() == "+Pad Left");
    push({.jdevice = {.type = SDL_JOYDEVICEREMOVED, .which = SDL_JoystickInstanceID(mat)}});
    CHECK(pad_changes() == "-Pad Left-Pad 7");
}

TEST_CASE_FIXTURE(Desk, "another thread can end a wait") {
    const std::jthread waker(Input::wake);
    CHECK(input.wait(std::chrono::hours(1)).empty());
}

TEST_CASE("every key and button has a name that reads back") {
    for (int code = 1; code < key_count; ++code) {
        REQUIRE(key_from_name(key_name(static_cast<Key>(code))) == static_cast<Key>(code));
    }
    CHECK(key_from_name("left shift") == Key::left_shift);
    CHECK(key_name(Key::keypad_7) == "Keypad 7");
    CHECK_FALSE(key_from_name(""));
    CHECK(pad_button_from_name("pad stick right") == PadButton::stick_right);
    CHECK(pad_button_from_name("Pad 64") == numbered_pad_button(63));
    CHECK_FALSE(pad_button_from_name("Pad 65"));
}

} // namespace tutti::engine
