#include "charts/load.h"

#include "charts/formats/complete_song.h"
#include "charts/formats/events/complete_events.h"
#include "charts/formats/file_name.h"
#include "charts/formats/formats.h"
#include "charts/formats/json/document.h"
#include "charts/text.h"

#include <iterator>

namespace tutti::charts {
namespace {

namespace fs = std::filesystem;

/// What one file held.
struct SongPart {
    Song song;
    /// Easy, normal, hard, then all else.
    std::size_t rank = 0;
};

std::size_t rank_of(const Song& song, const fs::path& file) {
    constexpr std::array<std::string_view, 3> order{"easy", "normal", "hard"};
    std::string difficulty = split_file_name(file).difficulty;
    if (difficulty.empty() && song.charts.size() == 1 && song.charts[0].style.empty()) {
        difficulty = song.charts[0].difficulty;
    }
    return static_cast<std::size_t>(std::ranges::find(order, to_lower(difficulty)) - order.begin());
}

/// Gathers the files of one folder into a song.
class SongLoader {
public:
    SongLoader(const SongFolder& folder, const ReadOptions& options) : folder_(folder), options_(options) {}

    /// Returns false for a file that is no chart.
    bool read(const fs::path& file) {
        const Source source(file, diagnostics_);
        const std::optional<std::string> head = source.read_head();
        if (!head) {
            return true;
        }
        const std::string name = to_lower(utf8_of(file.filename()));
        const Format* format = format_of({file, name, *head});
        if (format != nullptr) {
            read_as(*format, source);
        }
        return format != nullptr;
    }

    void refuse(const fs::path& file) {
        const Source source(file, diagnostics_);
        const std::string name = to_lower(utf8_of(file.filename()));
        if (is_companion(name)) {
            source.error({}, "this holds the events or metadata of a chart; open the chart or its folder");
            return;
        }
        if (std::error_code ignored; fs::file_size(file, ignored) == 0) {
            source.error({}, "the file is empty; Tutti reads " + format_names());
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

    /// Whether a chart that is already read took this file in.
    bool has_read(const fs::path& file) const {
        return std::ranges::any_of(parts_, [&](const SongPart& part) {
            return std::ranges::any_of(part.song.charts, [&](const Chart& chart) {
                return std::ranges::find(chart.files, file) != chart.files.end();
            });
        });
    }

    LoadedSong finish() {
        LoadedSong loaded{.diagnostics = diagnostics_.resolve()};
        if (diagnostics_.has_errors() || parts_.empty()) {
            return loaded;
        }
        std::ranges::stable_sort(parts_, {}, &SongPart::rank);
        Song& song = loaded.song.emplace(std::move(parts_.front().song));
        for (auto part = parts_.begin() + 1; part != parts_.end(); ++part) {
            std::ranges::move(part->song.charts, std::back_inserter(song.charts));
        }
        return loaded;
    }

private:
    void read_as(const Format& format, const Source& source) {
        const std::size_t errors_before = diagnostics_.error_count();
        Song song;
        try {
            song = format.read(source, options_);
        } catch (const std::bad_alloc&) {
            source.error({}, "there is not enough memory for this chart");
        }
        if (song.charts.empty()) {
            if (diagnostics_.error_count() == errors_before) {
                source.error({}, "the file holds no chart");
            }
            return;
        }
        if (song.format.empty()) {
            song.format = format.name;
        }
        complete_song(song, source.path(), folder_, options_);
        complete_events(song, diagnostics_);
        const std::size_t rank = rank_of(song, source.path());
        parts_.push_back({std::move(song), rank});
    }

    const SongFolder& folder_;
    const ReadOptions& options_;
    Diagnostics diagnostics_;
    std::vector<SongPart> parts_;
};

LoadedSong failed_load(const fs::path& path, std::string message) {
    return {.diagnostics = {{.file = path, .rule = "syntax", .message = std::move(message)}}};
}

} // namespace

LoadedSong load_listed_song(const SongFolder& folder, const ReadOptions& options) {
    if (folder.error) {
        return failed_load(folder.path, "cannot read the folder: " + folder.error.message());
    }
    SongLoader loader(folder, options);
    for (const fs::path& file : folder.chart_files) {
        if (!loader.has_read(file)) {
            loader.read(file);
        }
    }
    return loader.finish();
}

LoadedSong load_song(const fs::path& path, const ReadOptions& options) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (fs::is_directory(status)) {
        LoadedSong loaded = load_listed_song(list_song_folder(path), options);
        if (!loaded.song && !has_errors(loaded.diagnostics)) {
            return failed_load(path, "the folder holds no chart; Tutti reads " + format_names());
        }
        return loaded;
    }
    if (!fs::is_regular_file(status)) {
        return failed_load(path, error ? "cannot open it: " + error.message() : "not a file or a folder");
    }
    const SongFolder folder = list_song_folder(path.parent_path());
    SongLoader loader(folder, options);
    if (!loader.read(path)) {
        loader.refuse(path);
    }
    return loader.finish();
}

} // namespace tutti::charts
