#pragma once

#include "charts/formats/idol/chart_builder.h"
#include "charts/formats/json/value.h"

namespace tutti::charts::idol::bestdori {

/// When each beat sounds. Unlike a tempo map it can run backwards, as fan charts do with a negative BPM.
class BeatTimes {
public:
    /// Beat 0 is at second 0. There is at least one tempo, and none is 0.
    explicit BeatTimes(const std::map<double, double>& bpm_from_beat = {{0, 120}});

    double seconds_at(double beat) const;
    /// The stretches that reach times which none before them has.
    std::vector<TempoSegment> forward_segments() const;

private:
    std::vector<TempoSegment> segments_;
};

bool is_tempo(const json::Value& object);

/// Also sets the chart's tempo map and its notation, `beat 12.5`.
BeatTimes read_tempo(const json::Value& objects, ChartBuilder& builder, const Source& source);

} // namespace tutti::charts::idol::bestdori
