#pragma once

#include "engine/base/text.h"
#include "tests/support/chart_text.h"

#include <fmt/format.h>

namespace tutti::tests {

/// A chart's notes in short: `1@4` is a tap at 1 s in lane 4, then `*` for a skill, `^` and a direction's
/// initial for a flick, `!` for the Ensemble note. Knots follow `=` and turns `~`.
inline std::string words_of(const charts::Chart& chart) {
    const auto point = [](SongTime time, float lane, bool flick, charts::Direction direction) {
        const std::string way = flick ? std::string{'^', "alrud"[static_cast<int>(direction)]} : "";
        return fmt::format("{:g}@{:g}{}", to_seconds(time), lane, way);
    };
    std::string words;
    for (const charts::Note& note : notes_of(chart)) {
        words += words.empty() ? "" : " ";
        words += point(note.time, note.lane, note.kind == charts::NoteKind::flick,
                       chart.details_of(note).direction);
        words += note.skill ? "*" : "";
        words += note.kind == charts::NoteKind::ensemble ? "!" : "";
        for (const charts::Node& node : chart.path_of(note)) {
            words += node.kind == charts::NodeKind::turn ? "~" : "=";
            words += point(node.time, node.lane, node.kind == charts::NodeKind::flick, node.direction);
        }
    }
    return words;
}

/// How far a note is from the line.
inline double distance_of(const charts::Chart& chart, std::size_t index, SongTime now) {
    const charts::Note note = notes_of(chart).at(index);
    const charts::NoteDetails& details = chart.details_of(note);
    return chart.scroll.distance(chart.scroll.position_of(note, details), details.group, now);
}

/// A text with one mistake: where it is, as `LINE:COLUMN`, and words of its message.
struct Mistake {
    std::string text;
    std::string_view place;
    std::string_view cause;
};

/// Empty if the text is refused for that mistake alone; else what was said.
inline std::string misreport(const std::filesystem::path& name, const Mistake& mistake) {
    const charts::LoadedSong loaded = load_text(name, mistake.text);
    const std::string said = remarks_of(loaded.diagnostics);
    const bool is_right = !loaded.song && loaded.diagnostics.size() == 1 &&
                          said.starts_with(std::string(mistake.place) + ": error") &&
                          said.find(mistake.cause) != std::string::npos;
    return is_right ? "" : mistake.text + "\ngave: " + said;
}

} // namespace tutti::tests
