#pragma once

#include "game/app/select/commands.h"
#include "game/app/select/selection.h"
#include "game/library/songs/pack_removal.h"
#include "game/profile/scores/score_store.h"
#include "game/profile/settings/settings.h"
#include "game/ui/widgets/dialog.h"

/// The dialogs of song select. What they are given by reference must outlive them.
namespace tutti::app {

/// How charts of the same game as `chart` are played.
ui::DialogContent options_menu(profile::Settings& settings, const library::ChartEntry& chart,
                               const std::function<void()>& close);
/// The options that are not the usual ones, in a line.
std::string options_summary(const profile::Settings& settings, const library::ChartEntry& chart);

/// Changes the selection's query as the player goes.
ui::DialogContent filter_menu(Selection& selection, const library::SongIds& favourites,
                              const library::HiddenSongs& hidden, const std::function<void()>& close);
/// `12 songs by title · Dance · Favourites`.
std::string filter_summary(const Selection& selection);

/// Every command that a gamepad has no button for.
ui::DialogContent command_menu(std::span<const Command> commands, const std::function<void(Command)>& run,
                               const std::function<void()>& quit, const std::function<void()>& close);

/// How to play all that is listed.
ui::DialogContent play_all_menu(const Selection& selection,
                                const std::function<void(bool shuffle, bool repeat)>& play,
                                const std::function<void()>& close);

/// Asks before a song or a pack is removed, and says what would become of its files.
ui::DialogContent removal_question(const library::PackRemoval& removal, const std::function<void()>& remove,
                                   const std::function<void()>& close);

/// A chart's saved scores, best first.
ui::DialogContent scores_menu(std::vector<profile::SavedScore> scores,
                              const std::function<void(const profile::SavedScore&)>& open,
                              const std::function<void()>& close);

} // namespace tutti::app
