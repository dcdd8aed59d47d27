#include "game/play/lanes/contacts.h"

#include <cmath>

namespace tutti::play {
namespace {

float distance_to(LaneSpan span, float lane) {
    return std::max({span.left - lane, lane - span.right, 0.0F});
}

} // namespace

bool in_box(TouchPoint point, LaneSpan span, const HitBox& box) {
    return box.contains(distance_to(span, point.lane), point.height);
}

Contacts::Contacts(const LaneMap& lanes, float spread, Rate rate)
    : lanes_(lanes), screen_(spread, lanes.count()), longest_stroke_(rate.song_time(100)) {
    for (int lane = 0; lane < lanes.count(); ++lane) {
        contacts_[max_fingers + lane] = {
            .is_key = true, .lane = lane, .point = {static_cast<float>(lane), 0}};
    }
}

Contact* Contacts::finger_of(const Input& input) {
    const bool is_valid = input.kind != InputKind::pause && input.id >= 0 && input.id < max_fingers &&
                          std::isfinite(input.point.lane) && std::isfinite(input.point.height);
    return is_valid ? &contacts_[input.id] : nullptr;
}

void Contacts::lift(Contact& contact, SongTime time) {
    contact.down = false;
    if (contact.lane != no_lane && --zones_[contact.lane].contacts == 0) {
        zones_[contact.lane].released_at = time;
    }
}

void Contacts::land(Contact& finger, TouchPoint point, SongTime time) {
    finger.point = point;
    finger.lane = zone_at(point);
    finger.stroke.begin(point, screen_.place(point), time);
    put_down(finger, time);
}

void Contacts::move(Contact& finger, TouchPoint point, SongTime time) {
    finger.point = point;
    finger.stroke.extend(point, screen_.place(point), time, longest_stroke_);
    if (const int lane = zone_at(point); lane != finger.lane) {
        lift(finger, time);
        finger.lane = lane;
        put_down(finger, time);
    }
}

int Contacts::zone_at(TouchPoint point) const {
    const bool is_on_a_lane = std::abs(point.lane - lanes_.within_keys(point.lane)) <= 0.5F;
    return is_on_a_lane ? lanes_.home(point.lane) : no_lane;
}

bool Contacts::key_serves(const Contact& key, LaneSpan span) const {
    return distance_to({lanes_.within_keys(span.left), lanes_.within_keys(span.right)}, key.point.lane) < 1;
}

bool Contacts::touches(const Contact& contact, float lane, const HitBox& box) const {
    return in_box(contact.point, {lane, lane}, box) || (contact.is_key && key_serves(contact, {lane, lane}));
}

void Contacts::describe(Snapshot& snapshot) const {
    for (int lane = 0; lane < lanes_.count(); ++lane) {
        LaneState& state = snapshot.lanes[0][lane];
        state.down = is_down(lane);
        state.pressed_at = zones_[lane].pressed_at;
        state.released_at = zones_[lane].released_at;
    }
}

} // namespace tutti::play
