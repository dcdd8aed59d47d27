#include "charts/formats/complete_song.h"

#include "charts/formats/file_name.h"
#include "charts/formats/reach.h"
#include "charts/text_file.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace tutti::charts {
namespace {

namespace fs = std::filesystem;
using Files = std::vector<fs::path>;

template <typename Predicate>
fs::path first_whose_stem(const Files& files, Predicate fits) {
    const auto found = std::ranges::find_if(
        files, [&](const fs::path& file) { return fits(to_lower(utf8_of(file.stem()))); });
    return found == files.end() ? fs::path{} : *found;
}

fs::path first_found(std::initializer_list<fs::path> files) {
    const auto* found = std::ranges::find_if_not(files, &fs::path::empty);
    return found == files.end() ? fs::path{} : *found;
}

/// As `7.ogg` is no music for `12_3.bestdori`.
bool is_of_another_number(const fs::path& sound, const fs::path& chart) {
    const std::string name = utf8_of(sound.stem());
    const std::optional<long long> number = parse_integer(leading_digits(utf8_of(chart.stem())));
    return number && parse_integer(name).value_or(*number) != *number;
}

fs::path only_music(const Chart& chart, const Song& song, const Reach& beside) {
    const Files& sounds = beside.candidates(MediaKind::audio);
    const Files& files =
        sounds.empty() && chart.backgrounds.empty() ? beside.candidates(MediaKind::video) : sounds;
    const bool is_music = files.size() == 1 && chart.keysounds.empty() && files[0] != song.preview.file &&
                          files[0] != song.art.preview_video &&
                          !is_of_another_number(files[0], chart.files.front());
    return is_music ? files[0] : fs::path{};
}

void find_music(Chart& chart, const Song& song, const fs::path& file, const Reach& beside,
                const ReadOptions& options) {
    const bool may_be_fetched = !chart.video_id.empty() && !options.video_cache.empty();
    const std::string& id = chart.video_id;
    const auto fetched = [&](MediaKind kind) {
        return may_be_fetched ? beside.moved_to(options.video_cache).media_with_id(id, kind) : fs::path{};
    };
    const fs::path video =
        first_found({beside.media_with_id(id, MediaKind::video), fetched(MediaKind::video)});

    fs::path shown = video;
    if (chart.audio.empty()) {
        const std::string stem = utf8_of(file.stem());
        const std::string title = split_file_name(file).title;
        const fs::path music =
            first_found({beside.media(stem, MediaKind::audio), beside.media(title, MediaKind::audio),
                         beside.media_with_id(id, MediaKind::audio), beside.media(stem, MediaKind::video),
                         beside.media(title, MediaKind::video), video, fetched(MediaKind::audio),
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

void find_art(Art& art, const fs::path& file, const Reach& beside) {
    const Files& images = beside.candidates(MediaKind::image);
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
        const fs::path namesake = beside.media(split_file_name(file).title, MediaKind::image);
        art.jacket = namesake == art.background ? fs::path{} : namesake;
    }
}

void name_from_tags(Song& song, TagReader read_tags) {
    if ((song.title.empty() || song.artist.empty()) && !song.charts.empty() &&
        !song.charts[0].audio.empty()) {
        const MusicTags tags = read_tags(song.charts[0].audio[0].file);
        song.title = song.title.empty() ? tags.title : song.title;
        song.artist = song.artist.empty() ? tags.artist : song.artist;
    }
}

/// A song called `Special` has no twin in a folder called `easy`.
bool has_twin_in_sibling_folder(const Source& source, std::string_view folder) {
    return std::ranges::any_of(difficulty_names, [&](const auto& other) {
        return !equal_ignoring_case(other.first, folder) &&
               !source.reach()
                    .file(fmt::format("../{}/{}", other.first, utf8_of(source.path().filename())))
                    .empty();
    });
}

template <typename... Texts>
void make_valid(Texts&... texts) {
    const auto mend = [](std::string& text) {
        if (end_of_utf8(text) < text.size()) {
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

ChartFileName names_of(const Source& source) {
    ChartFileName names = split_file_name(source.path());
    const std::string folder = folder_name_of(source.path());
    const bool is_difficulty = tier_named(folder).has_value();
    const std::string lower = to_lower(names.title);
    if (lower.empty() || lower == "chart" || lower == "header" || lower == "events" || lower == "notes") {
        if (!is_difficulty || !has_twin_in_sibling_folder(source, folder)) {
            return {folder, names.difficulty};
        }
        names.title = folder_name_of(source.path().parent_path() / ".." / "chart");
    }
    if (names.difficulty.empty() && is_difficulty) {
        names.difficulty = folder;
    }
    return names;
}

void complete_song(Song& song, const Format& format, const Source& source, const ReadOptions& options) {
    const fs::path& file = source.path();
    const Reach& beside = source.reach();
    song.folder = beside.song_folder().empty() ? "." : beside.song_folder();
    find_art(song.art, file, beside);
    make_entries_valid(song.metadata);

    for (Chart& chart : song.charts) {
        chart.cast.base_game = chart.cast.characters.empty() ? fs::path() : options.base_game;
        if (chart.files.empty()) {
            chart.files.push_back(file);
        }
        if (chart.difficulty.empty()) {
            chart.difficulty = names_of(source).difficulty;
            chart.tier = tier_named(chart.difficulty).value_or(chart.tier);
        }
        constexpr double highest_level = 1e9;
        chart.level = std::clamp(chart.level, -highest_level, highest_level);
        find_music(chart, song, file, beside, options);
        make_text_valid(chart);
    }
    if (format.names_from_tags && options.read_tags != nullptr) {
        name_from_tags(song, options.read_tags);
    }
    if (trim(song.title).empty()) {
        song.title = names_of(source).title;
    }
    make_valid(song.title, song.subtitle, song.artist, song.title_translit, song.subtitle_translit,
               song.artist_translit, song.genre, song.credit, song.display_bpm);
}

} // namespace tutti::charts
