#pragma once

#include "charts/formats/funkin/view/packed_note.h"
#include "engine/base/text.h"
#include "tests/support/chart_text.h"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace tutti::tests {

inline charts::Chart chart_at(const std::filesystem::path& path) {
    return song_of(charts::load_song(path)).charts.front();
}

inline std::string remarks_at(const std::filesystem::path& path) {
    return remarks_of(charts::load_song(path).diagnostics);
}

inline bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// `MS:SIDE/LANE`, then `+LENGTH` for a hold, `!` for a mine and `(VARIANT)`; a space after each.
inline std::string spelled_notes(const charts::Chart& chart) {
    std::string text;
    for (const charts::Note& note : notes_of(chart)) {
        const std::string& variant = chart.details_of(note).variant;
        text += fmt::format("{:g}:{}/{:g}{}{}{} ", to_seconds(note.time) * 1000, note.side, note.lane,
                            note.hold ? fmt::format("+{:g}", to_seconds(note.length) * 1000) : "",
                            note.kind == charts::NoteKind::mine ? "!" : "",
                            variant.empty() ? "" : "(" + variant + ")");
    }
    return text;
}

/// `MS:NAME` for each event that has a name.
inline std::string spelled_events(const charts::Chart& chart) {
    std::string text;
    for (const charts::Event& event : chart.events) {
        text += event.name.empty() ? "" : fmt::format("{:g}:{} ", to_seconds(event.time) * 1000, event.name);
    }
    return text;
}

/// `NAME=PART`, where the part is `music`, `player` or `other`.
inline std::string spelled_stems(const charts::Chart& chart) {
    constexpr std::array<std::string_view, 3> parts{"music", "player", "other"};
    std::string text;
    for (const charts::AudioStem& stem : chart.audio) {
        text += fmt::format("{}={} ", utf8_of(stem.file.filename()),
                            parts.at(static_cast<std::size_t>(stem.part)));
    }
    return text;
}

template <typename Wanted>
std::vector<Wanted> actions_of(const charts::Chart& chart) {
    std::vector<Wanted> found;
    for (const charts::Event& event : chart.events) {
        for (const charts::Action& action : event.actions) {
            if (const auto* wanted = std::get_if<Wanted>(&action)) {
                found.push_back(*wanted);
            }
        }
    }
    return found;
}

inline std::string cbin_of(const std::vector<charts::funkin::PackedNote>& words) {
    return words.empty() ? "" : std::string(reinterpret_cast<const char*>(words.data()), words.size() * 8);
}

/// `fields` go inside the top-level object.
inline std::string enigma_with(std::string_view fields) {
    return fmt::format(R"({{"chartVersion": "1.0.0-EE", {}}})", fields);
}

} // namespace tutti::tests
