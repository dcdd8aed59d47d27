#pragma once

#include "charts/load.h"
#include "charts/note_stream.h"
#include "tests/support/scratch_folder.h"

#include <stdexcept>

/// Charts from text. Inline, because not every test program links the chart library.
namespace tutti::tests {

/// Loads `text` as a file called `name`, which is gone on return.
inline charts::LoadedSong load_text(const std::filesystem::path& name, std::string_view text,
                                    const charts::ReadOptions& options = {}) {
    const ScratchFolder folder;
    return charts::load_song(folder.write(name, text), options);
}

/// One `LINE:COLUMN: severity: message` a line.
inline std::string remarks_of(const std::vector<charts::Diagnostic>& diagnostics) {
    std::string text;
    for (const charts::Diagnostic& diagnostic : diagnostics) {
        text += std::to_string(diagnostic.line) + ":" + std::to_string(diagnostic.column) + ": ";
        text.append(charts::name_of(diagnostic.severity))
            .append(": ")
            .append(diagnostic.message)
            .append("\n");
    }
    return text;
}

/// Throws the diagnostics if there is no song.
inline charts::Song song_of(charts::LoadedSong loaded) {
    if (!loaded.song) {
        throw std::runtime_error(remarks_of(loaded.diagnostics));
    }
    return std::move(*loaded.song);
}

/// The first chart of a text that must load.
inline charts::Chart chart_from(const std::filesystem::path& name, std::string_view text,
                                const charts::ReadOptions& options = {}) {
    return song_of(load_text(name, text, options)).charts.front();
}

inline std::vector<charts::Note> notes_of(const charts::Chart& chart) {
    std::vector<charts::Note> notes;
    for (charts::NoteStream stream(*chart.notes); stream.peek() != nullptr; stream.pop()) {
        notes.push_back(*stream.peek());
    }
    return notes;
}

} // namespace tutti::tests
