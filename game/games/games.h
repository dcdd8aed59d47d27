#pragma once

#include "game/games/game.h"
#include "game/play/replay.h"

namespace tutti::games {

/// In the order of the menus.
std::span<const Game* const> all();
/// Their rule sets and playfields.
const play::Repertoire& repertoire();

std::vector<const play::RuleSet*> rules_of(const Game& game);
/// The rule sets that a chart with modes may be read for.
std::vector<const play::RuleSet*> modes();

/// Null for an unknown name.
const Game* find_game(std::string_view name);
const play::RuleSet* find_rules(std::string_view name);

/// The game that has a rule set. Throws std::out_of_range if none has.
const Game& game_of(std::string_view rules);
/// Its place in `all`.
inline std::size_t place_of(std::string_view rules) {
    return game_of(rules).place();
}
/// The game whose playfield a play is on.
const Game& playfield_of(const play::PlayOptions& options);

/// The latest version of a chart's own rules, on its own playfield.
play::PlayOptions own_options(const charts::Chart& chart);

} // namespace tutti::games
