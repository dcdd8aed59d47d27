#include "engine/base/host_clock.h"
#include "engine/platform/input.h"
#include "engine/platform/window.h"

#include <SDL.h>
#include <doctest/doctest.h>

#include <algorithm>
#include <array>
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

    /// Devices of one name are of one model. With a `mapping`, SDL knows it as a game controller.
    SDL_Joystick* plug_in(SDL_JoystickType type, Uint16 hats, const char* name = "Device",
                          const std::string& mapping = "") {
        const SDL_VirtualJoystickDesc model{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                            .type = static_cast<Uint16>(type),
                                            .naxes = 4,
                                            .nbuttons = 15,
                                            .nhats = hats,
                                            .name = name};
        const int device = SDL_JoystickAttachVirtualEx(&model);
        if (!mapping.empty()) {
            std::array<char, 33> guid{};
            SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(device), guid.data(), guid.size());
            // SDL's own mappings leave out the checksum of the name, too.
            std::fill_n(&guid[4], 4, '0');
            REQUIRE(SDL_GameControllerAddMapping((guid.data() + (",Mapped," + mapping)).c_str()) >= 0);
        }
        REQUIRE(pumped<PadConnectionEvent>().size() == 1);
        return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    }

    int side_of_a_step_on(SDL_Joystick* mat) {
        SDL_JoystickSetVirtualButton(mat, 0, 1);
        const int side = pumped<PadEvent>().at(0).side;
        SDL_JoystickSetVirtualButton(mat, 0, 0);
        CHECK(pumped<PadEvent>().at(0).side == side);
        return side;
    }
};

} // namespace

TEST_CASE_FIXTURE(Desk, "a key is stamped when it is pumped") {
    push({.key = {
              .type = SDL_KEYDOWN, .repeat = 1, .keysym = {.scancode = SDL_SCANCODE_F11, .mod = KMOD_RALT}}});
    const auto before = HostClock::now();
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

TEST_CASE_FIXTURE(Desk, "a mat with a mapping keeps its names, and gives all else by number") {
    SDL_Joystick* mat = plug_in(SDL_JOYSTICK_TYPE_DANCE_PAD, 1, "Mat", "a:b0,misc1:b1,lefty:a1,rightx:a2,");
    for (const int button : {0, 1, 12}) {
        SDL_JoystickSetVirtualButton(mat, button, 1);
    }
    CHECK(pad_changes() == "+Pad 2+Pad 13+Pad A");
    SDL_JoystickSetVirtualHat(mat, 0, SDL_HAT_LEFT | SDL_HAT_RIGHT);
    CHECK(pad_changes() == "+Pad Left+Pad Right");
    SDL_JoystickSetVirtualAxis(mat, 1, -30000);
    SDL_JoystickSetVirtualAxis(mat, 2, 30000);
    CHECK(pad_changes() == "+Pad Stick Up+Pad Axis 3+");
}

TEST_CASE_FIXTURE(Desk, "a mat jumps on two panels that its mapping folds into one axis") {
    SDL_Joystick* mat = plug_in(SDL_JOYSTICK_TYPE_DANCE_PAD, 0, "Folded", "a:b0,-leftx:b4,+leftx:b5,");
    SDL_JoystickSetVirtualButton(mat, 4, 1);
    SDL_JoystickSetVirtualButton(mat, 5, 1);
    CHECK(pad_changes() == "+Pad Stick Left+Pad Stick Right");
    SDL_JoystickSetVirtualButton(mat, 5, 0);
    CHECK(pad_changes() == "-Pad Stick Right");
}

TEST_CASE_FIXTURE(Desk, "a mat's panel that sends a direction too gives its button first, as a spare") {
    SDL_Joystick* mat = plug_in(SDL_JOYSTICK_TYPE_DANCE_PAD, 0);
    SDL_JoystickSetVirtualAxis(mat, 0, -30000);
    SDL_JoystickSetVirtualButton(mat, 12, 1);
    const auto events = pumped<PadEvent>();
    REQUIRE(events.size() == 2);
    CHECK((events[0].button == numbered_pad_button(12) && events[0].spare));
    CHECK((events[1].button == PadButton::stick_left && !events[1].spare));
}

TEST_CASE_FIXTURE(Desk, "two mats of one model are a pair, whatever else is plugged in and used") {
    for (int other = 0; other < 8; ++other) {
        side_of_a_step_on(plug_in(SDL_JOYSTICK_TYPE_FLIGHT_STICK, 0, "Stick"));
    }
    SDL_Joystick* left = plug_in(SDL_JOYSTICK_TYPE_DANCE_PAD, 0, "Twin");
    side_of_a_step_on(plug_in(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 0));
    SDL_Joystick* right = plug_in(SDL_JOYSTICK_TYPE_DANCE_PAD, 0, "Twin");
    CHECK(side_of_a_step_on(right) == 1);
    CHECK(side_of_a_step_on(left) == 0);
}

TEST_CASE_FIXTURE(Desk, "two unlike mats are a pair once both have been stepped on") {
    plug_in(SDL_JOYSTICK_TYPE_FLIGHT_STICK, 0, "Stick");
    SDL_Joystick* left = plug_in(SDL_JOYSTICK_TYPE_DANCE_PAD, 0, "Soft");
    SDL_Joystick* right = plug_in(SDL_JOYSTICK_TYPE_DANCE_PAD, 0, "Metal");
    CHECK(side_of_a_step_on(right) == 1);
    CHECK(side_of_a_step_on(left) == 0);
    CHECK(side_of_a_step_on(right) == 1);
}

TEST_CASE_FIXTURE(Desk, "a pad's buttons go by their place, not by the letters on them") {
    SDL_Joystick* pad = plug_in(SDL_JOYSTICK_TYPE_UNKNOWN, 0, "Lettered",
                                "a:b0,b:b1,hint:!SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,");
    SDL_JoystickSetVirtualButton(pad, 0, 1);
    CHECK(pad_changes() == "+Pad A");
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
    CHECK(pad_button_from_name("Pad Axis 3-") == numbered_pad_axis(2, false));
    CHECK_FALSE(pad_button_from_name("Pad 65"));
}

} // namespace tutti::engine
