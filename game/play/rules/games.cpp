#include "game/play/rules/games.h"

namespace tutti::play {

Game game_for(const charts::Chart& chart, const PlayOptions& options) {
    // In the order of `RulesKind`.
    constexpr std::array games{bandori_game,     sif_game,       ensemble_game, psych_game, vslice_game,
                               funkin_view_game, stepmania_game, itg_game,      pump_game};
    static_assert(games.size() == charts::rules_names.size());
    Game game = games.at(static_cast<std::size_t>(options.rules))(chart, Rate(options.rate));

    // The upright playfields are touched in zones that reach from the top of the screen to the bottom.
    const bool has_zones = options.playfield == charts::PlayfieldKind::funkin ||
                           options.playfield == charts::PlayfieldKind::dance;
    if (has_zones && game.rules.surface) {
        HitBox& box = game.rules.surface->box;
        box = {.across = std::max(box.across, 0.5F)};
    }
    return game;
}

} // namespace tutti::play
