// Love Live! School idol festival.

#include "game/games/sif/rules.h"

#include "game/play/rules/idol.h"

namespace tutti::games::sif {
namespace {

using namespace play;

Rules sif_rules(Rate rate) {
    const Windows tap(rate, {32, 80, 128, 224});
    const NodeWindows end{.release = tap, .flick = tap, .flick_by_key = tap};
    return {.rate = rate,
            .tap = tap,
            .miss_after = rate.song_time(256),
            .surface = SurfaceRules{
                .box = {.across = 0.47F, .along = 0.84F, .elliptic = true},
                .swing = Windows(rate, {80, 128, 224}),
                // The game has no flicks, but a chart read for it may.
                .flick = touch_timed_flick(tap),
                .slide = {.straight = end, .sliding = end, .lifting_misses = true, .single_note = true}}};
}

class SifScoring final : public Scoring {
public:
    explicit SifScoring(const charts::Chart& chart) : chart_(chart) {}

    void start(Scoreboard& board) override {
        board.start_life_in_points(32);
        double plain_best = 0;
        for (charts::NoteStream notes(*chart_.notes); const charts::Note* note = notes.peek(); notes.pop()) {
            if (!note->fake && note->kind != charts::NoteKind::mine && chart_.lanes.is_human(note->side)) {
                plain_best += chart_.details_of(*note).swing ? note_points / 2 : note_points;
            }
        }
        board.extras().rank_scores = ranks_from(plain_best);
    }

    void score(const Judgement& judgement, Scoreboard& board) override {
        const charts::NoteDetails& details = chart_.details_of(judgement.note);
        const bool keeps_combo = judgement.verdict <= Verdict::tier2;
        board.change_life((details.star ? star_life : life)[judgement.verdict]);
        if (!judgement.scored) {
            if (!keeps_combo) {
                board.break_combo();
            }
            return;
        }
        const bool ends_hold = judgement.part == NotePart::end;
        const Verdict worse = ends_hold ? std::max(judgement.head, judgement.verdict) : judgement.verdict;
        board.count(worse);
        board.add_accuracy(factor_percent[worse], factor_percent[Verdict::tier1]);
        board.continue_combo_if(keeps_combo);
        board.add_points(points(judgement, details.swing, board.tally().combo));
    }

private:
    static constexpr int note_points = 1024;
    static constexpr ByVerdict factor_percent{{100, 88, 80, 40}};
    static constexpr ByVerdict life{{0, 0, 0, -1, 0, -2}};
    static constexpr ByVerdict star_life{{0, 0, -1, -2, 0, -4}};
    static constexpr std::array<std::uint64_t, 6> combo_steps{50, 100, 200, 400, 600, 800};
    static constexpr std::array<int, 7> combo_percent{100, 110, 115, 120, 125, 130, 135};

    static std::int64_t points(const Judgement& judgement, bool swing, std::uint64_t combo) {
        std::int64_t numerator = note_points;
        std::int64_t denominator = 1;
        const auto times_percent = [&](int percent) {
            numerator *= percent;
            denominator *= 100;
        };
        times_percent(factor_percent[judgement.verdict]);
        times_percent(combo_percent.at(steps_reached(combo_steps, combo)));
        if (swing) {
            times_percent(50);
        }
        if (judgement.part == NotePart::end) {
            times_percent(125);
            times_percent(factor_percent[judgement.head]);
        }
        return (numerator + denominator - 1) / denominator;
    }

    const charts::Chart& chart_;
};

Judging sif_1(const charts::Chart& chart, Rate rate, RuleMods /*mods*/) {
    return {sif_rules(rate), std::make_unique<SifScoring>(chart)};
}

constexpr std::array sif_versions{&sif_1};

} // namespace

constinit const std::array<RuleSet, 1> rule_sets{{
    {.name = "sif", .title = "SIF", .verdicts = idol_verdicts, .versions = sif_versions, .is_mode = true},
}};

} // namespace tutti::games::sif
