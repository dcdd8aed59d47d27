#pragma once

#include "charts/chart.h"

#include <utility>

namespace tutti::charts {

/// A song's pictures. Each is a file that exists, or empty.
struct Art {
    std::filesystem::path jacket;
    std::filesystem::path banner;
    std::filesystem::path background;
    std::filesystem::path cd_title;
    std::filesystem::path preview_video;
};

/// What song select plays.
struct Preview {
    /// Empty for the song's own music.
    std::filesystem::path file;
    std::optional<SongTime> start;
    SongTime length = std::chrono::seconds(12);
};

struct Song {
    /// The public name of the format that its first chart came in.
    std::string format;
    std::filesystem::path folder;

    std::string title;
    std::string subtitle;
    std::string artist;
    /// The same in Latin letters, where the chart has them.
    std::string title_translit;
    std::string subtitle_translit;
    std::string artist_translit;
    std::string genre;
    std::string credit;
    /// Empty where the pack goes by its folder's name.
    std::string pack;
    /// What song select filters by. The type is in upper case: `REMIX`, `FULLSONG`.
    std::string origin;
    std::string type;
    std::string category;
    /// The tempo to show in place of the real one: `150`, `100-200` or `???`.
    std::string display_bpm;
    /// Tints song select.
    std::optional<Rgba> colour;
    /// Whether song select lists it.
    bool selectable = true;
    /// Song select keeps it in the channel for beginners.
    bool basic_only = false;
    /// The files of a folder that say so are one song, whatever their titles, in the order of `place_in_set`.
    bool is_set = false;
    /// A chart has only its first notes, as `Pacing::glimpse` allows. It may be shown, but not played.
    bool is_glimpse = false;
    Metadata metadata;

    Art art;
    Preview preview;
    std::vector<Chart> charts;
};

inline std::pair<int, NoteIndex> place_in_set(const Chart& chart) {
    return {chart.lanes.count, chart.notes->summary().count};
}

} // namespace tutti::charts
