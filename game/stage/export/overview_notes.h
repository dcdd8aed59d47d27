#pragma once

#include "charts/note_stream.h"
#include "engine/graphics/canvas.h"
#include "game/play/snapshot.h"
#include "game/playfields/overview_marks.h"
#include "game/stage/export/overview_layout.h"

namespace tutti::stage::overview {

/// What a column shows.
struct ColumnNotes {
    /// In time order.
    std::vector<charts::Note> heads;
    /// Those that began before it too.
    std::vector<charts::Note> holds;
};

/// Reads a chart's notes column by column. Of notes that would cover each other it keeps one, so its work is
/// bounded by the picture.
class NoteGatherer {
public:
    /// The chart must outlive it. `start` is the first column's.
    NoteGatherer(const charts::Chart& chart, const Layout& layout, SongTime start);

    /// Columns come in order, as a hold goes on from one to the next.
    const ColumnNotes& next(const Column& column);

private:
    std::vector<charts::Note> gather(SongTime end);

    const charts::Chart& chart_;
    /// Notes of one lane that are closer than this cover each other.
    SongTime row_;
    charts::NoteStream stream_;
    ColumnNotes notes_;
};

/// Draws notes in the shapes and colours of their playfield. It allocates nothing.
class NotePainter {
public:
    /// All four must outlive it.
    NotePainter(engine::Canvas& canvas, const charts::Chart& chart, const playfields::OverviewMarks& marks,
                const Layout& layout)
        : canvas_(canvas), chart_(chart), marks_(marks), layout_(layout) {}

    /// Leaves out what lies outside the column.
    void draw(const Column& column, const ColumnNotes& notes);

private:
    /// The head of a note, or a node of a hold.
    struct Point {
        engine::Vec2 centre{};
        float lane = 0;
        bool flick = false;
        bool skill = false;
        charts::Direction direction = charts::Direction::any;
    };

    bool has_gems() const { return !marks_.draw_face; }
    engine::Colour colour_of(const charts::Note& note) const;
    void draw_ribbon(const Column& column, const charts::Note& hold);
    void draw_pair_lines(const Column& column, std::span<const charts::Note> notes);
    void draw_nodes(const Column& column, const charts::Note& hold);
    void draw_head(const Column& column, const charts::Note& note);
    void draw_arrow(const charts::Note& note, const Point& point);
    void draw_gem(const Point& point, engine::Colour colour);

    engine::Canvas& canvas_;
    const charts::Chart& chart_;
    const playfields::OverviewMarks& marks_;
    const Layout& layout_;
    play::BoundedList<engine::RibbonPoint, 512> ribbon_;
};

} // namespace tutti::stage::overview
