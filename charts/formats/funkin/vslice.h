#pragma once

#include "charts/formats/source.h"
#include "charts/song.h"

#include <span>

namespace tutti::charts::funkin {

/// `ID-chart-VARIATION.json` taken apart, in lower case.
struct VsliceName {
    std::string id;
    std::string variation;
    std::string metadata_file;

    explicit VsliceName(const std::filesystem::path& file);
};

/// Reads chart files as one song, within one file's limits. Their metadata and music are sought among
/// `archived` if there are any such files, and else around `source`.
Song read_vslice_charts(std::span<const std::filesystem::path> files, const Source& source,
                        std::span<const std::filesystem::path> archived = {});

/// The file of that name in any letter case, or an empty path.
std::filesystem::path file_named(std::string_view name, std::span<const std::filesystem::path> files);

} // namespace tutti::charts::funkin
