#pragma once

#include "engine/base/problem.h"
#include "game/app/now_playing/now_playing.h"

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>

namespace tutti::app {

/// The files that a stream's overlay reads, and a ready overlay. Writing waits for the disk.
class NowPlayingFolder {
public:
    explicit NowPlayingFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Replaces each file whole, the picture before the files that name it.
    Problem write(const NowPlaying& now);

private:
    /// Only what is missing of it, as the user may have changed the rest.
    Problem add_overlay() const;
    Problem write_jacket(const std::shared_ptr<const charts::Song>& song);

    std::filesystem::path folder_;
    bool has_overlay_ = false;
    /// Whose jacket is on the disk. Nothing until one has been written.
    std::optional<std::shared_ptr<const charts::Song>> pictured_;
    std::string jacket_id_;
};

} // namespace tutti::app
