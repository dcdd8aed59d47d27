#pragma once

#include "charts/chart.h"
#include "game/games/game.h"
#include "game/playfields/columns/pointers.h"

namespace tutti::games::dance {

/// What a lane's notes and receptor look like.
struct Face {
    enum class Form : std::uint8_t {
        arrow,
        /// One of Pump's four outer panels.
        corner,
        centre,
        bar,
    };
    Form form = Form::bar;
    /// Of an arrow or a corner, clockwise from up.
    float rotation = 0;
    /// Nothing where notes are coloured by their beat division.
    std::optional<Colour> colour;
    /// The shape that the player has chosen in its place, if that is not the arrow.
    columns::Pointer pointer = columns::Pointer::arrow;
};

/// The coarsest grid that a note lies on, as `Note::division`; from the tempo map if the chart has no grid.
int division_of(const charts::Note& note, const charts::TempoMap& tempo);

/// The controller that a chart is played on: a face for each lane. A chart without panels gets arrows if it
/// has four lanes, and bars otherwise.
class Pad {
public:
    /// The chart must outlive it.
    explicit Pad(const charts::Chart& chart);

    /// Of the nearest lane, as the player sees them.
    const Face& face(float lane) const;
    bool has_bars() const { return faces_.front().form == Face::Form::bar; }
    bool is_pump() const { return faces_.size() > 1 && faces_[1].form == Face::Form::corner; }
    /// The lanes are two pads side by side.
    bool is_double() const { return is_double_; }
    /// Of a note whose head is drawn in `lane`.
    Colour colour_of(const charts::Note& note, float lane) const;

private:
    const charts::Chart* chart_;
    std::vector<Face> faces_;
    bool is_double_ = false;
};

} // namespace tutti::games::dance
