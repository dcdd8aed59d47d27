#include "charts/formats/writing/media_copies.h"

#include "charts/formats/file_name.h"
#include "charts/formats/media_kind.h"
#include "charts/formats/writing/music_sync.h"
#include "engine/base/text.h"

#include <fmt/format.h>

namespace tutti::charts {

namespace fs = std::filesystem;

bool MediaCopies::may_copy(const fs::path& file) {
    const bool is_media = media_kind(file) != MediaKind::none;
    conversion_.lose_if(!is_media && !file.empty(),
                        "files whose names are not those of audio, pictures or video are not copied");
    return is_media;
}

std::string MediaCopies::copy(const fs::path& file, std::string_view unwanted) {
    const auto [entry, is_new] = names_.try_emplace(file);
    if (is_new && may_copy(file)) {
        std::string wanted(trim(printable(utf8_of(file.filename()))));
        std::ranges::replace_if(
            wanted, [&](char c) { return unwanted.find(c) != std::string_view::npos; }, '_');
        const fs::path name = conversion_.output.free_name_for(file, path_from_utf8(wanted));
        conversion_.output.copy(file, name);
        entry->second = utf8_of(name);
    }
    return entry->second;
}

std::string MediaCopies::copy_as(const fs::path& file, std::string_view stem) {
    if (!may_copy(file)) {
        return {};
    }
    std::string name = std::string(stem) + utf8_of(file.extension());
    conversion_.output.copy(file, path_from_utf8(name));
    return name;
}

std::string MediaCopies::copy_music(std::string_view unwanted) {
    const AudioStem* music = music_of(conversion_.chart);
    return music == nullptr ? "" : copy(music->file, unwanted);
}

void MediaCopies::place_music() {
    const AudioStem* music = music_of(conversion_.chart);
    if (music == nullptr) {
        return;
    }
    const Output& output = conversion_.output;
    const std::string title = split_file_name(output.request().out).title;
    const fs::path own_name = music->file.filename();
    std::error_code missing;
    const bool would_be_alone =
        (!fs::exists(output.folder()) || Reach(output.folder()).is_one_songs_folder()) &&
        std::ranges::none_of(fs::directory_iterator(output.folder(), missing), [&](const auto& entry) {
            return media_kind(entry.path()) == media_kind(own_name) && entry.path().filename() != own_name;
        });
    // A folder's only music needs no name, but is safer with the chart's in case more arrives.
    if (would_be_alone && output.free_name_for(music->file, own_name) == own_name &&
        (title.empty() || fs::exists(output.folder() / own_name))) {
        copy(music->file);
    } else {
        copy_as(music->file, title.empty() ? utf8_of(output.request().out.stem()) : title);
    }
}

void MediaCopies::place_picture(const fs::path& file, std::string_view role) {
    if (file.empty()) {
        return;
    }
    const Output& output = conversion_.output;
    const fs::path plain = path_from_utf8(std::string(role) + utf8_of(file.extension()));
    copy_as(file, output.free_name_for(file, plain) == plain
                      ? std::string(role)
                      : fmt::format("{}-{}", utf8_of(output.request().out.stem()), role));
}

void MediaCopies::place_jacket() {
    place_picture(conversion_.song.art.jacket, "jacket");
}

void MediaCopies::place_pictures() {
    place_jacket();
    place_picture(background(), "background");
}

fs::path MediaCopies::background() const {
    const std::vector<BackgroundChange>& changes = conversion_.chart.backgrounds;
    return !changes.empty() && is_standing_background(changes.front()) ? changes.front().file
                                                                       : conversion_.song.art.background;
}

bool is_standing_background(const BackgroundChange& change) {
    return change.time < -time_limit / 2 && media_kind(change.file) == MediaKind::image;
}

} // namespace tutti::charts
