#pragma once

#include "engine/base/text.h"
#include "tests/support/chart_text.h"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace tutti::tests {

/// `more` is whole sections.
inline std::string osu_text(std::string_view objects, std::string_view more = "") {
    return fmt::format(
        "osu file format v14\n[General]\nMode: 3\n[Difficulty]\nCircleSize:4\n{}\n[HitObjects]\n{}\n", more,
        objects);
}

/// `MS:LANE`, and `+MS` for a hold.
inline std::string keys_and_times(const charts::Chart& chart) {
    std::string text;
    for (const charts::Note& note : notes_of(chart)) {
        text += fmt::format("{:g}:{}{}{} ", to_seconds(note.time) * 1000, note.lane,
                            note.hold ? fmt::format("+{:g}", to_seconds(note.length) * 1000) : "",
                            note.kind == charts::NoteKind::mine ? "!" : "");
    }
    return text;
}

inline std::string distances_at(const charts::Chart& chart, SongTime now) {
    std::string text;
    for (const charts::Note& note : notes_of(chart)) {
        const charts::NoteDetails& details = chart.details_of(note);
        text += fmt::format(
            "{:.5g} ",
            chart.scroll.distance(chart.scroll.position_of(note, details), details.group, now) + 0.0);
    }
    return text;
}

inline std::string sound_name(const charts::Chart& chart, std::int32_t keysound) {
    return keysound < 0 ? "own" : utf8_of(chart.keysounds.at(static_cast<std::size_t>(keysound)).filename());
}

/// Each note's sounds as `FILE@VOLUME`, with `*` on those that are music.
inline std::string sounds_of_notes(const charts::Chart& chart) {
    std::string text;
    for (const charts::Note& note : notes_of(chart)) {
        for (const charts::NoteSound& sound : chart.details_of(note).sounds) {
            text += fmt::format("{}@{:g}{} ", sound_name(chart, sound.keysound), sound.volume,
                                sound.is_music ? "*" : "");
        }
        text += "| ";
    }
    return text;
}

} // namespace tutti::tests
