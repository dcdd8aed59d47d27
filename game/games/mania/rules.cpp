#include "game/games/mania/rules.h"

#include "game/games/mania/rules/versions.h"

namespace tutti::games::mania {
namespace {

constexpr play::VerdictNames osu_verdicts{{{"perfect", "PERFECT"},
                                           {"great", "GREAT"},
                                           {"good", "GOOD"},
                                           {"ok", "OK"},
                                           {"meh", "MEH"},
                                           {"miss", "MISS"}}};
constexpr play::VerdictNames quaver_verdicts{{{"marvelous", "MARVELOUS"},
                                              {"perfect", "PERFECT"},
                                              {"great", "GREAT"},
                                              {"good", "GOOD"},
                                              {"okay", "OKAY"},
                                              {"miss", "MISS"},
                                              {},
                                              {},
                                              {"mine", "MINE"}}};

/// In the order of `OsuMod`.
constexpr std::array<std::string_view, 4> osu_mods{"hard-rock", "easy", "half-time", "no-fail"};

constexpr std::array stable_versions{&osu_stable};
constexpr std::array lazer_versions{&osu_lazer};
constexpr std::array quaver_versions{&quaver};

} // namespace

constinit const std::array<play::RuleSet, 3> rule_sets{{
    {.name = "osu",
     .title = "osu!",
     .verdicts = osu_verdicts,
     .versions = stable_versions,
     .mods = osu_mods,
     .scored_by = {.parameters = true}},
    {.name = "osu-lazer",
     .title = "osu!lazer",
     .verdicts = osu_verdicts,
     .versions = lazer_versions,
     .mods = osu_mods,
     .scored_by = {.parameters = true}},
    {.name = "quaver", .title = "Quaver", .verdicts = quaver_verdicts, .versions = quaver_versions},
}};

} // namespace tutti::games::mania
