#pragma once

#include <filesystem>
#include <functional>

namespace tutti::charts {

/// For a chart whose notes stay on disk, and may take seconds to read through.
struct Pacing {
    /// A folder for what that reading finds, so that it is done once. Empty for none.
    std::filesystem::path index_cache;
    /// Unless it is known already, leave out all but its first notes, and say so in `Song::is_glimpse`.
    bool glimpse = false;
    /// Hears what share has been read. If it returns false, the reading fails.
    std::function<bool(double)> goes_on = [](double) { return true; };
};

} // namespace tutti::charts
