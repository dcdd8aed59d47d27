#pragma once

#include "game/app/practice/chart_watcher.h"
#include "game/profile/profile.h"

namespace tutti::app {

struct PracticeOptions {
    /// The chart file or song folder.
    std::filesystem::path path;
    /// Reads it. With `watch` it is called again after every save, on another thread.
    std::function<Reading()> read;
    bool watch = false;
    /// Hears of each reading that is shown, on the thread that made it.
    std::function<void(const Reading&)> on_reading;
    /// The end of the song starts it again.
    bool loop = false;
    /// Close at the end of the song, or of the loop.
    bool single_take = false;
    /// Hears how the last take went, when the screen closes.
    std::function<void(const stage::Outcome&)> on_outcome;
};

/// Opens a chart with a transport, a timeline and an inspector. It sets no records, and closes when the
/// player leaves. The setup's `from` and `to` are the loop. Throws as `Stage` does.
void open_practice(ui::Shell& shell, profile::Profile& profile, stage::PlaySetup setup,
                   std::filesystem::path path);

/// The same with all its options. When it watches, it opens on a file that cannot be played too.
void open_practice(ui::Shell& shell, profile::Profile& profile, PracticeOptions options);

} // namespace tutti::app
