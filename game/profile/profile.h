#pragma once

#include "game/profile/scores/score_store.h"
#include "game/profile/settings/settings_file.h"
#include "game/profile/shelf.h"
#include "game/stage/play_setup.h"
#include "game/ui/shell.h"

#include <functional>

namespace tutti::stage {
class Stage;
}

namespace tutti::profile {

/// Changes a copy of the settings for this run only, as flags do.
using SettingOverrides = std::function<void(Settings&)>;

/// The player's own files, and what they mean for the window and for a play. For the main thread.
class Profile {
public:
    explicit Profile(library::UserFolders folders, SettingOverrides overrides = {});

    /// What is saved. Change it, then `save`.
    Settings settings;
    /// The settings with this run's overrides.
    Settings in_force() const;
    /// Tells the player if it fails.
    void save(ui::Shell& shell);

    const library::UserFolders& folders() const { return folders_; }
    /// What could not be read in the settings file.
    const std::vector<charts::Diagnostic>& warnings() const { return file_.warnings(); }
    Shelf& shelf() { return shelf_; }
    ScoreStore scores() const { return ScoreStore(folders_); }
    /// In this run, for its exit status.
    bool has_unsaved_score = false;

    ui::ShellOptions shell_options() const;
    stage::Preferences preferences_for(const stage::PlaySetup& setup) const;
    /// Saves the note speed and chart offset that the player chose in the middle of a play.
    void remember(ui::Shell& shell, const stage::Stage& stage);

private:
    library::UserFolders folders_;
    SettingOverrides overrides_;
    SettingsFile file_;
    Shelf shelf_;
};

playfields::Look look_from(const Settings& settings, const games::Game& playfield);
stage::Volumes volumes_from(const Settings& settings);

} // namespace tutti::profile
