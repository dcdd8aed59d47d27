#pragma once

#include "game/play/judging/heads.h"
#include "game/play/judging/slides.h"

namespace tutti::play {

/// Judges inputs on a touch surface: a finger reaches the notes whose hit box it is in, and can flick.
class SurfaceJudge {
public:
    SurfaceJudge(Court& court, const SurfaceRules& rules)
        : court_(court), rules_(rules), slides_(court, rules) {}

    void feed(const Input& input, Contact& contact);
    /// A human's note has reached the line unjudged.
    void cross(const Waiting& head);
    void expire(Waiting& head) { expire_head(court_, head); }

    Slides& holds() { return slides_; }
    const Slides& holds() const { return slides_; }

private:
    /// A flick note that a finger has landed on, and has a moment to flick.
    struct Claim {
        charts::NoteIndex index = no_note;
        SongTime landed_at = never;
        ScreenVector place;
    };

    void press(const Contact& contact);
    void move(Contact& finger, TouchPoint point);
    void lift(Contact& contact);
    bool flick_claimed_note(const Contact& finger);
    bool flick_note_in_passing(const Contact& finger);
    void swing(const Contact& finger, TouchPoint from);
    void hit(Waiting& head, const Windows& windows, SongTime time, const Contact& contact);

    /// The earliest note that `accepts` takes; of several, the nearest to `lane`.
    template <typename Predicate>
    Waiting* find_note(float lane, Predicate accepts);
    const Windows& windows_of(const Waiting& head) const;
    LaneSpan span_of(const Waiting& head) const;
    /// How much further than it must a movement goes in a flick note's direction.
    float surplus(const Waiting& head, ScreenVector travel) const;
    bool is_fresh(const Claim& claim) const;

    Court& court_;
    const SurfaceRules& rules_;
    Slides slides_;
    std::array<Claim, max_fingers> claims_{};
};

} // namespace tutti::play
