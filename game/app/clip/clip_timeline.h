#pragma once

#include "game/app/results/report.h"
#include "game/ui/drawing.h"
#include "game/ui/screen.h"

#include <chrono>
#include <cstdint>
#include <optional>

namespace tutti::app {

/// The part of a play that is to be a clip, in whole seconds of the song: two handles on the play's graph.
class ClipTimeline {
public:
    enum class Edge : std::uint8_t { from, to };

    /// The part is the whole at first.
    ClipTimeline(SongTime start, SongTime end);

    std::chrono::seconds at(Edge edge) const { return edge == Edge::from ? from_ : to_; }
    /// An edge pushes the other along, so that the part lasts a second at least.
    void move(Edge edge, std::chrono::seconds time);

    /// Returns the edge that a pointer has moved. `area` is where it is drawn, in pixels.
    std::optional<Edge> handle(const PointerEvent& pointer, const Rect& area);
    /// In units.
    void draw(Canvas& canvas, const Rect& area, const Report& report, SongTime playhead) const;

private:
    struct Grip {
        int pointer = 0;
        Edge edge = Edge::from;
    };

    std::chrono::seconds first_;
    std::chrono::seconds last_;
    std::chrono::seconds from_ = first_;
    std::chrono::seconds to_ = last_;
    std::optional<Grip> grip_;
};

} // namespace tutti::app
