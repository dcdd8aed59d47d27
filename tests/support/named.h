#pragma once

#include "game/games/games.h"

#include <stdexcept>

/// Games and rules by their public names.
namespace tutti::tests {

inline const games::Game& game_named(std::string_view name) {
    const games::Game* game = games::find_game(name);
    return game != nullptr ? *game : throw std::out_of_range(std::string(name));
}

/// The latest version.
inline play::RuleVersion rules_named(std::string_view name) {
    const play::RuleSet* rules = games::find_rules(name);
    return rules != nullptr ? play::latest(*rules) : throw std::out_of_range(std::string(name));
}

} // namespace tutti::tests
