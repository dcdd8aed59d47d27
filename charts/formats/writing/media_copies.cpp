#include "charts/formats/writing/media_copies.h"

#include "charts/formats/file_name.h"
#include "charts/formats/media_kind.h"
#include "charts/formats/writing/music_sync.h"
#include "charts/load.h"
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

bool MediaCopies::is_free(const fs::path& file, std::string_view stem) const {
    const Output& output = conversion_.output;
    const fs::path namesake = output.namesake_of(file, stem);
    if (namesake.empty() || !output.format().is_folder) {
        return namesake.empty();
    }
    const std::optional<Song> old = load_song(output.folder()).song;
    if (!old || old->format != output.format().name) {
        return false;
    }
    std::vector<fs::path> used{old->art.jacket, old->art.background};
    for (const Chart& chart : old->charts) {
        for (const AudioStem& audio : chart.audio) {
            used.push_back(audio.file);
        }
    }
    const auto is_used = [&](const fs::path& name) {
        return std::ranges::any_of(used, [&](const fs::path& own) {
            std::error_code missing;
            return fs::equivalent(own, output.folder() / name, missing);
        });
    };
    // The folder's chart names its audio in full, so there only the very name matters.
    const fs::path name = path_from_utf8(std::string(stem) + utf8_of(file.extension()));
    return is_used(name) ||
           (media_kind(file) != MediaKind::image && output.free_name_for(file, name) == name);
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
    Output& output = conversion_.output;
    if (!is_free(file, stem)) {
        const std::string other = utf8_of(output.folder() / output.namesake_of(file, stem));
        if (!output.has_copy(file, path_from_utf8(name))) {
            throw ConvertError(fmt::format(
                "{} is in the way of this song's {}; move it, or write to another folder", other, name));
        }
        conversion_.lose(1, fmt::format("{} may be taken for {}", other, name));
    }
    output.copy(file, path_from_utf8(name));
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
        // The chart's whole name is looked for before its title.
        const std::string whole = utf8_of(output.request().out.stem());
        const bool takes_title = !title.empty() && is_free(music->file, whole) && is_free(music->file, title);
        copy_as(music->file, takes_title ? title : whole);
    }
}

void MediaCopies::place_picture(const fs::path& file, std::string_view role) {
    if (!may_copy(file)) {
        return;
    }
    const std::string chart = utf8_of(conversion_.output.request().out.stem());
    std::string stem(role);
    for (int number = 1; !is_free(file, stem); ++number) {
        stem = number == 1 ? fmt::format("{}-{}", chart, role) : fmt::format("{}-{}-{}", chart, number, role);
    }
    conversion_.lose_if(stem != role,
                        fmt::format("the folder has another {}, which may be shown instead", role));
    copy_as(file, stem);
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
