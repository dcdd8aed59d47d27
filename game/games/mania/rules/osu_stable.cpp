// osu!stable: a hold is one note, judged by its head and its release together.

#include "game/games/mania/rules.h"
#include "game/games/mania/rules/lane_referee.h"
#include "game/games/mania/rules/note_counts.h"
#include "game/games/mania/rules/osu_common.h"
#include "game/games/mania/rules/versions.h"
#include "game/play/judging/heads.h"

#include <bit>

namespace tutti::games::mania {
namespace {

using namespace play;

/// A note expires at the very end of `ok`, before an input of that instant, so there is no late `meh`.
SongTime stable_expiry(const WholeWindows& windows) {
    return std::chrono::milliseconds(std::llround(windows.width(Verdict::tier4))) - SongTime(1);
}

class StableReferee final : public LaneReferee {
public:
    StableReferee(Court& court, const WholeWindows& windows)
        : LaneReferee(court, windows, stable_expiry(windows)) {
        locked_until_.fill(never);
    }

    void press(int lane) override {
        const SongTime now = court().now;
        std::optional<Hold>& hold = hold_in(lane);
        if (now < locked_until_[lane] && !hold) {
            return;
        }
        Waiting* head = next_head(lane);
        if (hold && !hold->pressed_at) {
            if (head == nullptr || now - hold->note.time <= windows().reach(Verdict::tier5)) {
                hold->pressed_at = now;
                return;
            }
            end_hold(lane, Verdict::miss);
        }
        if (head != nullptr) {
            hit(*head);
        }
    }

    void expire(Waiting& head) override {
        if (head.note.hold) {
            court().waiting.close(head);
            begin_hold(head, false, false);
        } else {
            expire_head(court(), head);
        }
    }

private:
    void hit(Waiting& head) {
        const SongTime offset = court().now - head.note.time;
        const Verdict verdict = windows().grade(offset);
        locked_until_[head.lane] = head.note.time;
        Judgement judgement = judgement_of(head.note, NotePart::head, verdict, offset);
        judgement.scored = !head.note.hold || verdict == Verdict::miss;
        court().waiting.close(head);
        court().gameplay.record(judgement, head.lane);
        if (!judgement.scored) {
            begin_hold(head, true, false);
        } else if (verdict == Verdict::miss) {
            court().bury(head.index, head.note);
        }
    }

    std::optional<Verdict> grade_release(const Hold& hold, SongTime offset) const override {
        if (offset < -windows().reach(Verdict::tier5)) {
            return std::nullopt;
        }
        return grade_hold(hold, static_cast<double>(error_ms(offset)));
    }

    Verdict grade_overdue(const Hold& hold) const override {
        return hold.pressed_at ? grade_hold(hold, windows().width(Verdict::tier5)) : Verdict::miss;
    }

    Verdict grade_hold(const Hold& hold, double tail_ms) const {
        using enum Verdict;
        constexpr std::array<std::pair<Verdict, double>, 4> leniencies{
            {{tier1, 1.2}, {tier2, 1.1}, {tier3, 1}, {tier4, 1}}};
        const auto head_ms =
            static_cast<double>(error_ms(hold.pressed_at.value_or(forever) - hold.note.time));
        for (const auto& [tier, leniency] : leniencies) {
            const double width = windows().width(tier) * leniency;
            if (head_ms <= width && head_ms + tail_ms <= 2 * width) {
                return hold.flawed ? std::max(tier, tier3) : tier;
            }
        }
        return tier5;
    }

    /// The time of the lane's last note that was pressed. No earlier press counts.
    std::array<SongTime, charts::limits::lanes> locked_until_{};
};

/// Half of the million is for the verdicts, and half for a bonus that good ones build up.
class StableScoring final : public OsuScoring {
public:
    StableScoring(const charts::Chart& chart, RuleMods mods)
        : OsuScoring(chart, 300, 1),
          per_note_(500'000.0 / static_cast<double>(std::max<std::uint64_t>(NoteCounts(chart).heads, 1)) /
                    (1 << std::popcount(mods & (easy | half_time | no_fail)))) {}

private:
    double score_after(Verdict verdict, const Tally& /*tally*/) override {
        constexpr ByVerdict values{{320, 300, 200, 100, 50, 0}};
        constexpr ByVerdict bonus_values{{32, 32, 16, 8, 4, 0}};
        constexpr ByVerdict bonus_steps{{2, 1, -8, -24, -44, -100}};
        bonus_ = std::clamp(bonus_ + bonus_steps[verdict], 0, 100);
        earned_ += values[verdict] + bonus_values[verdict] * std::sqrt(bonus_);
        return per_note_ * earned_ / values[Verdict::tier1];
    }

    double per_note_;
    int bonus_ = 100;
    double earned_ = 0;
};

} // namespace

Judging osu_stable(const charts::Chart& chart, Rate rate, RuleMods mods) {
    const WholeWindows windows = osu_windows(chart, 16, rate, mods);
    return {refereed_rules<StableReferee>(rate, windows, stable_expiry(windows)),
            std::make_unique<StableScoring>(chart, mods)};
}

} // namespace tutti::games::mania
