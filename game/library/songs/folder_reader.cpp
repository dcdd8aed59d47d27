#include "game/library/songs/folder_reader.h"

#include "charts/chart_hash.h"
#include "charts/formats/file_name.h"
#include "charts/formats/formats.h"
#include "charts/formats/unread_files.h"
#include "charts/load.h"
#include "engine/base/text.h"
#include "game/library/songs/chart_measures.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace tutti::library {
namespace {

namespace fs = std::filesystem;

/// The nearest folder from this one up whose name says something: a mod keeps its songs in `data`.
std::string pack_name(fs::path folder) {
    constexpr std::array<std::string_view, 6> plain_names{"assets",  "charts", "data",
                                                          "preload", "shared", "songs"};
    const std::string nearest = utf8_of(folder.filename());
    while (folder.has_relative_path() &&
           std::ranges::count(plain_names, to_lower(utf8_of(folder.filename()))) > 0) {
        folder = folder.parent_path();
    }
    return valid_utf8(folder.has_relative_path() ? utf8_of(folder.filename()) : nearest);
}

std::string first_error(const std::vector<charts::Diagnostic>& diagnostics, const fs::path& file) {
    const auto error = std::ranges::find(diagnostics, charts::Severity::error, &charts::Diagnostic::severity);
    const std::string other_file = error->file == file ? "" : utf8_of(error->file.filename()) + ", ";
    return fmt::format("{}line {}: {}", other_file, error->line, error->message);
}

/// Styles keep the order of the file.
void order_charts(std::vector<ChartEntry>& entries) {
    std::map<std::string, std::size_t> style_ranks;
    for (const ChartEntry& chart : entries) {
        style_ranks.try_emplace(chart.style, style_ranks.size());
    }
    std::ranges::stable_sort(entries, {}, [&](const ChartEntry& chart) {
        return std::tuple(style_ranks.at(chart.style), chart.tier, chart.level);
    });
}

bool is_companion_file(const fs::path& file) {
    return charts::is_companion(to_lower(utf8_of(file.filename())));
}

class FolderReader {
public:
    FolderReader(const charts::SongFolder& folder, const fs::path& video_cache, const ScanContext& context)
        : listing_(folder), reach_(folder.path, charts::Reach::Extent::pack, context.listings),
          options_{.video_cache = video_cache,
                   .read_tags = context.read_tags,
                   .pacing = {.index_cache = context.index_cache}} {}

    void read(const fs::path& file) {
        if (used_files_.contains(file)) {
            return;
        }
        listing_.chart_files = {file};
        const charts::LoadedSong loaded = charts::load_listed_song(listing_, reach_, options_);
        if (loaded.song) {
            add(*loaded.song, file);
        } else if (charts::has_errors(loaded.diagnostics)) {
            skip(file, first_error(loaded.diagnostics, file));
        } else if (!loaded.passed_over.empty()) {
            contents_.skipped.push_back({.path = utf8_of(file), .is_passed_over = true});
        } else {
            unread_.push_back(file);
        }
    }

    /// Once every chart is read: those that gave neither a song nor an error, and the companions.
    std::vector<fs::path> unread_files() {
        std::ranges::copy_if(listing_.files, std::back_inserter(unread_), is_companion_file);
        std::erase_if(unread_, [&](const fs::path& file) { return used_files_.contains(file); });
        return unread_;
    }

    bool lacks_song() const {
        return contents_.songs.empty() && contents_.skipped.empty() &&
               std::ranges::count(listing_.files, charts::MediaKind::audio, charts::media_kind) > 0;
    }

    void skip(const fs::path& path, std::string reason) {
        contents_.skipped.push_back({utf8_of(path), std::move(reason)});
    }

    FolderContents finish() {
        // A folder of loose songs is their pack.
        const std::string pack =
            pack_name(contents_.songs.size() - variations_ > 1 ? listing_.path : listing_.path.parent_path());
        for (SongEntry& song : contents_.songs) {
            song.pack = song.pack.empty() ? pack : song.pack;
            order_charts(song.charts);
        }
        for (const fs::path& file : used_files_) {
            if (const fs::path folder = file.parent_path();
                folder != listing_.path && std::ranges::count(listing_.parts, folder) == 0) {
                contents_.outside.push_back(utf8_of(file));
            }
        }
        return std::move(contents_);
    }

private:
    void add(const charts::Song& song, const fs::path& file) {
        std::vector<ChartEntry> entries;
        for (const charts::Chart& chart : song.charts) {
            ChartEntry& entry = entries.emplace_back(describe(chart, song));
            entry.file = name_of(file);
            entry.index = static_cast<std::uint32_t>(entries.size() - 1);
            entry.modes = other_modes(chart, entry);
            note_files_of(chart);
            if (charts::format_named(song.format)->names_from_tags && !chart.audio.empty()) {
                contents_.outside.push_back(utf8_of(chart.audio.front().file));
            }
        }
        // A list of titles may yet be put in the folder above.
        if (charts::leading_digits(song.title) == song.title && reach_.folders_up().size() > 1) {
            used_files_.insert(song.folder.parent_path());
        }
        const bool joins_set = song.is_set && reach_.is_one_songs_folder();
        const auto [place, is_new] =
            songs_by_title_.try_emplace(joins_set ? "" : to_lower(song.title), contents_.songs.size());
        if (is_new) {
            const charts::Chart& first = song.charts.front();
            variations_ += !first.style.empty() && !first.cast.characters.empty() ? 1 : 0;
            contents_.songs.push_back(describe(song, entries.front().length));
        }
        SongEntry& entry = contents_.songs[place->second];
        if (entry.artist.empty()) {
            entry.artist = song.artist;
        }
        if (song.is_set) {
            add_to_set(entry, std::move(entries.front()), song);
        } else {
            std::ranges::move(entries, std::back_inserter(entry.charts));
        }
        std::error_code ignored;
        const std::int64_t changed = std::chrono::duration_cast<std::chrono::seconds>(
                                         fs::last_write_time(file, ignored).time_since_epoch())
                                         .count();
        entry.changed = is_new ? changed : std::max(entry.changed, changed);
    }

    /// A set has the title and the pictures of its first chart.
    void add_to_set(SongEntry& set, ChartEntry chart, const charts::Song& song) const {
        const auto place_of = [](const ChartEntry& entry) {
            return std::pair(entry.lanes, entry.note_count);
        };
        const auto next = std::ranges::upper_bound(set.charts, place_of(chart), {}, place_of);
        if (const auto added = set.charts.insert(next, std::move(chart)); added == set.charts.begin()) {
            SongEntry retitled = describe(song, added->length);
            retitled.changed = set.changed;
            retitled.charts = std::move(set.charts);
            set = std::move(retitled);
        }
    }

    std::vector<ChartMode> other_modes(const charts::Chart& chart, const ChartEntry& entry) const {
        std::vector<ChartMode> modes;
        charts::ReadOptions options = options_;
        for (const std::string& rules : chart.modes) {
            options.mode = rules;
            const auto other =
                entry.hash.empty() ? std::nullopt : charts::load_listed_song(listing_, reach_, options).song;
            if (other) {
                const charts::Chart& in_mode = other->charts.at(entry.index);
                modes.push_back({rules, charts::hash_of(in_mode), charts::identity_of(in_mode)});
            }
        }
        return modes;
    }

    void note_files_of(const charts::Chart& chart) {
        used_files_.insert(chart.files.begin(), chart.files.end());
        for (const charts::AudioStem& stem : chart.audio) {
            used_files_.insert(stem.file);
        }
        if (!chart.video_id.empty() && chart.audio.empty()) {
            used_files_.insert(options_.video_cache);
        }
    }

    /// Most files are in the folder, and need only their name.
    std::string name_of(const fs::path& file) const {
        return utf8_of(file.parent_path() == listing_.path ? file.filename() : file);
    }

    SongEntry describe(const charts::Song& song, SongTime length) const {
        return {.folder = utf8_of(listing_.path),
                .format = song.format,
                .title = song.title,
                .subtitle = song.subtitle,
                .artist = song.artist,
                .title_translit = song.title_translit,
                .subtitle_translit = song.subtitle_translit,
                .artist_translit = song.artist_translit,
                .credit = song.credit,
                .pack = song.pack,
                .genre = song.genre,
                .origin = song.origin,
                .song_type = song.type,
                .category = song.category,
                .colour = song.colour,
                .selectable = song.selectable,
                .basic_only = song.basic_only,
                .jacket = name_of(song.art.jacket),
                .banner = name_of(song.art.banner),
                .background = name_of(song.art.background),
                .cd_title = name_of(song.art.cd_title),
                .preview_video = name_of(song.art.preview_video),
                .preview_audio = name_of(song.preview.file),
                .preview_start =
                    song.preview.start.value_or(song.preview.file.empty() ? length / 3 : SongTime::zero()),
                .preview_length = song.preview.length};
    }

    ChartEntry describe(const charts::Chart& chart, const charts::Song& song) const {
        ChartEntry entry{.difficulty = chart.difficulty,
                         .name = chart.name,
                         .style = chart.style,
                         .credit = chart.credit,
                         .badges = chart.badges,
                         .tier = chart.tier,
                         .level = chart.level,

                         .rules = chart.rules,
                         .lanes = chart.lanes.count,
                         .audio = chart.audio.empty() ? "" : name_of(chart.audio.front().file),
                         .has_sound =
                             !chart.audio.empty() || !std::ranges::all_of(chart.keysounds, &fs::path::empty),
                         .video_id = chart.video_id};
        measure_chart(chart, entry);
        const std::string& shown_bpm = chart.display_bpm.empty() ? song.display_bpm : chart.display_bpm;
        if (!shown_bpm.empty()) {
            entry.bpm_text = shown_bpm;
        }
        return entry;
    }

    charts::SongFolder listing_;
    charts::Reach reach_;
    charts::ReadOptions options_;
    FolderContents contents_;
    /// Songs that are a Funkin' song's variation under a title of its own.
    std::size_t variations_ = 0;
    std::map<std::string, std::size_t> songs_by_title_;
    std::set<fs::path> used_files_;
    std::vector<fs::path> unread_;
};

} // namespace

bool may_hold_charts(const charts::SongFolder& folder) {
    return folder.error || !folder.chart_files.empty() ||
           std::ranges::any_of(folder.files, is_companion_file);
}

FolderContents read_folder(const charts::SongFolder& folder, const fs::path& video_cache,
                           const ScanContext& context) {
    FolderReader reader(folder, video_cache, context);
    if (folder.error) {
        reader.skip(folder.path, "cannot read the folder: " + folder.error.message());
    }
    const auto for_each_file = [&](const std::vector<fs::path>& files, const auto& step) {
        for (const fs::path& file : files) {
            if (!context.goes_on()) {
                return false;
            }
            try {
                step(file);
            } catch (const std::exception& error) {
                reader.skip(file, error.what());
            }
        }
        return true;
    };
    if (!for_each_file(folder.chart_files, [&](const fs::path& file) { reader.read(file); })) {
        return {.was_stopped = true};
    }
    const auto explain = [&, lacks_song = reader.lacks_song()](const fs::path& file) {
        if (std::optional<std::string> reason = charts::why_unread(file, lacks_song)) {
            reader.skip(file, std::move(*reason));
        }
    };
    return for_each_file(reader.unread_files(), explain) ? reader.finish()
                                                         : FolderContents{.was_stopped = true};
}

} // namespace tutti::library
