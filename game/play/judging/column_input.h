#pragma once

#include "game/play/judging/court.h"

namespace tutti::play {

/// Where lanes are columns, a finger is the key of the lane that it is in. Turns an input into calls of
/// `keys.press(lane, was_down)` and `keys.lift(lane)`.
template <typename Keys>
void feed_columns(Court& court, const Input& input, Contact& contact, Keys& keys) {
    Contacts& contacts = court.contacts;
    const auto lift = [&] {
        if (contact.down) {
            contacts.lift(contact, court.now);
            if (contact.lane != no_lane) {
                keys.lift(contact.lane);
            }
        }
    };
    // A finger that comes from another zone releases that one first.
    const auto land = [&] {
        lift();
        const int lane = contacts.zone_at(input.point);
        const bool was_down = lane != no_lane && contacts.is_down(lane);
        contacts.land(contact, input.point, court.now);
        if (lane != no_lane) {
            keys.press(lane, was_down);
        }
    };
    switch (input.kind) {
    case InputKind::key_down: {
        const bool was_down = contacts.is_down(contact.lane);
        contacts.put_down(contact, court.now);
        keys.press(contact.lane, was_down);
        break;
    }
    case InputKind::touch_down: land(); break;
    case InputKind::touch_move:
        if (contact.down && contacts.zone_at(input.point) != contact.lane) {
            land();
        }
        break;
    case InputKind::key_up:
    case InputKind::touch_up: lift(); break;
    case InputKind::pause: break;
    }
}

} // namespace tutti::play
