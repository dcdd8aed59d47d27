#include "charts/load.h"

#include "charts/formats/complete_song.h"
#include "charts/formats/events/complete_events.h"
#include "charts/formats/file_name.h"
#include "charts/formats/formats.h"
#include "charts/formats/json/document.h"
#include "charts/formats/merge_song.h"
#include "charts/own_files.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace tutti::charts {
namespace {

namespace fs = std::filesystem;

/// What one file held.
struct SongPart {
    Song song;
    /// Easy, normal, hard, then all else.
    std::size_t rank = 0;

    auto place() const {
        return std::pair(rank, song.is_set ? place_in_set(song.charts[0]) : std::pair<int, NoteIndex>());
    }
};

std::size_t rank_of(const Song& song, const fs::path& file) {
    constexpr std::array<std::string_view, 3> order{"easy", "normal", "hard"};
    // Those below the song's folder are listed in the order that the song gives them.
    if (song.is_set ||
        (file.has_parent_path() && file.parent_path() != (song.folder / file.filename()).parent_path())) {
        return order.size();
    }
    std::string difficulty = split_file_name(file).difficulty;
    if (difficulty.empty() && song.charts.size() == 1 && song.charts[0].style.empty()) {
        difficulty = song.charts[0].difficulty;
    }
    return static_cast<std::size_t>(std::ranges::find(order, to_lower(difficulty)) - order.begin());
}

void refuse(const Source& source, std::string_view name) {
    if (is_companion(name)) {
        source.error({}, "this holds the events or metadata of a chart; open the chart or its folder");
        return;
    }
    if (std::error_code ignored; fs::file_size(source.path(), ignored) == 0) {
        source.error({}, "the file is empty");
        return;
    }
    source.error({}, "not a chart of any format that Tutti reads: " + format_names());
    // A mistake near its start, or its encoding, may be what keeps a chart from being recognised.
    if (name.ends_with(".json")) {
        json::parse(source);
    } else if (has_chart_name(name)) {
        source.read_text();
    }
}

std::string outside_words(const fs::path& place) {
    return fmt::format("'{}' is not used: it is, or links to, a place outside the song's pack",
                       utf8_of(place));
}

/// Gathers the files of one folder into a song.
class SongLoader {
public:
    enum class Stranger : bool { passed_over, refused };

    explicit SongLoader(const ReadOptions& options) : options_(options) {}

    /// Does nothing for a file that an earlier chart took in.
    void read(const fs::path& file, const Reach& folder, Stranger stranger) {
        if (files_read_.contains(file)) {
            return;
        }
        Diagnostics diagnostics;
        const Source source(file, diagnostics, &folder);
        const Candidate candidate(source);
        bool is_dispensable = false;
        // A file that the player named is theirs to open, wherever it leads.
        if (stranger == Stranger::passed_over && !folder.allows(file)) {
            source.warning({}, outside_words(file.filename()), "missing-file");
            links_out_.push_back(file);
        } else if (const Format* format = format_of(candidate)) {
            const Reach reach = folder.for_chart(file, format->extent);
            is_dispensable = format->joins_song && !parts_.empty();
            read_as(*format, {file, diagnostics, &reach});
        } else if (stranger == Stranger::refused && !diagnostics.has_errors()) {
            refuse(source, candidate.name);
        }
        for (const fs::path& place : folder.take_refused()) {
            source.warning({}, outside_words(place), "missing-file");
        }
        std::vector<Diagnostic> findings = diagnostics.resolve();
        if (const auto reason = std::ranges::find(findings, other_game_rule, &Diagnostic::rule);
            stranger == Stranger::passed_over && reason != findings.end()) {
            passed_over_.push_back(std::move(*reason));
            return;
        }
        if (diagnostics.has_errors() && !is_dispensable) {
            broken_files_.push_back(file);
        }
        for (Diagnostic& found : findings) {
            found.severity = is_dispensable ? Severity::warning : found.severity;
            diagnostics_.push_back(std::move(found));
        }
    }

    LoadedSong finish() {
        const bool has_song = !parts_.empty() && (broken_files_.empty() || options_.skips_broken_files);
        if (has_song) {
            excuse_broken_files();
        }
        // With no song to go on with, the reason must not pass for a remark.
        for (Diagnostic& found : diagnostics_) {
            if (parts_.empty() && std::ranges::count(links_out_, found.file) > 0) {
                found.severity = Severity::error;
            }
        }
        LoadedSong loaded{.diagnostics = sorted_diagnostics(), .passed_over = std::move(passed_over_)};
        if (has_song) {
            std::ranges::stable_sort(parts_, {}, &SongPart::place);
            loaded.song = std::move(parts_.front().song);
            for (SongPart& part : std::span(parts_).subspan(1)) {
                loaded.song->is_glimpse |= part.song.is_glimpse;
                merge_into(*loaded.song, std::move(part.song));
            }
        }
        return loaded;
    }

private:
    void read_as(const Format& format, const Source& source) {
        Song song;
        try {
            song = format.read(source, options_);
            // No reader can hand on a file that it came by in some other way than through its reach.
            for (const fs::path& media : media_of(song)) {
                if (!source.reach().allows(media)) {
                    source.error({}, outside_words(media));
                }
            }
            complete_song(song, format, source, options_);
            complete_events(song, source);
        } catch (const std::bad_alloc&) {
            song = {};
            source.error({}, "there is not enough memory for this chart");
        }
        for (const Chart& chart : song.charts) {
            files_read_.insert(chart.files.begin(), chart.files.end());
        }
        if (source.diagnostics().has_errors()) {
            return;
        }
        if (song.charts.empty()) {
            source.error({}, "the file holds no chart");
            return;
        }
        if (song.format.empty()) {
            song.format = format.name;
        }
        const std::size_t rank = rank_of(song, source.path());
        parts_.push_back({std::move(song), rank});
    }

    void excuse_broken_files() {
        for (Diagnostic& diagnostic : diagnostics_) {
            diagnostic.severity = Severity::warning;
        }
        for (const fs::path& file : broken_files_) {
            diagnostics_.push_back({.file = file,
                                    .severity = Severity::warning,
                                    .rule = "syntax",
                                    .message = "this chart is left out, because it has mistakes"});
        }
    }

    /// A file that several charts share has been complained about once for each.
    std::vector<Diagnostic> sorted_diagnostics() {
        std::set<std::tuple<fs::path, std::size_t, std::size_t, std::string>> seen;
        std::vector<Diagnostic> sorted;
        for (Diagnostic& found : diagnostics_) {
            if (seen.emplace(found.file, found.line, found.column, found.message).second) {
                sorted.push_back(std::move(found));
            }
        }
        std::ranges::stable_sort(sorted, {}, [](const Diagnostic& found) {
            return std::tie(found.file, found.line, found.column);
        });
        return sorted;
    }

    const ReadOptions& options_;
    std::vector<SongPart> parts_;
    std::set<fs::path> files_read_;
    std::vector<fs::path> broken_files_;
    std::vector<fs::path> links_out_;
    std::vector<Diagnostic> diagnostics_;
    std::vector<Diagnostic> passed_over_;
};

LoadedSong failed_load(const fs::path& path, std::string message) {
    return {.diagnostics = {{.file = path, .rule = "syntax", .message = std::move(message)}}};
}

} // namespace

LoadedSong load_listed_song(const SongFolder& folder, const ReadOptions& options) {
    return load_listed_song(folder, Reach(folder.path), options);
}

LoadedSong load_listed_song(const SongFolder& folder, const Reach& reach, const ReadOptions& options) {
    if (folder.error) {
        return failed_load(folder.path, "cannot read the folder: " + folder.error.message());
    }
    SongLoader loader(options);
    for (const fs::path& file : folder.chart_files) {
        const bool is_in_part = std::ranges::count(folder.parts, file.parent_path()) > 0;
        loader.read(file, is_in_part ? reach.moved_to(file.parent_path()) : reach,
                    SongLoader::Stranger::passed_over);
    }
    return loader.finish();
}

LoadedSong load_song(const fs::path& path, const ReadOptions& options) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (fs::is_directory(status)) {
        LoadedSong loaded = load_listed_song(list_song_folder(path), options);
        if (!loaded.song && !has_errors(loaded.diagnostics)) {
            return loaded.passed_over.empty()
                       ? failed_load(path, "the folder holds no chart; Tutti reads " + format_names())
                       : LoadedSong{.diagnostics = std::move(loaded.passed_over)};
        }
        return loaded;
    }
    if (!fs::is_regular_file(status)) {
        return failed_load(path, error ? "cannot open it: " + error.message() : "not a file or a folder");
    }
    const Reach reach(song_folder_of(path));
    SongLoader loader(options);
    loader.read(path, reach, SongLoader::Stranger::refused);
    return loader.finish();
}

} // namespace tutti::charts
