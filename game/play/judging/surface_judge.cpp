#include "game/play/judging/surface_judge.h"

#include "game/play/judging/best_of.h"
#include "game/play/judging/heads.h"

#include <cmath>
#include <tuple>

namespace tutti::play {
namespace {

bool is_flick(const Waiting& head) {
    return head.note.kind == charts::NoteKind::flick;
}

} // namespace

template <typename Predicate>
Waiting* SurfaceJudge::find_note(float lane, Predicate accepts) {
    // A lane may start with notes that are out of reach; looking past only a few keeps the cost constant.
    constexpr int deepest_look = 16;
    const Windows& tap = court_.rules.tap;
    return find_head(court_, std::max(tap.early_reach(), rules_.flick.windows.early_reach()), [&] {
        BestOf<Waiting, std::tuple<SongTime, bool, float>> best;
        for (int home = 0; home < court_.lanes.count(); ++home) {
            Waiting* head = court_.waiting.first_from(Queue::pressed, home, court_.now - tap.late_reach());
            for (int depth = 0; head != nullptr && depth < deepest_look;
                 ++depth, head = court_.waiting.after(*head)) {
                if (accepts(*head)) {
                    best.consider(*head, {head->note.time, home != court_.lanes.home(lane),
                                          std::abs(court_.lanes.seen(head->note.lane) - lane)});
                }
            }
        }
        return best.get();
    });
}

void SurfaceJudge::feed(const Input& input, Contact& contact) {
    switch (input.kind) {
    case InputKind::key_down:
        court_.contacts.put_down(contact, court_.now);
        press(contact);
        break;
    case InputKind::touch_down:
        lift(contact);
        court_.contacts.land(contact, input.point, court_.now);
        press(contact);
        break;
    case InputKind::touch_move: move(contact, input.point); break;
    case InputKind::touch_up:
        move(contact, input.point);
        lift(contact);
        break;
    case InputKind::key_up: lift(contact); break;
    case InputKind::pause: break;
    }
}

void SurfaceJudge::press(const Contact& contact) {
    Waiting* head = find_note(contact.point.lane, [&](const Waiting& candidate) {
        if (!windows_of(candidate).grade(court_.now - candidate.note.time)) {
            return false;
        }
        if (contact.is_key) {
            return court_.contacts.key_serves(contact, span_of(candidate));
        }
        const auto is_on_it = [&](const Claim& claim) {
            return claim.index == candidate.index && is_fresh(claim);
        };
        return in_box(contact.point, span_of(candidate), rules_.box) &&
               std::ranges::none_of(claims_, is_on_it);
    });
    const auto rival = head != nullptr ? std::optional(head->note.time) : std::nullopt;
    if (!slides_.take_press(contact, rival) && head != nullptr) {
        if (is_flick(*head) && !contact.is_key) {
            claims_[court_.contacts.number_of(contact)] = {head->index, court_.now,
                                                           court_.contacts.screen().place(contact.point)};
        } else {
            hit(*head, windows_of(*head), court_.now, contact);
        }
    }
    slides_.touch(contact);
}

void SurfaceJudge::move(Contact& finger, TouchPoint point) {
    if (!finger.down || point == finger.point) {
        return;
    }
    const TouchPoint from = finger.point;
    court_.contacts.move(finger, point, court_.now);
    slides_.touch(finger);
    if (!rules_.swing.empty()) {
        swing(finger, from);
    }
    const bool is_timed_at_touch = rules_.flick.stroke_windows.empty();
    if (!finger.stroke.is_spent() &&
        ((is_timed_at_touch && flick_claimed_note(finger)) || slides_.take_stroke(finger) ||
         (!is_timed_at_touch && flick_note_in_passing(finger)))) {
        finger.stroke.spend(court_.now);
    }
}

void SurfaceJudge::lift(Contact& contact) {
    if (!contact.down) {
        return;
    }
    court_.contacts.lift(contact, court_.now);
    slides_.lift(contact);
    if (!contact.is_key) {
        claims_[court_.contacts.number_of(contact)] = {};
    }
}

bool SurfaceJudge::flick_claimed_note(const Contact& finger) {
    const Claim& claim = claims_[court_.contacts.number_of(finger)];
    Waiting* head = is_fresh(claim) ? court_.waiting.find(claim.index) : nullptr;
    if (head == nullptr || surplus(*head, court_.contacts.screen().place(finger.point) - claim.place) < 0) {
        return false;
    }
    hit(*head, rules_.flick.windows, claim.landed_at, finger);
    return true;
}

bool SurfaceJudge::flick_note_in_passing(const Contact& finger) {
    const Stroke& stroke = finger.stroke;
    const auto windows_for = [&](const Waiting& head) -> const Windows& {
        const float boldness = rules_.flick.bold_distance - rules_.flick.directional_distance;
        return surplus(head, stroke.travel()) >= boldness ? rules_.flick.windows
                                                          : rules_.flick.stroke_windows;
    };
    Waiting* head = find_note(stroke.origin().lane, [&](const Waiting& candidate) {
        return is_flick(candidate) && surplus(candidate, stroke.travel()) >= 0 &&
               in_box(stroke.origin(), span_of(candidate), rules_.box) &&
               windows_for(candidate).grade(court_.now - candidate.note.time);
    });
    if (head != nullptr) {
        hit(*head, windows_for(*head), court_.now, finger);
    }
    return head != nullptr;
}

void SurfaceJudge::swing(const Contact& finger, TouchPoint from) {
    Waiting* head = find_note(finger.point.lane, [&](const Waiting& candidate) {
        return court_.chart.details_of(candidate.note).swing &&
               rules_.swing.grade(court_.now - candidate.note.time) &&
               in_box(finger.point, span_of(candidate), rules_.box) &&
               !in_box(from, span_of(candidate), rules_.box);
    });
    if (head != nullptr) {
        hit(*head, rules_.swing, court_.now, finger);
    }
}

/// `time` is the moment that the hit is timed at.
void SurfaceJudge::hit(Waiting& head, const Windows& windows, SongTime time, const Contact& contact) {
    const SongTime offset = time - head.note.time;
    const Verdict verdict = windows.grade(offset).value_or(Verdict::miss);
    judge_head(court_, head, verdict, offset);
    if (head.note.hold) {
        if (!court_.rules.holds_outlive_heads() || !court_.waiting.has_crossed(head)) {
            slides_.begin(head);
        }
        slides_.hit_head(head.index, verdict, contact);
    }
}

void SurfaceJudge::cross(const Waiting& head) {
    if (head.note.hold && court_.rules.holds_outlive_heads()) {
        slides_.begin(head);
    }
}

const Windows& SurfaceJudge::windows_of(const Waiting& head) const {
    if (is_flick(head)) {
        return rules_.flick.windows;
    }
    return court_.chart.details_of(head.note).swing && !rules_.swing.empty() ? rules_.swing
                                                                             : court_.rules.tap;
}

LaneSpan SurfaceJudge::span_of(const Waiting& head) const {
    const charts::NoteDetails& details = court_.chart.details_of(head.note);
    const charts::Direction direction = court_.lanes.seen(details.direction);
    const float lane = court_.lanes.seen(head.note.lane);
    const auto beyond = static_cast<float>(std::max(details.width - 1, 0));
    return {direction == charts::Direction::left ? lane - beyond : lane,
            direction == charts::Direction::right ? lane + beyond : lane};
}

float SurfaceJudge::surplus(const Waiting& head, ScreenVector travel) const {
    const charts::NoteDetails& details = court_.chart.details_of(head.note);
    const charts::Direction direction = court_.lanes.seen(details.direction);
    return travel.along(direction) + HitBox::slack - rules_.flick.distance_for(direction, details.width);
}

bool SurfaceJudge::is_fresh(const Claim& claim) const {
    return court_.now - claim.landed_at <= court_.contacts.longest_stroke();
}

} // namespace tutti::play
