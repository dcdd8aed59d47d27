#pragma once

#include "game/library/storage/database.h"

#include <cstddef>
#include <filesystem>

/// Adds one player's rows to another's. Nothing that is there changes, so doing it again adds nothing.
namespace tutti::profile {

/// A `scores.db`, and its folder of replays.
struct ScoreFiles {
    const library::Database& database;
    std::filesystem::path replays;
};

/// Returns how many scores were new. A replay whose name is taken gets another.
std::size_t merge_scores(const ScoreFiles& from, const ScoreFiles& to);

/// Favourites, folded packs and the offsets of charts; the rest of a shelf names files of one machine.
/// Returns how many favourites were new.
std::size_t merge_shelf(const library::Database& from, const library::Database& to);

} // namespace tutti::profile
