#include "game/play/judgement.h"

namespace tutti::play {
namespace {

/// In the order of `Verdict`.
using VerdictNames = std::array<VerdictName, verdict_count>;

constexpr VerdictNames idol_verdicts{
    {{"perfect", "PERFECT"}, {"great", "GREAT"}, {"good", "GOOD"}, {"bad", "BAD"}, {}, {"miss", "MISS"}}};

constexpr VerdictNames funkin_verdicts{{{"sick", "SICK!"},
                                        {"good", "GOOD"},
                                        {"bad", "BAD"},
                                        {"awful", "AWFUL"},
                                        {},
                                        {"miss", "MISS"},
                                        {},
                                        {},
                                        {"mine", "OUCH"}}};

constexpr VerdictNames dance_verdicts(const std::array<std::string_view, 5>& tiers) {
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

constexpr VerdictNames stepmania_verdicts = dance_verdicts({"FLAWLESS", "PERFECT", "GREAT", "GOOD", "BAD"});
constexpr VerdictNames itg_verdicts =
    dance_verdicts({"FANTASTIC", "EXCELLENT", "GREAT", "DECENT", "WAY OFF"});
constexpr VerdictNames pump_verdicts = dance_verdicts({"SUPERB", "PERFECT", "GREAT", "GOOD", "BAD"});

const VerdictNames& verdicts_of(charts::RulesKind rules) {
    using enum charts::RulesKind;
    switch (rules) {
    case bandori:
    case sif:
    case ensemble: return idol_verdicts;
    case psych:
    case vslice:
    case funkin_view: return funkin_verdicts;
    case itg: return itg_verdicts;
    case pump: return pump_verdicts;
    case stepmania: break;
    }
    return stepmania_verdicts;
}

} // namespace

VerdictName name_of(Verdict verdict, charts::RulesKind rules) {
    return verdicts_of(rules).at(static_cast<std::size_t>(verdict));
}

} // namespace tutti::play
