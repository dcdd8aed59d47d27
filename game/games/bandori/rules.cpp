// BanG Dream! Girls Band Party.

#include "game/games/bandori/rules.h"

#include "game/play/rules/idol.h"

#include <cmath>

namespace tutti::games::bandori {
namespace {

using namespace play;

Rules bandori_rules(Rate rate) {
    const Windows tap(rate, {41.7, 91.7, 108.3, 125});
    const Windows knot(rate, {{0, 200}});
    const Windows long_end(rate, {57, 107, 128, 150});
    const NodeWindows straight{
        .knot = knot, .knot_lifted = knot, .release = long_end, .flick = long_end, .flick_by_key = long_end};
    const NodeWindows sliding{
        .knot = knot,
        .knot_lifted = knot,
        .release = Windows(rate, {{-41.7, 200}, {-91.7, 200}, {-108.3, 200}, {-125, 200}}),
        .flick = Windows(rate, {{0, 120}}),
        // A stroke lasts into its window; a key has only the one moment, so it may be early as a tap may.
        .flick_by_key = Windows(rate, {{-41.7, 120}, {-91.7, 120}, {-108.3, 120}, {-125, 120}})};
    constexpr float half_way_up_the_track = 2.02F;
    return {.rate = rate,
            .tap = tap,
            .miss_after = rate.song_time(216.7),
            .surface =
                SurfaceRules{.box = {.across = 1.175F, .along = half_way_up_the_track},
                             .flick = touch_timed_flick(tap),
                             .slide = {.straight = straight, .sliding = sliding, .lifting_misses = true}}};
}

class BandoriScoring final : public Scoring {
public:
    BandoriScoring(const charts::Chart& chart, const SlideRules& rules)
        : level_(chart.level > 0 ? std::min(chart.level, highest_level) : usual_level) {
        for_each_point(chart, rules, [this](const Judgement&) { ++full_combo_; });
    }

    void start(Scoreboard& board) override {
        board.start_life_in_points(1000);
        if (full_combo_ > 0) {
            board.extras().rank_scores =
                ranks_from(full_combo_ * static_cast<double>(points(Verdict::tier1, 0)));
        }
    }

    void score(const Judgement& judgement, Scoreboard& board) override {
        const Verdict verdict = judgement.verdict;
        board.count(verdict);
        board.add_accuracy(factor_tenths[verdict], factor_tenths[Verdict::tier1]);
        board.continue_combo_if(verdict <= Verdict::tier2);
        board.add_points(points(verdict, board.tally().combo) * (skill_.raises(judgement.time) ? 2 : 1));
        board.change_life(judgement.part == NotePart::knot && verdict == Verdict::miss ? missed_knot_life
                                                                                       : life[verdict]);
        if (judgement.skill && verdict <= Verdict::tier3) {
            skill_.start(judgement.time, board.extras().skill_number + 1, board.extras());
        }
    }

private:
    static constexpr double power = 300'000;
    static constexpr double usual_level = 25;
    static constexpr double highest_level = 1000;
    static constexpr ByVerdict factor_tenths{{11, 8, 5, 0}};
    static constexpr ByVerdict life{{0, 0, 0, -50, 0, -100}};
    static constexpr int missed_knot_life = -20;
    /// Each adds one percent.
    static constexpr std::array<std::uint64_t, 11> combo_steps{21,  51,  101, 151, 201, 251,
                                                               301, 401, 501, 601, 701};

    /// Whole numbers until the one division, so that rounding down loses no point.
    std::int64_t points(Verdict verdict, std::uint64_t combo) const {
        const double level_percent = 100 + (level_ - 5);
        const int combo_percent = 100 + steps_reached(combo_steps, combo);
        const double scaled = 3 * power * level_percent * factor_tenths[verdict] * combo_percent;
        return static_cast<std::int64_t>(std::floor(scaled / (full_combo_ * 100 * 10 * 100)));
    }

    double level_;
    double full_combo_ = 0;
    Skill skill_;
};

Judging bandori_1(const charts::Chart& chart, Rate rate, RuleMods /*mods*/) {
    Judging judging{bandori_rules(rate)};
    judging.scoring = std::make_unique<BandoriScoring>(chart, judging.rules.surface->slide);
    return judging;
}

constexpr std::array bandori_versions{&bandori_1};

} // namespace

constinit const std::array<RuleSet, 1> rule_sets{{
    {.name = "bandori",
     .title = "Bandori",
     .verdicts = idol_verdicts,
     .versions = bandori_versions,
     .scored_by = {.level = true},
     .is_mode = true},
}};

} // namespace tutti::games::bandori
