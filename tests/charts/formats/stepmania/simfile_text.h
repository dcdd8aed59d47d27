#pragma once

#include "tests/support/chart_text.h"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace tutti::tests {

/// A note on each beat of one measure.
inline constexpr std::string_view four_steps = "1000\n0100\n0010\n0001\n";

/// A simfile at 120 BPM, unless `song_tags` say otherwise, with one chart.
inline std::string ssc_text(std::string_view song_tags, std::string_view rows = four_steps,
                            std::string_view chart_tags = "") {
    return fmt::format("#BPMS:0=120;{}\n#NOTEDATA:;#STEPSTYPE:dance-single;{}\n#NOTES:\n{};", song_tags,
                       chart_tags, rows);
}

inline charts::Chart ssc_chart(std::string_view song_tags, std::string_view rows = four_steps,
                               std::string_view chart_tags = "") {
    return chart_from("song.ssc", ssc_text(song_tags, rows, chart_tags));
}

inline charts::Chart sm_chart(std::string_view song_tags, std::string_view rows = four_steps) {
    return chart_from("song.sm", fmt::format("{}\n#NOTES:dance-single::Easy:1::\n{};", song_tags, rows));
}

/// Each note's seconds, with `+length` for a hold and `f` for a fake.
inline std::string times_of(const charts::Chart& chart) {
    std::string text;
    for (const charts::Note& note : notes_of(chart)) {
        text += fmt::format("{}{:g}", text.empty() ? "" : " ", to_seconds(note.time));
        text += note.hold ? fmt::format("+{:g}", to_seconds(note.length)) : "";
        text += note.fake ? "f" : "";
    }
    return text;
}

inline bool mentions(const charts::LoadedSong& loaded, std::string_view words) {
    return remarks_of(loaded.diagnostics).find(words) != std::string::npos;
}

} // namespace tutti::tests
