#pragma once

#include "game/play/rules/rule_set.h"

namespace tutti::games::ensemble {

extern const std::array<play::RuleSet, 1> rule_sets;

} // namespace tutti::games::ensemble
