#pragma once

#include "game/library/scores/score_store.h"
#include "game/library/settings/settings.h"
#include "game/screens/select/commands.h"
#include "game/screens/select/selection.h"
#include "game/screens/widgets/dialog.h"

/// The dialogs of song select. What they are given by reference must outlive them.
namespace tutti::screens {

/// How charts of the same game as `chart` are played.
DialogContent options_menu(library::Settings& settings, const library::ChartEntry& chart,
                           const std::function<void()>& close);
/// The options that are not the usual ones, in a line.
std::string options_summary(const library::Settings& settings, const library::ChartEntry& chart);

/// Changes the selection's query as the player goes.
DialogContent filter_menu(Selection& selection, const library::SongIds& favourites,
                          const std::function<void()>& close);
/// `12 songs by title · Dance · Favourites`.
std::string filter_summary(const Selection& selection);

/// Every command that a gamepad has no button for.
DialogContent command_menu(std::span<const Command> commands, const std::function<void(Command)>& run,
                           const std::function<void()>& quit, const std::function<void()>& close);

/// How to play all that is listed.
DialogContent play_all_menu(const Selection& selection,
                            const std::function<void(bool shuffle, bool repeat)>& play,
                            const std::function<void()>& close);

/// A chart's saved scores, best first.
DialogContent scores_menu(std::vector<library::SavedScore> scores,
                          const std::function<void(const std::filesystem::path& replay)>& watch,
                          const std::function<void()>& close);

} // namespace tutti::screens
