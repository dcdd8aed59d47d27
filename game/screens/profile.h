#pragma once

#include "game/library/scores/score_store.h"
#include "game/library/settings/settings_file.h"
#include "game/library/songs/shelf.h"
#include "game/screens/app/app.h"
#include "game/screens/stage/play_setup.h"

#include <functional>

namespace tutti::screens {

class Stage;

/// Changes a copy of the settings for this run only, as flags do.
using SettingOverrides = std::function<void(library::Settings&)>;

/// The player's own files, and what they mean for the window and for a play. For the main thread.
class Profile {
public:
    explicit Profile(library::UserFolders folders, SettingOverrides overrides = {});

    /// What is saved. Change it, then `save`.
    library::Settings settings;
    /// The settings with this run's overrides.
    library::Settings in_force() const;
    /// Tells the player if it fails.
    void save(App& app);

    const library::UserFolders& folders() const { return folders_; }
    /// What could not be read in the settings file.
    const std::vector<charts::Diagnostic>& warnings() const { return file_.warnings(); }
    library::Shelf& shelf() { return shelf_; }
    library::ScoreStore scores() const { return library::ScoreStore(folders_); }

    AppOptions app_options() const;
    Preferences preferences_for(const PlaySetup& setup) const;
    /// Saves the note speed and chart offset that the player chose in the middle of a play.
    void remember(App& app, const Stage& stage);

private:
    library::UserFolders folders_;
    SettingOverrides overrides_;
    library::SettingsFile file_;
    library::Shelf shelf_;
};

playfields::Look look_from(const library::Settings& settings, charts::PlayfieldKind playfield);
Volumes volumes_from(const library::Settings& settings);

} // namespace tutti::screens
