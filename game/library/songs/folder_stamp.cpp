#include "game/library/songs/folder_stamp.h"

#include "charts/formats/media_kind.h"
#include "engine/base/file_stamp.h"
#include "engine/base/text.h"

#include <fmt/format.h>

namespace tutti::library {
namespace {

/// New permissions are a change, so a file that could not be opened is tried again once it can. Its identity
/// is left out, as some drives number their files anew each time that they are plugged in.
std::string state_of(const std::filesystem::path& path) {
    const FileStamp stamp = file_stamp(path);
    return fmt::format(" {} {}\n", stamp.size, stamp.changed_at);
}

} // namespace

std::uint64_t stamp_of(const charts::SongFolder& folder) {
    std::string state = std::to_string(folder.error.value());
    for (const std::filesystem::path& file : folder.files) {
        state += utf8_of(file);
        state += charts::media_kind(file) == charts::MediaKind::none ? state_of(file) : "\n";
    }
    return std::hash<std::string>{}(state);
}

std::uint64_t stamp_of(const std::vector<std::string>& paths) {
    std::string state;
    for (const std::string& path : paths) {
        state += state_of(path_from_utf8(path));
    }
    return std::hash<std::string>{}(state);
}

} // namespace tutti::library
