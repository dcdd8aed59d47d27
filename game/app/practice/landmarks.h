#pragma once

#include "charts/diagnostics.h"
#include "game/stage/play_setup.h"

#include <vector>

namespace tutti::app {

using DiagnosticList = std::vector<charts::Diagnostic>;

/// What `tutti check` says of one chart.
struct Findings {
    /// Those about a note or an event come first, in time order.
    DiagnosticList list;

    struct Subject {
        SongTime time{};
        /// Nothing for an event.
        std::optional<float> lane;
        int side = 0;
    };
    /// Of those first ones.
    std::vector<Subject> subjects;
};

/// `warnings` are the reader's.
Findings findings_of(const stage::PlaySetup& setup, DiagnosticList warnings);

/// Something that happens at a moment of a chart, and is no note.
struct Landmark {
    /// Of those at one time, the first has the best claim to room.
    enum class Kind : std::uint8_t { finding, event, tempo, meter, speed, label };

    SongTime time{};
    Kind kind = Kind::event;
    std::string text;
    /// Of the finding, the event, or the scroll group whose speed it gives.
    std::size_t index = 0;
};

/// In time order.
std::vector<Landmark> landmarks_of(const charts::Chart& chart, const Findings& findings, SongTime start);

} // namespace tutti::app
