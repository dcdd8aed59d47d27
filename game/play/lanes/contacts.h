#pragma once

#include "game/play/lanes/lane_map.h"
#include "game/play/lanes/stroke.h"
#include "game/play/rules/rules.h"
#include "game/play/snapshot.h"

namespace tutti::play {

inline constexpr int no_lane = -1;

/// A key or a finger. A key is a finger at the centre of its lane.
struct Contact {
    bool is_key = false;
    bool down = false;
    /// The lane whose zone it is in.
    int lane = no_lane;
    TouchPoint point;
    Stroke stroke;
};

/// The lanes that a note or node covers, as the player sees them.
struct LaneSpan {
    float left = 0;
    float right = 0;
};

/// The state of every key and finger, and of the lanes under them.
class Contacts {
public:
    Contacts(const LaneMap& lanes, float spread, Rate rate);

    /// The key or finger that an input is about; null if there is none such, or its place is no number.
    Contact* source_of(const Input& input) {
        if (input.kind == InputKind::key_down || input.kind == InputKind::key_up) {
            return input.id >= 0 && input.id < lanes_.count() ? &contacts_[max_fingers + input.id] : nullptr;
        }
        return finger_of(input);
    }

    /// A key that is down may go down again: that is another press.
    void put_down(Contact& contact, SongTime time) {
        if (contact.lane != no_lane) {
            zones_[contact.lane].contacts += contact.down ? 0 : 1;
            zones_[contact.lane].pressed_at = time;
        }
        contact.down = true;
    }
    void lift(Contact& contact, SongTime time);
    void land(Contact& finger, TouchPoint point, SongTime time);
    void move(Contact& finger, TouchPoint point, SongTime time);

    int zone_at(TouchPoint point) const;
    bool is_down(int lane) const { return zones_[lane].contacts > 0; }
    SongTime released_at(int lane) const { return zones_[lane].released_at; }
    std::span<const Contact> all() const { return std::span(contacts_).first(max_fingers + lanes_.count()); }
    /// From 0 to `max_fingers`.
    std::size_t number_of(const Contact& finger) const {
        return static_cast<std::size_t>(&finger - contacts_.data());
    }
    const ScreenShape& screen() const { return screen_; }
    /// How long a flick may take.
    SongTime longest_stroke() const { return longest_stroke_; }

    /// Whether a key is the lane's own, or a neighbour of a lane that lies between two.
    bool key_serves(const Contact& key, LaneSpan span) const;
    /// Whether a key or finger is in the hit box of a lane.
    bool touches(const Contact& contact, float lane, const HitBox& box) const;

    void describe(Snapshot& snapshot) const;

private:
    struct Zone {
        int contacts = 0;
        SongTime pressed_at = never;
        SongTime released_at = never;
    };

    Contact* finger_of(const Input& input);

    LaneMap lanes_;
    ScreenShape screen_;
    SongTime longest_stroke_;
    /// Fingers, then keys.
    std::array<Contact, max_fingers + charts::limits::lanes> contacts_{};
    std::array<Zone, charts::limits::lanes> zones_{};
};

/// Whether a place is in the hit box of some lanes.
bool in_box(TouchPoint point, LaneSpan span, const HitBox& box);

} // namespace tutti::play
