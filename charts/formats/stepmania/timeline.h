#pragma once

#include "charts/formats/stepmania/timing_tags.h"

namespace tutti::charts::stepmania {

/// Pump charts end on a frozen picture: a pause, or a tempo near zero, that outlasts any song.
inline constexpr std::chrono::seconds longest_standstill{300};

/// What the timing makes of a row that has notes.
struct RowTiming {
    SongTime time{};
    bool fake = false;
    /// Set only where the scroll curve cannot give it.
    std::optional<double> position;
};

/// Turns rows into times and scroll positions.
class Timeline {
public:
    /// Every time is later by exactly `shift`.
    Timeline(TimingTags tags, SongTime shift);

    RowTiming at(Row row) const;
    SongTime time_at(Row row) const;
    const TimingTags& tags() const { return tags_; }
    /// The start of the first pause, or stretch under 1 BPM, that lasts longer than `longest_standstill`.
    std::optional<SongTime> frozen_from() const;

    /// Fills in the chart's tempo map, scroll, labels and combo steps.
    void apply_to(Chart& chart) const;

private:
    /// A row where something changes. On one row the order is: delay, notes, stop, then the rows after it.
    struct Anchor {
        Row row = 0;
        /// When the row is reached, before its delay.
        double seconds = 0;
        /// In beats on screen.
        double position = 0;
        double delay = 0;
        double stop = 0;
        /// These hold up to the next anchor.
        double bpm = default_bpm;
        double scroll_ratio = 1;
        bool warped = false;
        bool fake = false;

        double speed() const { return scroll_ratio * bpm / 60; }
        double seconds_reaching(double later_row) const;
        double seconds_of_notes(Row later_row) const;
        double position_at(Row later_row) const;
    };

    static std::vector<Anchor> place_anchors(const TimingTags& tags);
    const Anchor& anchor_at(Row row) const;
    /// When a row, or a point between two, is reached: before any delay on it.
    double seconds_reaching(double row) const;
    SongTime time_of(double seconds) const;
    TempoMap tempo_map() const;
    Curve position_curve() const;
    Curve scale_curve() const;

    TimingTags tags_;
    SongTime shift_;
    std::vector<Anchor> anchors_;
    Curve position_;
};

} // namespace tutti::charts::stepmania
