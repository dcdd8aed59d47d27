#include "charts/formats/output.h"

#include "charts/formats/media_kind.h"
#include "charts/own_files.h"
#include "engine/base/archived_file.h"
#include "engine/base/same_file.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

namespace tutti::charts {
namespace {

namespace fs = std::filesystem;

bool have_same_bytes(const fs::path& file, const fs::path& place) {
    using Bytes = std::istreambuf_iterator<char>;
    const std::optional<std::string> unpacked =
        is_archived(file) ? std::optional(read_archived(file)) : std::nullopt;
    std::error_code missing;
    if ((unpacked ? unpacked->size() : fs::file_size(file)) != fs::file_size(place, missing)) {
        return false;
    }
    std::ifstream first(file, std::ios::binary);
    std::ifstream second(place, std::ios::binary);
    return unpacked ? std::equal(unpacked->begin(), unpacked->end(), Bytes(second), Bytes())
                    : std::equal(Bytes(first), Bytes(), Bytes(second), Bytes());
}

bool is_same_name(const fs::path& a, const fs::path& b) {
    return equal_ignoring_case(utf8_of(a), utf8_of(b));
}

void check_written(const std::error_code& error, const fs::path& place) {
    if (error) {
        throw ConvertError(fmt::format("cannot write {}: {}", utf8_of(place), error.message()));
    }
}

} // namespace

std::vector<Loss> write_chart(const Song& song, const Chart& chart, const Format& format,
                              const WriteRequest& request) {
    const std::string_view extension = split_words(format.extensions).front();
    if (!format.is_folder && !request.out.has_filename()) {
        throw ConvertError(
            fmt::format("{} is written as one file; name it, as in song-hard{}", format.name, extension));
    }
    if (format.recognises == nullptr && !equal_ignoring_case(utf8_of(request.out.extension()), extension)) {
        throw ConvertError(
            fmt::format("{} is known by its extension; end the file's name with {}", format.name, extension));
    }
    Output output(song, format, request);
    std::vector<Loss> losses = format.write(song, chart, output);
    output.commit();
    return losses;
}

Output::Output(const Song& song, const Format& format, const WriteRequest& request)
    : song_(song), format_(format), request_(request) {
    const fs::path folder = format.is_folder ? request.out : request.out.parent_path();
    folder_ = real_place(folder.empty() ? "." : folder);
    std::error_code missing;
    for (const fs::path& file : fs::directory_iterator(folder_, missing)) {
        entries_[to_lower(utf8_of(file.stem()))].push_back({file.filename(), file});
    }
}

bool Output::Entry::holds(const fs::path& file) const {
    return content == file || have_same_bytes(file, content);
}

const std::vector<Output::Entry>& Output::entries_with(std::string_view stem) const {
    static const std::vector<Entry> none;
    const auto found = entries_.find(to_lower(stem));
    return found == entries_.end() ? none : found->second;
}

bool Output::has_copy(const fs::path& file, const fs::path& name) const {
    return std::ranges::any_of(entries_with(utf8_of(name.stem())), [&](const Entry& entry) {
        return is_same_name(entry.name, name) && entry.holds(file);
    });
}

fs::path Output::namesake_of(const fs::path& file, std::string_view stem) const {
    const MediaKind own = media_kind(file);
    for (const Entry& entry : entries_with(stem)) {
        // Audio is looked for before a video is taken as the music.
        const MediaKind kind = media_kind(entry.name);
        if ((kind == own || (kind == MediaKind::audio && own == MediaKind::video)) && !entry.holds(file)) {
            return entry.name;
        }
    }
    return {};
}

void Output::write(const fs::path& name, const std::function<void(std::ostream&)>& content) {
    check_written(claim(name).write(content), folder_ / name);
}

void Output::copy(const fs::path& file, const fs::path& name) {
    if (has_copy(file, name)) {
        return;
    }
    entries_[to_lower(utf8_of(name.stem()))].push_back({name, file});
    if (is_archived(file)) {
        write(name, [bytes = read_archived(file)](std::ostream& out) { out << bytes; });
    } else {
        std::error_code error;
        fs::copy_file(file, claim(name).path(), error);
        check_written(error, folder_ / name);
    }
}

fs::path Output::free_name_for(const fs::path& file, const fs::path& wanted) const {
    fs::path name = wanted;
    const auto is_taken = [&] {
        return is_same_name(name, request_.out.filename()) ||
               std::ranges::any_of(entries_with(utf8_of(name.stem())), [&](const Entry& entry) {
                   return is_same_name(entry.name, name) && !entry.holds(file);
               });
    };
    for (int number = 2; is_taken(); ++number) {
        name = path_from_utf8(
            fmt::format("{} ({}){}", utf8_of(wanted.stem()), number, utf8_of(wanted.extension())));
    }
    return name;
}

void Output::commit() {
    fs::create_directories(folder_);
    for (auto& [name, staged] : files_) {
        check_written(staged.commit_as(folder_ / name), folder_ / name);
    }
}

Staged& Output::claim(const fs::path& name) {
    const fs::path place = folder_ / name;
    if (fs::exists(place) && !fs::is_regular_file(place)) {
        throw ConvertError(fmt::format("{} is not a plain file", utf8_of(place)));
    }
    if (is_own_file(song_, place, &format_)) {
        throw ConvertError(fmt::format("{} is a file of the song; write somewhere else", utf8_of(place)));
    }
    if (fs::exists(fs::symlink_status(place)) && !request_.overwrites) {
        throw ConvertError(fmt::format("{} exists; --force replaces it", utf8_of(place)));
    }
    // A rename is atomic only within one disk, so the files wait as near to their place as can be.
    fs::path nearest = folder_;
    while (!fs::exists(nearest) && nearest.has_relative_path()) {
        nearest = nearest.parent_path();
    }
    return files_.try_emplace(name, nearest / name).first->second;
}

} // namespace tutti::charts
