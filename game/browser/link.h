#pragma once

#include "game/profile/profile.h"
#include "game/stage/play_setup.h"

#include <filesystem>
#include <optional>

namespace tutti::browser {

/// What the page's address asks to play. Whatever stands in the way is said on the page.
class Link {
public:
    /// Installs the pack that the page has downloaded, and reads the chart.
    explicit Link(profile::Profile& profile);

    /// For song select to open on; empty if the address names nothing.
    const std::filesystem::path& folder() const { return folder_; }
    void play(ui::Shell& shell, profile::Profile& profile) const;

private:
    std::filesystem::path folder_;
    /// Nothing for a pack of several songs, unless the address says how to play.
    std::optional<stage::PlaySetup> setup_;
};

} // namespace tutti::browser
