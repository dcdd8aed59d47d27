#include "charts/formats/find_file.h"

#include "engine/base/text.h"

#include <algorithm>
#include <array>

namespace tutti::charts {
namespace {

namespace fs = std::filesystem;

std::vector<fs::directory_entry> entries_of(const fs::path& folder) {
    std::vector<fs::directory_entry> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, error), end; !error && entry != end;
         entry.increment(error)) {
        entries.push_back(*entry);
    }
    return entries;
}

fs::path child_ignoring_case(const fs::path& folder, std::string_view name) {
    std::error_code error;
    if (fs::path exact = folder / path_from_utf8(name); fs::exists(exact, error)) {
        return exact;
    }
    for (const fs::directory_entry& entry : entries_of(folder)) {
        if (equal_ignoring_case(utf8_of(entry.path().filename()), name)) {
            return folder / entry.path().filename();
        }
    }
    return {};
}

std::string with_forward_slashes(std::string_view name) {
    std::string text(trim(name));
    std::ranges::replace(text, '\\', '/');
    return text;
}

fs::path find_entry(const fs::path& folder, std::string_view name, fs::file_type type) {
    const std::string text = with_forward_slashes(name);
    constexpr std::ptrdiff_t deepest = 64;
    if (text.find('\0') != std::string::npos || std::ranges::count(text, '/') > deepest) {
        return {};
    }
    fs::path found = text.starts_with('/') ? "/" : folder;
    for (const std::string_view part : split(text, '/')) {
        if (!part.empty() && (found = child_ignoring_case(found, part)).empty()) {
            return {};
        }
    }
    std::error_code error;
    return fs::status(found, error).type() == type ? found : fs::path{};
}

} // namespace

MediaKind media_kind(const fs::path& file) {
    const std::string extension = to_lower(utf8_of(file.extension()));
    const auto is_one_of = [&](std::initializer_list<std::string_view> extensions) {
        return std::ranges::find(extensions, extension) != extensions.end();
    };
    if (is_one_of({".ogg", ".oga", ".opus", ".mp3", ".flac", ".wav", ".m4a"})) {
        return MediaKind::audio;
    }
    if (is_one_of({".png", ".jpg", ".jpeg", ".gif", ".bmp"})) {
        return MediaKind::image;
    }
    if (is_one_of(
            {".mp4", ".m4v", ".webm", ".mkv", ".avi", ".mpg", ".mpeg", ".mov", ".ogv", ".flv", ".wmv"})) {
        return MediaKind::video;
    }
    return MediaKind::none;
}

fs::path find_file(const fs::path& folder, std::string_view name) {
    return find_entry(folder, name, fs::file_type::regular);
}

fs::path find_folder(const fs::path& folder, std::string_view name) {
    return find_entry(folder, name, fs::file_type::directory);
}

fs::path find_media(const fs::path& folder, std::string_view stem, MediaKind kind) {
    const std::string text = with_forward_slashes(stem);
    const std::size_t name_start = text.rfind('/') + 1;
    const fs::path parent = name_start == 0 ? folder : find_folder(folder, text.substr(0, name_start));
    if (name_start != 0 && parent.empty()) {
        return {};
    }
    for (const fs::path& file : files_in(parent)) {
        if (media_kind(file) == kind && equal_ignoring_case(utf8_of(file.stem()), text.substr(name_start))) {
            return file;
        }
    }
    return {};
}

std::vector<fs::path> files_in(const fs::path& folder) {
    std::vector<std::pair<std::string, fs::path>> named;
    for (const fs::directory_entry& entry : entries_of(folder)) {
        std::error_code error;
        std::string name = to_lower(utf8_of(entry.path().filename()));
        if (entry.is_regular_file(error) && !name.starts_with("._")) {
            named.emplace_back(std::move(name), folder / entry.path().filename());
        }
    }
    std::ranges::sort(named);
    std::vector<fs::path> files;
    files.reserve(named.size());
    for (auto& [name, file] : named) {
        files.push_back(std::move(file));
    }
    return files;
}

} // namespace tutti::charts
