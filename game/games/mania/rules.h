#pragma once

#include "game/play/rules/rule_set.h"

namespace tutti::games::mania {

/// The bits of `play::RuleMods` under osu!'s two rule sets.
enum OsuMod : std::uint8_t { hard_rock = 1, easy = 2, half_time = 4, no_fail = 8 };

extern const std::array<play::RuleSet, 3> rule_sets;

} // namespace tutti::games::mania
