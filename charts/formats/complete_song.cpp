#include "charts/formats/complete_song.h"

#include "charts/formats/file_name.h"
#include "charts/formats/find_file.h"
#include "engine/base/text.h"

#include <utf8cpp/utf8.h>

namespace tutti::charts {
namespace {

namespace fs = std::filesystem;
using Files = std::vector<fs::path>;

/// A folder's files by what they hold.
struct Media {
    Files audio;
    Files videos;
    Files images;

    explicit Media(const Files& files) {
        for (const fs::path& file : files) {
            switch (media_kind(file)) {
            case MediaKind::audio: audio.push_back(file); break;
            case MediaKind::video: videos.push_back(file); break;
            case MediaKind::image: images.push_back(file); break;
            case MediaKind::none: break;
            }
        }
    }
};

template <typename Predicate>
fs::path first_whose_stem(const Files& files, Predicate fits) {
    const auto found = std::ranges::find_if(
        files, [&](const fs::path& file) { return fits(to_lower(utf8_of(file.stem()))); });
    return found == files.end() ? fs::path{} : *found;
}

fs::path file_called(const Files& files, std::string_view name) {
    return first_whose_stem(files, [&](std::string_view stem) { return equal_ignoring_case(stem, name); });
}

/// `ID.mp4`, or `Title [ID].mp4` as yt-dlp names it.
fs::path file_with_id(const Files& files, std::string_view id) {
    return first_whose_stem(files, [&](std::string_view stem) {
        return !id.empty() && (equal_ignoring_case(stem, id) || stem.ends_with("[" + to_lower(id) + "]"));
    });
}

fs::path first_found(std::initializer_list<fs::path> files) {
    const auto* found = std::ranges::find_if_not(files, &fs::path::empty);
    return found == files.end() ? fs::path{} : *found;
}

fs::path only_music(const Chart& chart, const Song& song, const Media& beside) {
    const Files& files = beside.audio.empty() && chart.backgrounds.empty() ? beside.videos : beside.audio;
    const bool is_music = files.size() == 1 && chart.keysounds.empty() && files[0] != song.preview.file &&
                          files[0] != song.art.preview_video;
    return is_music ? files[0] : fs::path{};
}

void find_music(Chart& chart, const Song& song, const fs::path& file, const Media& beside,
                const ReadOptions& options) {
    const bool may_be_fetched = !chart.video_id.empty() && !options.video_cache.empty();
    const Media fetched(may_be_fetched ? files_in(options.video_cache) : Files{});
    const std::string& id = chart.video_id;
    const fs::path video = first_found({file_with_id(beside.videos, id), file_with_id(fetched.videos, id)});

    fs::path shown = video;
    if (chart.audio.empty()) {
        const std::string stem = utf8_of(file.stem());
        const std::string title = split_file_name(file).title;
        const fs::path music =
            first_found({file_called(beside.audio, stem), file_called(beside.audio, title),
                         file_with_id(beside.audio, id), file_called(beside.videos, stem),
                         file_called(beside.videos, title), video, file_with_id(fetched.audio, id),
                         only_music(chart, song, beside)});
        if (!music.empty()) {
            chart.audio.push_back({.file = music});
        }
    }
    if (shown.empty() && !chart.audio.empty() && media_kind(chart.audio[0].file) == MediaKind::video) {
        shown = chart.audio[0].file;
    }
    if (!shown.empty() && chart.backgrounds.empty()) {
        chart.backgrounds.push_back({.file = shown, .motion = BackgroundChange::Motion::once});
    }
}

void find_art(Art& art, const fs::path& file, const Files& images) {
    if (art.background.empty()) {
        art.background = first_whose_stem(images, [](std::string_view stem) {
            return stem == "bg" || stem.ends_with("-bg") || stem.ends_with("_bg") ||
                   stem.ends_with("background");
        });
    }
    if (art.jacket.empty()) {
        art.jacket = first_whose_stem(images, [](std::string_view stem) {
            return stem.ends_with("jacket") || stem.ends_with("cover") || stem == "album";
        });
    }
    if (art.jacket.empty() && art.banner.empty()) {
        const fs::path namesake = file_called(images, split_file_name(file).title);
        art.jacket = namesake == art.background ? fs::path{} : namesake;
    }
}

/// The file's name, unless that says nothing of the song, as `chart.txt` and `hard.json` do not.
std::string title_from_names(const fs::path& file) {
    std::string title = split_file_name(file).title;
    const std::string lower = to_lower(title);
    if (!lower.empty() && lower != "chart" && lower != "header" && lower != "events" && lower != "notes") {
        return title;
    }
    std::error_code ignored;
    return utf8_of(fs::absolute(file, ignored).lexically_normal().parent_path().filename());
}

template <typename... Texts>
void make_valid(Texts&... texts) {
    const auto mend = [](std::string& text) {
        if (!utf8::is_valid(text.begin(), text.end())) {
            text = valid_utf8(text);
        }
    };
    (mend(texts), ...);
}

void make_entries_valid(Metadata& metadata) {
    Metadata valid;
    for (const auto& [key, value] : metadata) {
        valid.emplace(valid_utf8(key), valid_utf8(value));
    }
    metadata = std::move(valid);
}

void make_text_valid(Chart& chart) {
    make_valid(chart.difficulty, chart.name, chart.style, chart.credit, chart.cast.stage);
    make_entries_valid(chart.metadata);
    std::ranges::for_each(chart.badges, make_valid<std::string>);
    std::ranges::for_each(chart.details, make_valid<std::string>, &NoteDetails::variant);
    std::ranges::for_each(chart.events, make_valid<std::string>, &Event::name);
    std::ranges::for_each(chart.labels, make_valid<std::string>, &Label::text);
    std::ranges::for_each(chart.cast.characters, make_valid<std::string>, &Character::name);
}

} // namespace

void complete_song(Song& song, const fs::path& file, const SongFolder& folder, const ReadOptions& options) {
    const Media beside(folder.files);
    song.folder = folder.path.empty() ? "." : folder.path;
    if (trim(song.title).empty()) {
        song.title = title_from_names(file);
    }
    find_art(song.art, file, beside.images);
    make_valid(song.title, song.subtitle, song.artist, song.title_translit, song.subtitle_translit,
               song.artist_translit, song.genre, song.credit, song.display_bpm);
    make_entries_valid(song.metadata);

    for (Chart& chart : song.charts) {
        if (chart.files.empty()) {
            chart.files.push_back(file);
        }
        if (chart.difficulty.empty()) {
            chart.difficulty = split_file_name(file).difficulty;
            chart.tier = tier_named(chart.difficulty).value_or(chart.tier);
        }
        constexpr double highest_level = 1e9;
        chart.level = std::clamp(chart.level, -highest_level, highest_level);
        find_music(chart, song, file, beside, options);
        make_text_valid(chart);
    }
}

} // namespace tutti::charts
