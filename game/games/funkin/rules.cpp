// Friday Night Funkin', as three of its engines play it.

#include "game/games/funkin/rules.h"

#include "game/play/rules/judging.h"

#include <cmath>

namespace tutti::games::funkin {
namespace {

using namespace play;

Rules funkin_rules(Rate rate, const Windows& tap, SustainRules sustain) {
    return {
        .rate = rate, .tap = tap, .miss_after = tap.late_reach(), .mine = tap, .sustain = std::move(sustain)};
}

/// A hold may be released this long before its end.
SustainRules sustain_with_grace(SongTime grace) {
    return {.safe_from = [grace](const charts::Note& note) { return note.end() - grace; }};
}

/// What an engine gives for heads, misses and mines.
struct FunkinTable {
    ByVerdict points;
    /// In hundredths of a percent of the bar.
    ByVerdict health;
    /// The worst tier that continues the combo.
    Verdict combo_tier = Verdict::tier4;
};

/// What the engines share; each adds its holds and its quirks.
class FunkinScoring : public Scoring {
public:
    FunkinScoring(const charts::Chart& chart, const FunkinTable& table) : chart_(chart), table_(table) {}

    void start(Scoreboard& board) override { board.start_life_at_half(full_health); }

    void score(const Judgement& judgement, Scoreboard& board) final {
        const Verdict verdict = judgement.verdict;
        board.count(verdict);
        if (verdict == Verdict::held || verdict == Verdict::let_go) {
            score_hold(judgement, board);
            return;
        }
        board.add_accuracy(accuracy_percent[verdict], 100);
        board.continue_combo_if(verdict <= table_.combo_tier);
        board.add_points(points(judgement));
        board.change_life(health(verdict));
        if (verdict == Verdict::mine && chart_.details_of(judgement.note).lethal) {
            board.change_life(-full_health);
        }
    }

protected:
    /// Fine enough for what a hold earns in a millisecond.
    static constexpr std::int64_t full_health = 1'000'000;
    static constexpr std::int64_t percent = full_health / 100;

    virtual std::int64_t points(const Judgement& judgement) const { return table_.points[judgement.verdict]; }
    virtual void score_hold(const Judgement& /*judgement*/, Scoreboard& /*board*/) const {}
    std::int64_t health(Verdict verdict) const { return table_.health[verdict] * percent / 100; }

private:
    static constexpr ByVerdict accuracy_percent{{100, 67, 34, 0}};

    const charts::Chart& chart_;
    FunkinTable table_;
};

/// What a miss or a dropped hold costs besides health.
struct VslicePenalties {
    std::int64_t miss_points = 0;
    /// A drop breaks the combo, and a hold with a missed head is also a dropped one.
    bool strict_holds = false;
};

class VsliceScoring final : public FunkinScoring {
public:
    VsliceScoring(const charts::Chart& chart, SongTime grace, VslicePenalties penalties)
        : FunkinScoring(chart,
                        {.health = {{150, 75, 0, -100, 0, -400, 0, 0, -500}}, .combo_tier = Verdict::tier2}),
          grace_(grace), penalties_(penalties) {}

    void stray_press(Scoreboard& board) override {
        board.add_points(-10);
        board.change_life(health(Verdict::miss));
    }

private:
    static constexpr double drop_points_a_second = 125;

    static std::int64_t per_second(double amount, SongTime time) {
        return static_cast<std::int64_t>(amount * static_cast<double>(time.count()) / 1e6);
    }

    std::int64_t points(const Judgement& judgement) const override {
        if (judgement.verdict == Verdict::miss) {
            const bool drops = penalties_.strict_holds && judgement.note.length > grace_;
            return -penalties_.miss_points -
                   (drops ? per_second(drop_points_a_second, judgement.note.length) : 0);
        }
        if (!is_hit(judgement.verdict) || !judgement.offset) {
            return 0;
        }
        const double ms = std::abs(to_seconds(*judgement.offset)) * 1000;
        return ms < 5 ? 500 : static_cast<std::int64_t>(9 + 500 / (1 + std::exp(0.08 * (ms - 54.99))));
    }

    void score_hold(const Judgement& judgement, Scoreboard& board) const override {
        const SongTime released = std::clamp(judgement.time, judgement.note.time, judgement.note.end());
        board.add_points(per_second(250, released - judgement.note.time));
        board.change_life(per_second(6 * percent, released - judgement.note.time));
        if (judgement.verdict == Verdict::let_go) {
            board.add_points(-per_second(drop_points_a_second, judgement.note.end() - released));
            if (penalties_.strict_holds) {
                board.break_combo(0);
            }
        }
    }

    SongTime grace_;
    VslicePenalties penalties_;
};

class FunkinViewScoring final : public FunkinScoring {
public:
    explicit FunkinViewScoring(const charts::Chart& chart)
        : FunkinScoring(chart, {.points = {{400, 200, 100, 50, 0, -50, 0, 0, -50}},
                                .health = {{250, 250, 250, 250, 0, -250, 250, 0, -500}}}) {}

    void opponent_hit(Scoreboard& board) override {
        constexpr std::int64_t spared = 5 * percent;
        if (board.life() > spared) {
            board.change_life(-std::min(board.life() - spared, health(Verdict::tier1)));
        }
    }

private:
    void score_hold(const Judgement& judgement, Scoreboard& board) const override {
        board.change_life(health(judgement.verdict));
        if (judgement.verdict == Verdict::let_go) {
            board.break_combo();
        }
    }
};

Judging psych_1(const charts::Chart& chart, Rate rate, RuleMods /*mods*/) {
    // A hold is a run of pieces a sixteenth apart, and may be released at the last of them.
    const auto last_piece = [&chart](const charts::Note& note) {
        const double sixteenth = 15 / chart.tempo.bpm_at(note.time);
        return note.time + from_seconds((std::round(to_seconds(note.length) / sixteenth) - 1) * sixteenth);
    };
    const FunkinTable table{.points = {{350, 200, 100, 50, 0, -10, 0, 0, -10}},
                            .health = {{100, 100, 100, 100, 0, -500, 0, 0, -500}}};
    return {funkin_rules(rate, Windows(rate, {45, 90, 135, 166.7}),
                         {.safe_from = last_piece, .dropped = Verdict::miss}),
            std::make_unique<FunkinScoring>(chart, table)};
}

Judging psych_2(const charts::Chart& chart, Rate rate, RuleMods mods) {
    Judging judging = psych_1(chart, rate, mods);
    judging.rules.repeats_within = std::chrono::milliseconds(1);
    return judging;
}

Judging vslice(const charts::Chart& chart, Rate rate, VslicePenalties penalties) {
    const SongTime grace = rate.song_time(160);
    return {funkin_rules(rate, Windows(rate, {45, 90, 135, 160}), sustain_with_grace(grace)),
            std::make_unique<VsliceScoring>(chart, grace, penalties)};
}

Judging vslice_1(const charts::Chart& chart, Rate rate, RuleMods /*mods*/) {
    return vslice(chart, rate, {});
}

Judging vslice_2(const charts::Chart& chart, Rate rate, RuleMods /*mods*/) {
    return vslice(chart, rate, {.miss_points = 100, .strict_holds = true});
}

Judging funkin_view_1(const charts::Chart& chart, Rate rate, RuleMods /*mods*/) {
    return {funkin_rules(rate, Windows(rate, {30, 45, 60, 200}), sustain_with_grace(rate.song_time(60))),
            std::make_unique<FunkinViewScoring>(chart)};
}

constexpr VerdictNames verdicts{{{"sick", "SICK!"},
                                 {"good", "GOOD"},
                                 {"bad", "BAD"},
                                 {"awful", "AWFUL"},
                                 {},
                                 {"miss", "MISS"},
                                 {},
                                 {},
                                 {"mine", "OUCH"}}};

constexpr std::array psych_versions{&psych_1, &psych_2};
constexpr std::array vslice_versions{&vslice_1, &vslice_2};
constexpr std::array funkin_view_versions{&funkin_view_1};

} // namespace

constinit const std::array<RuleSet, 3> rule_sets{{
    {.name = "psych",
     .title = "Psych",
     .verdicts = verdicts,
     .versions = psych_versions,
     .scored_by = {.hold_tempo = true}},
    {.name = "vslice", .title = "V-Slice", .verdicts = verdicts, .versions = vslice_versions},
    {.name = "funkin-view", .title = "Funkin' View", .verdicts = verdicts, .versions = funkin_view_versions},
}};

} // namespace tutti::games::funkin
