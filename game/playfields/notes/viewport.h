#pragma once

namespace tutti::playfields {

/// The stretch of a chart that a playfield shows. Places in it are given as an *approach*: 0 at the judgement
/// line, 1 where notes appear, negative past the line.
struct Viewport {
    /// The distance at approach 1, above 0: in the chart's scroll unit, or in seconds if `by_time`.
    double reach = 1;
    /// Space notes by time alone, whatever the chart does to its scroll.
    bool by_time = false;
    /// The lowest approach that is on screen.
    float behind = 0;
    /// Of the notes in one lane that lie within this much approach, only one is drawn. It bounds the cost of
    /// a frame by the screen, not by the chart.
    float grain = 1.0F / 160;

    /// The highest approach that is shown: below 1 under a lane cover.
    float ahead = 1;

    bool operator==(const Viewport&) const = default;
};

} // namespace tutti::playfields
