#pragma once

#include "game/play/judging/slide.h"

namespace tutti::play {

/// Judges the knots, flicks and releases of holds that follow a path.
class Slides {
public:
    /// Holds that are followed at once. Those past it are missed, which bounds the cost of an input.
    static constexpr std::size_t capacity = 256;

    Slides(Court& court, const SurfaceRules& rules);

    void begin(const Waiting& head);
    void hit_head(charts::NoteIndex index, Verdict verdict, const Contact& contact);

    /// Offers a press to the holds, and returns whether one took it. `rival` is the time of the note that
    /// would get it otherwise.
    bool take_press(const Contact& contact, std::optional<SongTime> rival);
    /// Offers a finger's stroke to the flicks on holds, and returns whether one took it.
    bool take_stroke(const Contact& finger);
    /// A key or finger has arrived somewhere: it catches the knots there whose time has come.
    void touch(const Contact& contact);
    void lift(const Contact& contact);

    SongTime next_deadline() const { return next_deadline_; }
    /// Passes the deadlines that are due now.
    void pass();
    bool empty() const { return slides_.empty(); }
    void describe(Snapshot& snapshot) const;

private:
    bool take_key(const Contact& key, std::optional<SongTime> rival);
    bool take_finger(const Contact& finger);
    const Windows* windows_for_lift(const Slide& slide, const Contact& contact) const;
    const Contact* contact_on_node(const Slide& slide) const;
    const Contact* nearest_key(const Slide& slide) const;
    void pass_deadline(Slide& slide);
    void settle_letting_go(Slide& slide);
    void tidy();

    Court& court_;
    const SurfaceRules& rules_;
    /// Never outgrows its capacity, so references stay valid while it is added to.
    std::vector<Slide> slides_;
    SongTime next_deadline_ = forever;
};

} // namespace tutti::play
