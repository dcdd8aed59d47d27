// Ensemble Stars!! Music.

#include "game/games/ensemble/rules.h"

#include "game/play/rules/idol.h"

#include <cmath>
#include <numbers>

namespace tutti::games::ensemble {
namespace {

using namespace play;

Rules ensemble_rules(int lanes, Rate rate) {
    // The game measures strokes in eightieths of the radius of its ring, whose lanes span a third of a turn.
    const float unit = static_cast<float>(lanes - 1) / (2 * std::numbers::pi_v<float> / 3) / 80;
    const Windows tap(rate, {50, 85, 120, 170});
    const Windows gentle_flick(rate, {{-100, 75}, {-100, 110}, {-100, 155}, {-100, 170}});
    const FlickRules flick{.windows = Windows(rate, {{-100, 75}, {-170, 110}, {-240, 155}, {-340, 170}}),
                           .stroke_windows = gentle_flick,
                           .any_way_distance = 2 * unit,
                           .directional_distance = 2 * unit,
                           .bold_distance = 10 * unit};
    const NodeWindows nodes{.knot = tap,
                            .knot_lifted = Windows(rate, {50, 85, 120}),
                            .flick = gentle_flick,
                            .flick_by_key = gentle_flick};
    constexpr float under_099 = 0.99F - 2 * HitBox::slack;
    return {.rate = rate,
            .tap = tap,
            .miss_after = tap.late_reach(),
            .surface = SurfaceRules{.box = {.across = under_099},
                                    .flick = flick,
                                    .slide = {.straight = nodes, .sliding = nodes}}};
}

/// Halves go to the even neighbour.
std::int64_t rounded_quotient(std::int64_t numerator, std::int64_t denominator) {
    return std::llrint(static_cast<double>(numerator) / static_cast<double>(denominator));
}

/// Weights are kept in halves and factors in tenths, so that sums are exact.
class EnsembleScoring final : public Scoring {
public:
    EnsembleScoring(const charts::Chart& chart, const SlideRules& rules) : chart_(chart) {
        for_each_point(chart, rules, [this](const Judgement& point) {
            ++full_combo_;
            score_weight_ += is_finale(point) ? earned_finale_weight : weight_of(point);
            voltage_weight_ += weight_of(point);
            gauge_weight_ += fills_gauge(point) ? weight_of(point) : 0;
            if (point.skill) {
                skill_times_.push_back(point.due);
            }
        });
        std::ranges::sort(skill_times_);
    }

    void start(Scoreboard& board) override {
        const std::int64_t percent = chart_.tier < charts::Tier::hard    ? 100
                                     : chart_.tier == charts::Tier::hard ? 110
                                                                         : 120;
        board.extras().rank_scores = {600 * percent, 2'000 * percent, 3'600 * percent, 6'000 * percent};
        board.show_as_life(voltage_);
    }

    void score(const Judgement& judgement, Scoreboard& board) override {
        const bool is_good = judgement.verdict <= Verdict::tier3;
        board.count(judgement.verdict);
        board.add_accuracy(factor_tenths[judgement.verdict], factor_tenths[Verdict::tier1]);
        board.continue_combo_if(is_good);
        board.add_points(points(judgement, board.tally().combo));
        voltage_ = std::clamp(voltage_ + voltage_change(judgement), 0.0, 1.0);
        board.show_as_life(voltage_);
        if (!is_good) {
            return;
        }
        Extras& extras = board.extras();
        if (fills_gauge(judgement)) {
            gauge_ += gauge_gain_tenths * factor_tenths[judgement.verdict] * weight_of(judgement);
            extras.ensemble_gauge =
                std::min(1.0, static_cast<double>(gauge_) / static_cast<double>(full_gauge()));
        }
        extras.ensemble_succeeded |= is_finale(judgement) && gauge_is_full();
        if (judgement.skill) {
            const auto earlier_skills =
                std::ranges::lower_bound(skill_times_, judgement.due) - skill_times_.begin();
            skill_.start(judgement.time, static_cast<int>(earlier_skills) + 1, extras);
        }
    }

private:
    static constexpr std::int64_t power = 720'000;
    static constexpr ByVerdict factor_tenths{{10, 8, 5, 0}};
    static constexpr int note_weight = 2;
    static constexpr int knot_weight = 1;
    static constexpr int earned_finale_weight = 10 * note_weight;
    static constexpr int finale_voltage_weight = 5 * note_weight;
    static constexpr int skill_tenths = 4;
    static constexpr std::int64_t gauge_gain_tenths = 13;
    /// A combo above each of these shares of the full combo adds two tenths.
    static constexpr std::array<std::uint64_t, 5> combo_percents{10, 20, 40, 70, 90};

    static bool is_finale(const Judgement& point) { return point.note.kind == charts::NoteKind::ensemble; }

    static int weight_of(const Judgement& point) {
        return point.part == NotePart::head || point.flick ? note_weight : knot_weight;
    }

    bool fills_gauge(const Judgement& point) const {
        return chart_.ensemble && point.due >= chart_.ensemble->start && point.due < chart_.ensemble->note;
    }

    std::int64_t full_gauge() const { return gauge_weight_ * 10 * 10; }
    bool gauge_is_full() const { return gauge_ > 0 && gauge_ >= full_gauge(); }

    std::int64_t points(const Judgement& judgement, std::uint64_t combo) const {
        const auto steps = std::ranges::count_if(
            combo_percents, [&](std::uint64_t percent) { return combo * 100 > percent * full_combo_; });
        const std::int64_t bonus_tenths = 10 + 2 * steps + (skill_.raises(judgement.time) ? skill_tenths : 0);
        const int weight =
            is_finale(judgement) && gauge_is_full() ? earned_finale_weight : weight_of(judgement);
        const std::int64_t base = rounded_quotient(2 * power * note_weight, score_weight_);
        return rounded_quotient(base * bonus_tenths * weight * factor_tenths[judgement.verdict],
                                std::int64_t{10} * note_weight * 10);
    }

    double voltage_change(const Judgement& judgement) const {
        if (judgement.verdict > Verdict::tier3) {
            return is_finale(judgement) ? 0 : -0.05 * weight_of(judgement) / note_weight;
        }
        const int weight = is_finale(judgement) ? finale_voltage_weight : weight_of(judgement);
        return 1.2 * factor_tenths[judgement.verdict] / 10 * weight / static_cast<double>(voltage_weight_);
    }

    const charts::Chart& chart_;
    std::uint64_t full_combo_ = 0;
    std::int64_t score_weight_ = 0;
    std::int64_t voltage_weight_ = 0;
    std::int64_t gauge_weight_ = 0;
    std::vector<SongTime> skill_times_;
    Skill skill_;
    std::int64_t gauge_ = 0;
    double voltage_ = 0.2;
};

Judging ensemble_1(const charts::Chart& chart, Rate rate, RuleMods /*mods*/) {
    Judging judging{ensemble_rules(chart.lanes.count, rate)};
    judging.scoring = std::make_unique<EnsembleScoring>(chart, judging.rules.surface->slide);
    return judging;
}

constexpr std::array ensemble_versions{&ensemble_1};

} // namespace

constinit const std::array<RuleSet, 1> rule_sets{{
    {.name = "ensemble",
     .title = "Ensemble",
     .verdicts = idol_verdicts,
     .versions = ensemble_versions,
     .scored_by = {.tier = true},
     .gauge = "VOLTAGE",
     .finale = "ensemble"},
}};

} // namespace tutti::games::ensemble
