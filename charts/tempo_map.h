#pragma once

#include "charts/song_time.h"

#include <cstdint>
#include <span>
#include <vector>

namespace tutti::charts {

/// Beats at one tempo, or at one that changes evenly. A segment that starts past the beat at which the one
/// before it ended is a warp.
struct TempoSegment {
    /// The first segment also covers all earlier time.
    double seconds = 0;
    double beat = 0;
    /// Above 0.
    double bpm = 120;
    double bpm_per_second = 0;
    /// A stop or delay: the beat stands still.
    bool paused = false;
};

/// A time signature. It starts a new bar.
struct Meter {
    double beat = 0;
    double numerator = 4;
    int denominator = 4;
    /// Which of its bars have a line drawn at their start.
    enum class Lines : std::uint8_t { all, after_first, none };
    Lines lines = Lines::all;

    /// A beat is always a quarter note.
    double bar_beats() const { return numerator * 4 / denominator; }
};

struct Bar {
    /// 0 is the first meter's first bar.
    long long number = 0;
    double first_beat = 0;
    /// The next bar's first beat; a change of meter can cut a bar short.
    double end_beat = 4;
    Meter meter;

    bool has_line() const {
        return meter.lines == Meter::Lines::all ||
               (meter.lines == Meter::Lines::after_first && first_beat != meter.beat);
    }
};

/// The chart's beat clock. It drives bar lines, the metronome and what moves on the beat, never a note.
class TempoMap {
public:
    /// 4/4 at one tempo, with beat 0 at time 0.
    explicit TempoMap(double bpm = 120);
    /// Both lists are in order. No segments means 120 BPM, and no meters 4/4.
    TempoMap(std::vector<TempoSegment> segments, std::vector<Meter> meters);

    double beat_at(SongTime time) const;
    /// When the beat is first reached.
    SongTime time_at(double beat) const;
    double bpm_at(SongTime time) const;
    Bar bar_at(double beat) const;
    /// The tempo that lasts longest between two times.
    double main_bpm(SongTime from, SongTime to) const;

    std::span<const TempoSegment> segments() const { return segments_; }
    std::span<const Meter> meters() const { return meters_; }

private:
    const TempoSegment& segment_at(SongTime time) const;

    std::vector<TempoSegment> segments_;
    std::vector<Meter> meters_;
    /// The number of each meter's first bar.
    std::vector<double> first_bars_;
};

} // namespace tutti::charts
