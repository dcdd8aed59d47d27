#pragma once

#include "game/app/results/song_sleeve.h"
#include "game/ui/shell.h"

#include <atomic>

namespace tutti::app {

/// The title card over a play that waits at its start. It is gone before the song begins, so it hides no
/// note.
class Opening {
public:
    Opening(ui::Shell& shell, stage::PlaySetup setup, const playfields::Look& look);

    // For the main thread.
    /// Has the card leave now.
    void hurry(HostTime now);
    bool is_over(HostTime now) const { return now >= ends_.load(); }

    void draw(Canvas& canvas, HostTime now);

private:
    float opacity(HostTime now) const;

    const stage::PlaySetup setup_;
    const bool reduced_motion_;
    /// Set by the second frame: the first may take seconds, as shaders are compiled.
    std::atomic<HostTime> ends_ = HostTime::max();
    bool has_drawn_ = false;
    SongSleeve sleeve_;
    engine::Layer card_;
};

} // namespace tutti::app
