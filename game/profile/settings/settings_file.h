#pragma once

#include "charts/diagnostics.h"
#include "engine/base/problem.h"
#include "game/library/user_folders.h"
#include "game/profile/settings/settings.h"

namespace tutti::profile {

inline constexpr std::string_view settings_file = "settings.toml";

/// `settings.toml`. A line that cannot be read costs only its own setting.
class SettingsFile {
public:
    /// Reads the file. With none, the settings are the defaults.
    explicit SettingsFile(const library::UserFolders& folders)
        : SettingsFile(folders.config / settings_file) {}
    explicit SettingsFile(std::filesystem::path path);

    const std::filesystem::path& path() const { return path_; }
    /// As read, or as last saved.
    const Settings& settings() const { return settings_; }
    /// What could not be read.
    const std::vector<charts::Diagnostic>& warnings() const { return warnings_; }

    /// Rewrites only the lines of what differs from `settings()`, and adds those that the file lacks.
    /// Comments, unknown keys, mistyped lines and edits made since reading all stay. It waits for the disk.
    [[nodiscard]] Problem save(const Settings& settings);

private:
    std::filesystem::path path_;
    Settings settings_;
    std::vector<charts::Diagnostic> warnings_;
};

} // namespace tutti::profile
