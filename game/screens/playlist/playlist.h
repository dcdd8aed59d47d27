#pragma once

#include "game/screens/stage/play_setup.h"

#include <functional>

namespace tutti::screens {

class App;
class Profile;

/// Songs to play one after another, each between a title card and a short result.
struct Playlist {
    /// For each song, the file or folder that its setup's chart index counts in.
    std::vector<std::filesystem::path> paths;
    /// Loads the song of that index, on a worker. To have it skipped, throw std::exception with the reason.
    std::function<PlaySetup(std::size_t)> load;

    bool shuffle = false;
    bool repeat = false;
    /// How long each card stays.
    std::chrono::milliseconds interlude{4000};

    /// Hears of a song that cannot be played, and why. If unset, the player is told on the screen.
    std::function<void(const std::filesystem::path&, const std::string& reason)> on_skipped;
    /// Hears of each play that ran to its end or to zero life.
    std::function<void(const PlaySetup&, const Outcome&)> on_played;
    /// Hears that every song had to be skipped. If unset, the player is told on the screen.
    std::function<void()> on_nothing_playable;
};

/// Opens a screen that plays the list, and closes when it ends or the player leaves.
void open_playlist(App& app, Profile& profile, Playlist playlist);

} // namespace tutti::screens
