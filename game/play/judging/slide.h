#pragma once

#include "game/play/judging/court.h"

namespace tutti::play {

/// A hold with a path that is in play, and the one node of it that is being waited for.
class Slide {
public:
    Slide(Court& court, const SlideRules& rules, const Waiting& head);

    charts::NoteIndex index() const { return index_; }
    bool is_done() const { return ask_ == Ask::nothing; }

    /// Of the node being waited for.
    Ask ask() const { return ask_; }
    SongTime due() const { return node_.time; }
    float lane() const { return node_.lane; }
    charts::Direction direction() const { return node_.direction; }
    bool is_at_end() const { return next_ + 1 == path().size(); }
    const NodeWindows& windows() const;

    /// Where the ribbon crosses the line.
    float lane_at(SongTime time) const;
    /// Whether it may pass from key to key, as a hold that stays in its lane may not.
    bool changes_keys() const;

    /// The key or finger that carries it; null if none does.
    const Contact* carrier() const { return carrier_; }
    void carry(const Contact* contact);
    void hit_head(Verdict verdict, const Contact& contact);
    /// Its carrier has been lifted. What that costs is decided once every input of this instant is in.
    void let_go() { let_go_at_ = court_->now; }
    bool is_let_go() const { return let_go_at_ != forever; }

    /// The node's time has come and gone without a verdict.
    bool is_overdue() const { return overdue_; }
    SongTime deadline() const { return std::min(let_go_at_, node_deadline_); }
    /// Keeps waiting for the node until its windows close.
    void wait_longer();
    /// Goes on to the next node, and returns a slide that waits for nothing but the present one.
    Slide leave_node_behind();

    /// Gives the node the tier that the present time has in `windows`, or a miss, and goes on to the next.
    void judge(const Windows& windows, bool timed);
    void miss() { judge({}, false); }

    void describe(Snapshot& snapshot) const;

private:
    charts::Path path() const { return court_->chart.path_of(note_); }
    void wait_for(std::size_t node);

    Court* court_;
    const SlideRules* rules_;
    charts::Note note_;
    charts::NoteIndex index_;
    Verdict head_ = Verdict::miss;

    std::size_t next_ = 0;
    /// As the player sees it.
    charts::Node node_;
    Ask ask_ = Ask::nothing;
    SongTime node_deadline_{};
    bool overdue_ = false;
    bool left_behind_ = false;

    const Contact* carrier_ = nullptr;
    SongTime let_go_at_ = forever;
    SongTime held_until_ = never;
};

} // namespace tutti::play
