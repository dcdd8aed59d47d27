#pragma once

#include "charts/note_stream.h"
#include "engine/graphics/canvas.h"
#include "game/playfields/overview_marks.h"
#include "game/stage/export/overview_layout.h"

namespace tutti::stage::overview {

/// Draws a chart's notes column by column, in the shapes and colours of its playfield. Of notes that would
/// cover each other it draws one, so its work is bounded by the picture.
class NotePainter {
public:
    /// All three must outlive it.
    NotePainter(engine::Canvas& canvas, const PlaySetup& setup, const Layout& layout);

    /// Columns come in order, as a hold goes on from one to the next.
    void draw(const Column& column);

private:
    /// The head of a note, or a node of a hold.
    struct Point {
        engine::Vec2 centre{};
        float lane = 0;
        bool flick = false;
        bool skill = false;
        charts::Direction direction = charts::Direction::any;
    };

    std::vector<charts::Note> gather(SongTime end);
    engine::Colour colour_of(const charts::Note& note) const;
    void draw_ribbon(const Column& column, const charts::Note& hold);
    void draw_pair_lines(const Column& column, std::span<const charts::Note> notes);
    void draw_nodes(const Column& column, const charts::Note& hold);
    void draw_head(const Column& column, const charts::Note& note);
    void draw_arrow(const charts::Note& note, const Point& point);
    void draw_gem(const Point& point, engine::Colour colour);

    engine::Canvas& canvas_;
    const charts::Chart& chart_;
    playfields::OverviewMarks marks_;
    const Layout& layout_;

    charts::NoteStream stream_;
    /// Those that reach into the column being drawn.
    std::vector<charts::Note> holds_;
};

} // namespace tutti::stage::overview
