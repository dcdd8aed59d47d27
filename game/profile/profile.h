#pragma once

#include "game/profile/scores/score_store.h"
#include "game/profile/settings/settings_file.h"
#include "game/profile/shelf.h"
#include "game/ui/shell.h"

#include <functional>

namespace tutti::profile {

/// Changes to the settings for this run only, as flags make.
struct Overrides {
    std::vector<std::function<void(Settings&)>> changes;

    Settings over(Settings settings) const {
        for (const auto& change : changes) {
            change(settings);
        }
        return settings;
    }
};

/// The player's own files. For the main thread.
class Profile {
public:
    explicit Profile(library::UserFolders folders, Overrides overrides = {});

    /// What is saved. Change it, then `save`.
    Settings settings;
    /// The settings with this run's overrides.
    Settings in_force() const { return overrides_.over(settings); }
    /// Tells the player if it fails.
    void save(ui::Shell& shell);

    const library::UserFolders& folders() const { return folders_; }
    /// What could not be read in the settings file.
    const std::vector<charts::Diagnostic>& warnings() const { return file_.warnings(); }
    Shelf& shelf() { return shelf_; }
    const Shelf& shelf() const { return shelf_; }
    ScoreStore scores() const { return ScoreStore(folders_); }
    /// In this run, for its exit status.
    bool has_unsaved_score = false;
    /// A backup has changed the settings and the files since song select last read them.
    bool was_restored = false;

    ui::ShellOptions shell_options() const;

private:
    library::UserFolders folders_;
    Overrides overrides_;
    SettingsFile file_;
    Shelf shelf_;
};

} // namespace tutti::profile
