#include "game/games/mania/rules/osu_common.h"

#include "game/games/mania/rules.h"

namespace tutti::games::mania {
namespace {

using namespace play;

constexpr int full_osu_life = 1'000'000;
/// For a chart that gives neither of osu!'s two figures.
constexpr double usual_difficulty = 8;

/// It never drains, so the gains are raised until a good play holds its own.
ByVerdict osu_life(double drain) {
    const double best_gain = 0.55 - 0.05 * drain;
    const double raise = std::max(1.0, (4 - 0.4 * drain) / best_gain);
    const auto of_percent = [](double percent) {
        return static_cast<int>(std::lround(percent * full_osu_life / 100));
    };
    return {{of_percent(raise * best_gain), of_percent(raise * (0.5 - 0.05 * drain)),
             of_percent(raise * (0.4 - 0.04 * drain)), 0, of_percent(-0.16 * (drain + 1)),
             of_percent(-0.75 * (drain + 1))}};
}

} // namespace

double overall_difficulty(const charts::Chart& chart) {
    return chart.parameter("overall_difficulty", usual_difficulty);
}

WholeWindows osu_windows(const charts::Chart& chart, double perfect_ms, Rate rate, RuleMods mods) {
    constexpr double mod_factor = 1.4;
    const double less = 3 * overall_difficulty(chart);
    const double factor =
        rate.factor() * ((mods & easy) != 0 ? mod_factor : 1) / ((mods & hard_rock) != 0 ? mod_factor : 1);
    return {{perfect_ms, 64 - less, 97 - less, 127 - less, 151 - less, 188 - less}, factor};
}

OsuScoring::OsuScoring(const charts::Chart& chart, int perfect_accuracy, double hold_miss_share)
    : accuracy_{{perfect_accuracy, 300, 200, 100, 50, 0}},
      life_(osu_life(chart.parameter("hp_drain", usual_difficulty))), hold_miss_share_(hold_miss_share) {}

void OsuScoring::start(Scoreboard& board) {
    board.start_life_full(full_osu_life);
}

void OsuScoring::score(const Judgement& judgement, Scoreboard& board) {
    const Verdict verdict = judgement.verdict;
    if (verdict == Verdict::let_go) {
        board.break_combo(0);
    }
    if (!judgement.scored) {
        return;
    }
    board.count(verdict);
    board.continue_combo_if(is_hit(verdict));
    board.add_accuracy(accuracy_[verdict], accuracy_[Verdict::tier1]);
    const double share = verdict == Verdict::miss && judgement.note.hold ? hold_miss_share_ : 1;
    board.change_life(std::llround(life_[verdict] * share));
    board.add_points(std::llround(score_after(verdict, board.tally())) - board.tally().score);
}

} // namespace tutti::games::mania
