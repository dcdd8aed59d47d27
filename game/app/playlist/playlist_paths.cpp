#include "game/app/playlist/playlist_paths.h"

#include "charts/formats/find_file.h"
#include "charts/formats/formats.h"
#include "charts/song_folder.h"
#include "engine/base/text.h"

#include <charconv>

namespace tutti::app {
namespace {

namespace fs = std::filesystem;

bool is_m3u(const fs::path& path) {
    const std::string extension = to_lower(utf8_of(path.extension()));
    return extension == ".m3u" || extension == ".m3u8";
}

/// A pack's `meta.json` is named like a chart, but is none. A file that cannot be read may be one.
bool holds_a_chart(const charts::SongFolder& folder) {
    return std::ranges::any_of(folder.chart_files, [](const fs::path& file) {
        charts::Diagnostics ignored;
        const std::optional<std::string> head = charts::Source(file, ignored).read_head();
        const std::string name = to_lower(utf8_of(file.filename()));
        return !head || charts::format_of({file, name, *head}) != nullptr;
    });
}

bool is_folder_of_songs(const fs::path& path) {
    const charts::SongFolder folder = charts::list_song_folder(path);
    return !folder.subfolders.empty() && !holds_a_chart(folder);
}

/// Media players write `file:///music/My%20Song`.
std::string without_file_url(std::string_view entry) {
    constexpr std::string_view scheme = "file://";
    if (!equal_ignoring_case(entry.substr(0, scheme.size()), scheme)) {
        return std::string(entry);
    }
    std::string name;
    for (entry.remove_prefix(scheme.size()); !entry.empty();) {
        unsigned char byte = 0;
        const bool escaped = entry.size() >= 3 && entry.front() == '%' &&
                             std::from_chars(&entry[1], entry.data() + 3, byte, 16).ptr == entry.data() + 3;
        name += escaped ? static_cast<char>(byte) : entry.front();
        entry.remove_prefix(escaped ? 3 : 1);
    }
    return name;
}

fs::path find_entry(const fs::path& folder, std::string_view entry) {
    const bool quoted = entry.size() > 2 && entry.front() == '"' && entry.back() == '"';
    const std::string name = without_file_url(quoted ? entry.substr(1, entry.size() - 2) : entry);
    for (const auto find : {charts::find_file, charts::find_folder}) {
        if (fs::path found = find(folder, name); !found.empty()) {
            return found;
        }
    }
    // The system would end the name at a NUL, and so find the folder again in each of its subfolders.
    return folder / path_from_utf8(printable(name));
}

void add_songs(const fs::path& path, std::vector<fs::path>& songs) {
    if (!is_folder_of_songs(path)) {
        songs.push_back(path);
        return;
    }
    charts::walk_song_folders(path, [&](const charts::SongFolder& folder) {
        if (folder.error || holds_a_chart(folder)) {
            songs.push_back(folder.path);
        }
    });
}

} // namespace

bool is_song_list(const fs::path& path) {
    return is_m3u(path) || is_folder_of_songs(path);
}

std::vector<fs::path> songs_at(const fs::path& path, charts::Diagnostics& diagnostics) {
    std::vector<fs::path> songs;
    if (!is_m3u(path)) {
        add_songs(path, songs);
        return songs;
    }
    const charts::Source source(path, diagnostics);
    const std::string text = source.read_text().value_or("");
    for (const std::string_view line : split(text, '\n')) {
        const std::string_view entry = trim(line);
        if (entry.empty() || entry.starts_with('#')) {
            continue;
        }
        if (const fs::path found = find_entry(path.parent_path(), entry); is_m3u(found)) {
            source.warning(entry.data() - text.data(), "a playlist inside a playlist is left out");
        } else {
            add_songs(found, songs);
        }
    }
    return songs;
}

} // namespace tutti::app
