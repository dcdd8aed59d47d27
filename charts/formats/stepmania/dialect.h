#pragma once

#include "charts/formats/stepmania/note_rows.h"
#include "charts/song.h"

#include <array>

namespace tutti::charts::stepmania {

/// What sets one kind of simfile apart. Each is defined beside its `Format`.
struct Dialect {
    /// With the dot; without it, the format's name.
    std::string_view extension;
    bool has_escapes = true;
    /// Whether words of a chart's description are badges.
    bool has_badges = false;
    std::string_view music_tag = "music";
    /// The most notes that one character of a chart can make.
    std::size_t notes_per_symbol = 1;

    Contents (*sort_tags)(const Simfile& file, std::vector<Tag> tags) = nullptr;
    /// Its words, and the times of its preview where it gives them.
    Song (*read_header)(const Simfile& file) = nullptr;
    TimingTags (*read_song_timing)(const Simfile& file) = nullptr;
    /// Null, or nothing, if the chart simply uses the song's.
    std::optional<TimingTags> (*read_chart_timing)(const Simfile& file, const Tags& chart,
                                                   const TimingTags& song) = nullptr;
    void (*read_notes)(const Simfile& file, std::string_view rows, const Timeline& timeline,
                       Chart& chart) = read_note_rows;
};

extern const Dialect ssc_dialect, sma_dialect, sm_dialect, dwi_dialect;

/// The best first: a song that is written in several is read from that one.
inline constexpr std::array dialects{&ssc_dialect, &sma_dialect, &sm_dialect, &dwi_dialect};

} // namespace tutti::charts::stepmania
