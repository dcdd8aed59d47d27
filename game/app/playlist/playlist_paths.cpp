#include "game/app/playlist/playlist_paths.h"

#include "charts/formats/formats.h"
#include "charts/song_folder.h"
#include "engine/base/same_file.h"
#include "engine/base/text.h"

#include <algorithm>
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
    const charts::Reach reach(folder.path);
    return std::ranges::any_of(folder.chart_files, [&](const fs::path& file) {
        charts::Diagnostics diagnostics;
        const charts::Source source(file, diagnostics, &reach);
        return charts::format_of(charts::Candidate(source)) != nullptr || diagnostics.has_errors();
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

fs::path find_entry(const charts::Reach& reach, std::string_view entry) {
    const bool quoted = entry.size() > 2 && entry.front() == '"' && entry.back() == '"';
    const std::string name = without_file_url(quoted ? entry.substr(1, entry.size() - 2) : entry);
    for (const auto find : {&charts::Reach::file, &charts::Reach::folder}) {
        if (fs::path found = (reach.*find)(name, {}); !found.empty()) {
            return found;
        }
    }
    // The system would end the name at a NUL, and so find the folder again in each of its subfolders.
    return reach.song_folder() / path_from_utf8(printable(name));
}

charts::Reach reach_of_list(const fs::path& list, const fs::path& packs) {
    const fs::path way = real_place(list.parent_path() / ".").lexically_relative(real_place(packs));
    const bool is_in_pack = !packs.empty() && !way.empty() && *way.begin() != "." && *way.begin() != "..";
    return charts::Reach(list.parent_path(),
                         is_in_pack ? charts::Reach::Extent::pack : charts::Reach::Extent::anywhere);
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

std::vector<fs::path> songs_at(const fs::path& path, charts::Diagnostics& diagnostics,
                               const fs::path& packs) {
    std::vector<fs::path> songs;
    if (!is_m3u(path)) {
        add_songs(path, songs);
        return songs;
    }
    const charts::Source source(path, diagnostics);
    const std::string text = source.read_text().value_or("");
    const charts::Reach reach = reach_of_list(path, packs);
    for (const std::string_view line : split(text, '\n')) {
        const std::string_view entry = trim(line);
        if (entry.empty() || entry.starts_with('#')) {
            continue;
        }
        const fs::path found = find_entry(reach, entry);
        if (!reach.take_refused().empty()) {
            source.warning(entry.data() - text.data(),
                           "this lies outside the playlist's pack, and is left out");
        } else if (is_m3u(found)) {
            source.warning(entry.data() - text.data(), "a playlist inside a playlist is left out");
        } else {
            add_songs(found, songs);
        }
    }
    return songs;
}

} // namespace tutti::app
