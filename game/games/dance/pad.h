#pragma once

#include "charts/chart.h"
#include "game/games/game.h"

namespace tutti::games::dance {

/// What a lane's notes and receptor look like.
struct Face {
    enum class Form : std::uint8_t { arrow, centre, bar };
    Form form = Form::bar;
    /// Of an arrow, clockwise from up.
    float rotation = 0;
    /// Nothing where notes are coloured by their beat division.
    std::optional<Colour> colour;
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
