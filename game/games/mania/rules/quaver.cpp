// Quaver: a hold's head and tail are two notes, a dropped hold is lost, and there are mines.

#include "game/games/mania/rules/lane_referee.h"
#include "game/games/mania/rules/note_counts.h"
#include "game/games/mania/rules/versions.h"
#include "game/play/judging/heads.h"

#include <utility>

namespace tutti::games::mania {
namespace {

using namespace play;

constexpr WholeWindows::Widths quaver_widths{18, 43, 76, 106, 127, 164};

WholeWindows release_windows(Rate rate) {
    return {quaver_widths, 1.5 * rate.factor()};
}

class QuaverReferee final : public LaneReferee {
public:
    QuaverReferee(Court& court, const WholeWindows& windows)
        : LaneReferee(court, windows, release_windows(court.rules.rate).reach(Verdict::tier5)),
          releases_(release_windows(court.rules.rate)) {}

    void press(int lane) override {
        if (const std::optional<charts::Note> mine = std::exchange(mines_[lane], std::nullopt);
            mine && court().now <= mine->end() + court().rules.mine.late_reach()) {
            court().gameplay.record(judgement_of(*mine, NotePart::head, Verdict::mine), lane);
        }
        if (Waiting* head = next_head(lane)) {
            const SongTime offset = court().now - head->note.time;
            judge(*head, windows().grade(offset), offset);
        }
    }

    void cross(Waiting& head) override {
        if (head.queue != Queue::mines) {
            return;
        }
        const Contacts& contacts = court().contacts;
        std::optional<charts::Note>& live = mines_[head.lane];
        if (contacts.is_down(head.lane) ||
            court().now - contacts.released_at(head.lane) <= court().rules.mine.early_reach()) {
            judge_head(court(), head, Verdict::mine, std::nullopt);
            return;
        }
        if (!live || live->end() < head.note.end()) {
            live = head.note;
        }
        LaneReferee::cross(head);
    }

    void expire(Waiting& head) override { judge(head, Verdict::miss, std::nullopt); }

private:
    void judge(Waiting& head, Verdict verdict, std::optional<SongTime> offset) {
        judge_head(court(), head, verdict, offset);
        if (verdict == Verdict::miss) {
            court().bury(head.index, head.note);
        }
        if (head.note.hold && verdict == Verdict::miss) {
            court().gameplay.record(judgement_of(head.note, NotePart::end, Verdict::miss), head.lane);
        } else if (head.note.hold) {
            begin_hold(head, true, false);
        }
    }

    std::optional<Verdict> grade_release(const Hold& /*hold*/, SongTime offset) const override {
        const Verdict verdict = releases_.grade(offset);
        return verdict == Verdict::tier5 ? Verdict::tier4 : verdict;
    }

    Verdict grade_overdue(const Hold& /*hold*/) const override { return Verdict::tier4; }

    WholeWindows releases_;
    /// Each lane's mine that has reached the line and not gone off.
    std::array<std::optional<charts::Note>, charts::limits::lanes> mines_{};
};

/// Each judgement earns points, and more from a counter that a steady play builds up.
class QuaverScoring final : public Scoring {
public:
    explicit QuaverScoring(const charts::Chart& chart) {
        int counter = 0;
        for (std::uint64_t left = NoteCounts(chart).heads_and_tails; left > 0; --left) {
            best_points_ += earn(Verdict::tier1, counter);
        }
    }

    void start(Scoreboard& board) override { board.start_life_full(1000); }

    void score(const Judgement& judgement, Scoreboard& board) override {
        constexpr ByVerdict accuracy_in_quarters{{400, 393, 260, 100, -400, -200}};
        constexpr ByVerdict life_in_thousandths{{5, 4, 2, -30, -45, -60}};
        constexpr std::int64_t best_score = 1'000'000;
        // A mine costs what a miss does.
        const Verdict verdict = std::min(judgement.verdict, Verdict::miss);
        board.count(judgement.verdict);
        board.continue_combo_if(is_hit(verdict));
        board.add_accuracy(accuracy_in_quarters[verdict], accuracy_in_quarters[Verdict::tier1]);
        board.change_life(life_in_thousandths[verdict]);
        points_ = std::min(points_ + earn(verdict, counter_), best_points_);
        board.add_points(best_score * points_ / std::max<std::int64_t>(best_points_, 1) -
                         board.tally().score);
    }

private:
    static int earn(Verdict verdict, int& counter) {
        constexpr ByVerdict points{{100, 50, 25, 10, 5, 0}};
        constexpr ByVerdict steps{{1, 1, 1, -10, 1, -20}};
        counter = std::clamp(counter + steps[verdict], 0, 150);
        return points[verdict] + counter / 10 * 10;
    }

    int counter_ = 0;
    std::int64_t points_ = 0;
    std::int64_t best_points_ = 0;
};

} // namespace

Judging quaver(const charts::Chart& chart, Rate rate, RuleMods /*mods*/) {
    const WholeWindows windows(quaver_widths, rate.factor());
    Rules rules = refereed_rules<QuaverReferee>(rate, windows, windows.reach(Verdict::tier5));
    rules.mine = Windows(Rate(), {to_seconds(windows.reach(Verdict::tier1)) * 1000});
    return {std::move(rules), std::make_unique<QuaverScoring>(chart)};
}

} // namespace tutti::games::mania
