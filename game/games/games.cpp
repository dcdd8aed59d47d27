#include "game/games/games.h"

#include "charts/chart.h"
#include "game/games/bandori/game.h"
#include "game/games/dance/game.h"
#include "game/games/ensemble/game.h"
#include "game/games/funkin/game.h"
#include "game/games/mania/game.h"
#include "game/games/sif/game.h"

#include <stdexcept>

namespace tutti::games {

std::span<const Game* const> all() {
    static constexpr std::array table{&bandori::game, &sif::game,   &ensemble::game,
                                      &funkin::game,  &dance::game, &mania::game};
    return table;
}

std::size_t Game::place() const {
    return static_cast<std::size_t>(std::ranges::find(all(), this) - all().begin());
}

const play::Repertoire& repertoire() {
    static const play::Repertoire known = [] {
        play::Repertoire gathered;
        for (const Game* game : all()) {
            gathered.playfields.push_back(game->field());
            for (const play::RuleSet& rules : game->rule_sets) {
                gathered.rule_sets.push_back(&rules);
            }
        }
        return gathered;
    }();
    return known;
}

std::vector<const play::RuleSet*> rules_of(const Game& game) {
    std::vector<const play::RuleSet*> sets = repertoire().rule_sets;
    std::erase_if(sets, [&](const play::RuleSet* rules) { return &game_of(rules->name) != &game; });
    return sets;
}

std::vector<const play::RuleSet*> modes() {
    std::vector<const play::RuleSet*> sets = repertoire().rule_sets;
    std::erase_if(sets, [](const play::RuleSet* rules) { return !rules->is_mode; });
    return sets;
}

const Game* find_game(std::string_view name) {
    const auto found = std::ranges::find(all(), name, &Game::name);
    return found == all().end() ? nullptr : *found;
}

const play::RuleSet* find_rules(std::string_view name) {
    const auto found = std::ranges::find(repertoire().rule_sets, name, &play::RuleSet::name);
    return found == repertoire().rule_sets.end() ? nullptr : *found;
}

const Game& game_of(std::string_view rules) {
    for (const Game* game : all()) {
        if (std::ranges::count(game->rule_sets, rules, &play::RuleSet::name) > 0) {
            return *game;
        }
    }
    throw std::out_of_range("no game has the rules '" + std::string(rules) + "'");
}

const Game& playfield_of(const play::PlayOptions& options) {
    return *find_game(options.playfield.name);
}

play::PlayOptions own_options(const charts::Chart& chart) {
    const Game& game = game_of(chart.rules);
    return {.rules = play::latest(*find_rules(chart.rules)), .playfield = game.field()};
}

} // namespace tutti::games
