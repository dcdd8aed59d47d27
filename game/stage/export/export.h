#pragma once

#include "engine/graphics/geometry.h"
#include "game/stage/play_setup.h"

#include <functional>

/// Writes a play to a file, with no display or sound card. A file appears only once it is whole.
namespace tutti::stage {

struct Export {
    /// Autoplay or a replay.
    PlaySetup setup;
    playfields::Look look;
    Volumes volumes;
    engine::PixelSize size{1280, 720};
    double fps = 60;
    std::filesystem::path file;
    /// The part that is shown, if not all that is played. Unlike the setup's, they change no judgement.
    std::optional<SongTime> from;
    std::optional<SongTime> to;
    /// As `Preferences::chart_offset`.
    SongTime chart_offset{};

    /// Hears how much is done, from 0 to 1. It may throw, to give up.
    std::function<void(double)> progress = [](double) {};
    std::function<void(const std::string&)> warn = [](const std::string&) {};

    /// Nothing for the top.
    std::optional<SongTime> shown_from() const { return from ? from : setup.options.from; }
};

void export_png(const Export& job, SongTime time);
/// Second 0 of these two is song time `shown_from`, or 0.
void export_wav(const Export& job);
void export_mp4(const Export& job);

/// Writes the whole chart, or its part from `from` to `to`, as one picture in columns.
/// With no size it is as large as the chart needs, up to 8192 pixels a side.
void export_overview(const Export& job, std::optional<engine::PixelSize> size);

} // namespace tutti::stage
