// StepMania 5, In The Groove, and Pump It Up as StepMania plays it.

#include "game/games/dance/rules.h"

#include "game/play/rules/judging.h"

namespace tutti::games::dance {
namespace {

using namespace play;

Rules dance_rules(Rate rate, const Windows& tap, double hold_ms, double roll_ms, double mine_ms) {
    return {.rate = rate,
            .tap = tap,
            .miss_after = tap.late_reach(),
            .mine = Windows(rate, {mine_ms}),
            .nearest_note = true,
            .mines_under_foot = true,
            .rows = true,
            .sustain = {.hold_drain = rate.song_time(hold_ms), .roll_drain = rate.song_time(roll_ms)}};
}

Rules stepmania_rules(Rate rate, double hold_ms) {
    return dance_rules(rate, Windows(rate, {22.5, 45, 90, 135, 180}), hold_ms, 500, 90);
}

/// Which judgements shorten the wait for life to rise again after a loss.
enum class Recovery : bool { by_gains, by_all_but_losses };

struct DanceTable {
    ByVerdict points;
    /// In thousandths of the bar.
    ByVerdict life;
    /// Each loss adds five to the wait for life to rise again, up to this many.
    int longest_recovery = 5;
    Recovery recovery = Recovery::by_all_but_losses;
    bool has_ex_score = false;
    /// A row adds one to the combo, W4 keeps it, and a hold outlives its head.
    bool is_pump = false;
};

class DanceScoring final : public Scoring {
public:
    DanceScoring(const charts::Chart& chart, const DanceTable& table) : chart_(chart), table_(table) {}

    void start(Scoreboard& board) override {
        board.start_life_at_half(full_life);
        if (table_.has_ex_score) {
            board.extras().ex_score = 1;
        }
    }

    void score(const Judgement& judgement, Scoreboard& board) override {
        const Verdict verdict = judgement.verdict;
        if (judgement.scored) {
            enter(verdict, judgement.offset, board);
        }
        if (judgement.scored && verdict <= Verdict::miss) {
            change_combo(judgement, board);
        }
        if (judgement.part == NotePart::head && judgement.note.hold && verdict == Verdict::miss) {
            lose_hold_with_head(board);
        }
    }

private:
    static constexpr int full_life = 1000;
    static constexpr int least_loss_from_full = 100;
    static constexpr int recovery_per_loss = 5;
    static constexpr ByVerdict ex_halves{{7, 4, 2, 0, 0, 0, 2, 0, -2}};
    /// A W1 further off than this earns half a point less.
    static constexpr std::chrono::milliseconds ex_window{15};

    void enter(Verdict verdict, std::optional<std::chrono::microseconds> offset, Scoreboard& board) {
        board.count(verdict);
        board.add_points(table_.points[verdict]);
        weigh(verdict, offset, board);
        change_life(table_.life[verdict], board);
    }

    /// In key modes it is let go. On a pad it costs nothing more, but could have been earned.
    void lose_hold_with_head(Scoreboard& board) {
        if (chart_.judged_by_row || table_.is_pump) {
            weigh(Verdict::let_go, std::nullopt, board);
        } else {
            enter(Verdict::let_go, std::nullopt, board);
        }
    }

    /// Sets what the verdict earned against what the best one would have.
    void weigh(Verdict verdict, std::optional<std::chrono::microseconds> offset, Scoreboard& board) {
        const auto at_best = [verdict](const ByVerdict& worth) {
            return verdict == Verdict::mine
                       ? 0
                       : worth[verdict <= Verdict::miss ? Verdict::tier1 : Verdict::held];
        };
        board.add_accuracy(table_.points[verdict], at_best(table_.points));
        if (table_.has_ex_score) {
            const bool is_loose =
                verdict == Verdict::tier1 && offset && std::chrono::abs(*offset) > ex_window;
            ex_score_.add(ex_halves[verdict] - (is_loose ? 1 : 0), at_best(ex_halves));
            board.extras().ex_score = ex_score_.value();
        }
    }

    void change_life(int change, Scoreboard& board) {
        if (change < 0) {
            recovery_ = std::min(recovery_ + recovery_per_loss, table_.longest_recovery);
            board.change_life(board.life() == full_life ? std::min(change, -least_loss_from_full) : change);
        } else if (change > 0 || table_.recovery == Recovery::by_all_but_losses) {
            recovery_ = std::max(recovery_ - 1, 0);
            board.change_life(recovery_ == 0 ? change : 0);
        }
    }

    void change_combo(const Judgement& judgement, Scoreboard& board) const {
        const auto later =
            std::ranges::upper_bound(chart_.combo_steps, judgement.due, {}, &charts::ComboStep::time);
        const charts::ComboStep step =
            later == chart_.combo_steps.begin() ? charts::ComboStep{} : *(later - 1);
        if (judgement.verdict <= Verdict::tier3) {
            const std::uint64_t notes = table_.is_pump ? 1 : judgement.row_notes;
            board.extend_combo(notes * static_cast<std::uint64_t>(std::max(step.hit, 0)));
        } else if (judgement.verdict != Verdict::tier4 || !table_.is_pump) {
            board.break_combo(judgement.verdict == Verdict::miss ? std::max(step.miss, 0) : 0);
        }
    }

    const charts::Chart& chart_;
    DanceTable table_;
    Share ex_score_;
    int recovery_ = 0;
};

template <Recovery Recovers>
Judging stepmania(const charts::Chart& chart, Rate rate, RuleMods /*mods*/) {
    const DanceTable table{.points = {{3, 2, 1, 0, 0, 0, 3, 0, -2}},
                           .life = {{8, 8, 4, 0, -40, -80, 8, -80, -160}},
                           .recovery = Recovers};
    return {stepmania_rules(rate, 250), std::make_unique<DanceScoring>(chart, table)};
}

template <Recovery Recovers>
Judging itg(const charts::Chart& chart, Rate rate, RuleMods /*mods*/) {
    const DanceTable table{.points = {{5, 4, 2, 0, -6, -12, 5, 0, -6}},
                           .life = {{8, 8, 4, 0, -50, -100, 8, -80, -50}},
                           .longest_recovery = 10,
                           .recovery = Recovers,
                           .has_ex_score = true};
    return {dance_rules(rate, Windows(rate, {23, 44.5, 103.5, 136.5, 181.5}), 321.5, 351.5, 71.5),
            std::make_unique<DanceScoring>(chart, table)};
}

template <Recovery Recovers>
Judging pump(const charts::Chart& chart, Rate rate, RuleMods /*mods*/) {
    // A checkpoint is worth a W1 or a miss, and the hold itself nothing.
    const DanceTable table{.points = {{3, 2, 1, 0, 0, 0, 0, 0, -2}},
                           .life = {{8, 8, 4, 0, -40, -80, 0, 0, -160}},
                           .recovery = Recovers,
                           .is_pump = true};
    Rules rules = stepmania_rules(rate, 166.4);
    rules.sustain.checkpoints = true;
    rules.sustain.starting_life = 0.05;
    return {std::move(rules), std::make_unique<DanceScoring>(chart, table)};
}

constexpr VerdictNames verdicts(const std::array<std::string_view, 5>& tiers) {
    return {{{"w1", tiers[0]},
             {"w2", tiers[1]},
             {"w3", tiers[2]},
             {"w4", tiers[3]},
             {"w5", tiers[4]},
             {"miss", "MISS"},
             {"held", "HELD"},
             {"let_go", "LET GO"},
             {"mine", "MINE"}}};
}

constexpr std::array stepmania_versions{&stepmania<Recovery::by_gains>,
                                        &stepmania<Recovery::by_all_but_losses>};
constexpr std::array itg_versions{&itg<Recovery::by_gains>, &itg<Recovery::by_all_but_losses>};
constexpr std::array pump_versions{&pump<Recovery::by_gains>, &pump<Recovery::by_all_but_losses>};

} // namespace

constinit const std::array<RuleSet, 3> rule_sets{{
    {.name = "stepmania",
     .title = "StepMania",
     .verdicts = verdicts({"FLAWLESS", "PERFECT", "GREAT", "GOOD", "BAD"}),
     .versions = stepmania_versions},
    {.name = "itg",
     .title = "ITG",
     .verdicts = verdicts({"FANTASTIC", "EXCELLENT", "GREAT", "DECENT", "WAY OFF"}),
     .versions = itg_versions},
    {.name = "pump",
     .title = "Pump",
     .verdicts = verdicts({"SUPERB", "PERFECT", "GREAT", "GOOD", "BAD"}),
     .versions = pump_versions,
     .scored_by = {.checkpoints = true}},
}};

} // namespace tutti::games::dance
