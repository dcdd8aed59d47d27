#pragma once

#include "game/library/storage/database.h"
#include "game/play/replay.h"
#include "game/profile/scores/saved_score.h"

#include <vector>

/// Scores as rows of `scores.db`. Everything throws `library::DatabaseError`.
namespace tutti::profile {

inline constexpr std::string_view scores_file = "scores.db";
inline constexpr std::string_view replays_folder = "replays";
extern const library::Schema scores_schema;

/// A name in the replays folder that no score has: the time in UTC, and a number.
std::string new_replay_name(const library::Database& database, const std::filesystem::path& replays);
bool is_replay_name(std::string_view name);
std::vector<std::string> replay_names_in(const std::filesystem::path& replays);

/// The score's date is the one in its replay's name. Returns its row number.
std::int64_t insert_score(const library::Database& database, const PlayedChart& chart,
                          const play::Result& result, const play::Replay& replay,
                          const std::string& replay_name);

/// Of one chart, or of all if that is null. Oldest first, and without their graphs.
void for_each_score(const library::Database& database, const std::filesystem::path& replays,
                    const ChartKey* chart, const std::function<void(SavedScore&)>& visit);
/// Adds the histogram and the history.
void read_graphs(const library::Database& database, SavedScore& saved);

} // namespace tutti::profile
