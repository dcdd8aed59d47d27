#pragma once

#include "game/games/mania/rules/whole_windows.h"
#include "game/play/judging/referee.h"

namespace tutti::games::mania {

/// What the three rule sets' referees share: a lane plays its notes in order, and has one hold in play.
class LaneReferee : public play::Referee {
public:
    void release(int lane) final;
    /// Lets a mine pass.
    void cross(play::Waiting& head) override;

    SongTime next_deadline() const final { return next_deadline_; }
    void pass() final;
    bool empty() const final { return next_deadline_ == play::forever; }
    void describe(play::Snapshot& snapshot) const final;

protected:
    /// A hold whose head is behind it.
    struct Hold {
        charts::Note note;
        charts::NoteIndex index = 0;
        int lane = 0;
        /// The press that has hold of it, while one does.
        std::optional<SongTime> pressed_at;
        /// It was dropped, or its head was missed.
        bool flawed = false;
        SongTime held_until = play::never;
    };

    /// A hold runs out `hold_reach` after its end.
    LaneReferee(play::Court& court, const WholeWindows& windows, SongTime hold_reach);

    /// The verdict of a held hold that is let go `offset` after its end. Nothing if that only drops it.
    virtual std::optional<play::Verdict> grade_release(const Hold& hold, SongTime offset) const = 0;
    /// The verdict of a hold that has run out.
    virtual play::Verdict grade_overdue(const Hold& hold) const = 0;

    /// The lane's earliest unjudged note, if it is inside the window of a miss or past it.
    play::Waiting* next_head(int lane);
    std::optional<Hold>& hold_in(int lane) { return holds_[static_cast<std::size_t>(lane)]; }
    /// Puts a hold in play, after its head has been closed.
    void begin_hold(const play::Waiting& head, bool pressed, bool flawed);
    /// Gives the lane's hold its verdict. `offset` is that of the release, if there was one.
    void end_hold(int lane, play::Verdict verdict, std::optional<SongTime> offset = std::nullopt);
    /// A judgement of the note, now.
    play::Judgement judgement_of(const charts::Note& note, play::NotePart part, play::Verdict verdict,
                                 std::optional<SongTime> offset = std::nullopt) const;

    play::Court& court() const { return court_; }
    const WholeWindows& windows() const { return windows_; }

private:
    void judge_end(const Hold& hold, play::Verdict verdict, std::optional<SongTime> offset);
    void find_next_deadline();

    play::Court& court_;
    WholeWindows windows_;
    SongTime hold_reach_;
    std::vector<std::optional<Hold>> holds_;
    SongTime next_deadline_ = play::forever;
};

/// Rules that a `Referee` made from the windows judges.
template <typename Referee>
play::Rules refereed_rules(play::Rate rate, const WholeWindows& windows, SongTime miss_after) {
    return {
        .rate = rate,
        .tap = windows.tiers(),
        .miss_after = miss_after,
        .make_referee = [windows](play::Court& court) { return std::make_unique<Referee>(court, windows); }};
}

} // namespace tutti::games::mania
