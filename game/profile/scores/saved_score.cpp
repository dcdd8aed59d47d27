#include "game/profile/scores/saved_score.h"

#include "charts/chart_hash.h"

#include <fmt/format.h>

namespace tutti::profile {

PlayedChart played_chart(const charts::Song& song, const charts::Chart& chart,
                         const std::filesystem::path& path) {
    return {{charts::hash_of(chart), charts::identity_of(chart)},
            song.title,
            song.artist,
            chart.difficulty,
            path};
}

std::string conditions_of(const SavedScore& saved) {
    const play::RuleVersion rules = saved.result.rules;
    const play::Arrangement::Kind kind = saved.arrangement.kind;
    return fmt::format(
        "{}{}{}{}{}", rules->name, rules == play::latest(*rules.set) ? "" : fmt::format(" v{}", rules.number),
        saved.rate == 1 ? "" : fmt::format(" {:g}×", saved.rate),
        kind == play::Arrangement::Kind::written ? "" : fmt::format(" {}", play::name_of(kind)),
        saved.result.pauses > 0 ? " paused" : "");
}

} // namespace tutti::profile
