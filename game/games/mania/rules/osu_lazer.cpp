// osu!lazer: a hold's head and tail are two notes, and a note gives way when the next is due.

#include "game/games/mania/rules/lane_referee.h"
#include "game/games/mania/rules/note_counts.h"
#include "game/games/mania/rules/osu_common.h"
#include "game/games/mania/rules/versions.h"
#include "game/play/judging/heads.h"

namespace tutti::games::mania {
namespace {

using namespace play;

constexpr double tail_leniency = 1.5;

class LazerReferee final : public LaneReferee {
public:
    LazerReferee(Court& court, const WholeWindows& windows)
        : LaneReferee(court, windows, windows.widened(tail_leniency).reach(Verdict::tier5)),
          tails_(windows.widened(tail_leniency)) {}

    void press(int lane) override {
        Waiting* head = next_head(lane);
        while (head != nullptr && has_given_way(*head)) {
            expire(*head);
            head = next_head(lane);
        }
        std::optional<Hold>& hold = hold_in(lane);
        if (hold && !hold->pressed_at) {
            if (head == nullptr) {
                hold->pressed_at = court().now;
            } else {
                end_hold(lane, Verdict::miss);
            }
        }
        if (head != nullptr) {
            const SongTime offset = court().now - head->note.time;
            judge(*head, windows().grade(offset), offset);
        }
    }

    void expire(Waiting& head) override { judge(head, Verdict::miss, std::nullopt); }

private:
    /// Notes of one time do not give way to each other, or a stack could not be played.
    bool has_given_way(const Waiting& head) const {
        const Waiting* next = court().waiting.after(head);
        return next != nullptr && next->note.time > head.note.time && next->note.time <= court().now;
    }

    void judge(Waiting& head, Verdict verdict, std::optional<SongTime> offset) {
        judge_head(court(), head, verdict, offset);
        if (head.note.hold) {
            begin_hold(head, offset.has_value(), verdict == Verdict::miss);
        } else if (verdict == Verdict::miss) {
            court().bury(head.index, head.note);
        }
    }

    std::optional<Verdict> grade_release(const Hold& hold, SongTime offset) const override {
        if (offset < -tails_.reach(Verdict::miss)) {
            return std::nullopt;
        }
        return std::max(tails_.grade(offset), hold.flawed ? Verdict::tier5 : Verdict::tier1);
    }

    Verdict grade_overdue(const Hold& /*hold*/) const override { return Verdict::miss; }

    WholeWindows tails_;
};

/// 15% of the million is for the combo, and the rest for accuracy.
class LazerScoring final : public OsuScoring {
public:
    explicit LazerScoring(const charts::Chart& chart)
        : OsuScoring(chart, 305, 0.5), total_(std::max<std::uint64_t>(NoteCounts(chart).heads_and_tails, 1)) {
        for (std::uint64_t combo = 1; combo <= std::min(total_, best_combo); ++combo) {
            best_combo_sum_ += combo_worth(Verdict::tier1, combo);
        }
        best_combo_sum_ += static_cast<double>(total_ - std::min(total_, best_combo)) *
                           combo_worth(Verdict::tier1, best_combo);
    }

private:
    /// A longer one earns no more.
    static constexpr std::uint64_t best_combo = 400;

    double combo_worth(Verdict verdict, std::uint64_t combo) const {
        return std::min(accuracy_of(verdict), 300) *
               std::log2(static_cast<double>(std::clamp<std::uint64_t>(combo, 2, best_combo))) / 2;
    }

    double score_after(Verdict verdict, const Tally& tally) override {
        combo_sum_ += combo_worth(verdict, tally.combo);
        const double progress = static_cast<double>(++judged_) / static_cast<double>(total_);
        return 150'000 * combo_sum_ / best_combo_sum_ +
               850'000 * std::pow(tally.accuracy, 2 + 2 * tally.accuracy) * progress;
    }

    std::uint64_t total_;
    std::uint64_t judged_ = 0;
    double combo_sum_ = 0;
    double best_combo_sum_ = 0;
};

} // namespace

Judging osu_lazer(const charts::Chart& chart, Rate rate, RuleMods mods) {
    const double above_middle = (overall_difficulty(chart) - 5) / 5;
    const double perfect_ms = 19.4 - above_middle * (above_middle < 0 ? 22.4 - 19.4 : 19.4 - 13.9);
    const WholeWindows windows = osu_windows(chart, perfect_ms, rate, mods);
    return {refereed_rules<LazerReferee>(rate, windows, windows.reach(Verdict::tier5)),
            std::make_unique<LazerScoring>(chart)};
}

} // namespace tutti::games::mania
