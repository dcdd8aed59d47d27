#pragma once

#include "charts/diagnostics.h"
#include "engine/base/file_stamp.h"
#include "engine/base/task_queue.h"
#include "game/playfields/scene.h"
#include "game/stage/play_setup.h"

#include <functional>
#include <map>

namespace tutti::app {

/// A chart's files as they were at one moment.
struct Reading {
    /// Nothing if any diagnostic is an error.
    std::optional<stage::PlaySetup> setup;
    std::vector<charts::Diagnostic> diagnostics;
    /// Where the chart first differs from the last good one, if it does.
    std::optional<SongTime> edit;
    /// The setup's, once it is made.
    std::shared_ptr<playfields::Scene> scene;
};

/// Reads a chart again, in the background, whenever one of its files is saved. It polls, which works
/// the same for every editor, file system and platform.
class ChartWatcher {
public:
    /// Calls `read` and `deliver` once before it returns, and in the background from then on.
    /// `path` is a chart file or a song folder.
    ChartWatcher(std::filesystem::path path, std::function<Reading()> read,
                 std::function<void(Reading)> deliver);

private:
    /// Looks again in a moment. `saved` says that a change is still to be read.
    void watch(bool saved);
    void read_saved();
    /// Whether anything was saved since the last look.
    bool look();
    bool look_for_new_files();
    void accept(Reading reading);

    std::filesystem::path path_;
    std::function<Reading()> read_;
    std::function<void(Reading)> deliver_;
    std::filesystem::path folder_;
    FileStamp folder_stamp_;
    std::map<std::filesystem::path, FileStamp> stamps_;
    std::optional<stage::PlaySetup> last_good_;
    TaskQueue tasks_;
};

} // namespace tutti::app
