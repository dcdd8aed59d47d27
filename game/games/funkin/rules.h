#pragma once

#include "game/play/rules/rule_set.h"

namespace tutti::games::funkin {

extern const std::array<play::RuleSet, 3> rule_sets;

} // namespace tutti::games::funkin
