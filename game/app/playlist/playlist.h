#pragma once

#include "game/stage/play_setup.h"

#include <functional>

namespace tutti::ui {
class Shell;
}
namespace tutti::profile {
class Profile;
}

namespace tutti::app {

/// Songs to play one after another, each between a title card and a short result.
struct Playlist {
    /// For each song, the file or folder that its setup's chart index counts in.
    std::vector<std::filesystem::path> paths;
    /// Loads the song of that index, on a worker. To have it skipped, throw std::exception with the reason.
    std::function<stage::PlaySetup(std::size_t)> load;

    bool shuffle = false;
    bool repeat = false;
    /// How long each card stays.
    std::chrono::milliseconds interlude{4000};

    /// Hears of a song that cannot be played, and why. If unset, the player is told on the screen.
    std::function<void(const std::filesystem::path&, const std::string& reason)> on_skipped;
    /// Hears of each play that ran to its end or to zero life.
    std::function<void(const stage::PlaySetup&, const stage::Outcome&)> on_played;
    /// Hears that every song had to be skipped. If unset, the player is told on the screen.
    std::function<void()> on_nothing_playable;
};

/// Opens a screen that plays the list, and closes when it ends or the player leaves.
void open_playlist(ui::Shell& shell, profile::Profile& profile, Playlist playlist);

} // namespace tutti::app
