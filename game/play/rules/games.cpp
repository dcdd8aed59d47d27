#include "game/play/rules/games.h"

namespace tutti::play {

Game game_for(const charts::Chart& chart, const PlayOptions& options) {
    // In the order of `RulesKind`.
    constexpr std::array games{bandori_game,     sif_game,       ensemble_game, psych_game, vslice_game,
                               funkin_view_game, stepmania_game, itg_game,      pump_game};
    static_assert(games.size() == charts::rules_names.size());
    return games.at(static_cast<std::size_t>(options.rules))(chart, Rate(options.rate));
}

} // namespace tutti::play
