#pragma once

#include "engine/audio/clock_line.h"
#include "engine/audio/device_clock.h"
#include "engine/audio/mix_position.h"
#include "engine/base/host_clock.h"

namespace tutti::engine {

/// What the audio callback publishes: host time to output frames, and output frames to song time.
struct ClockReport {
    FrameLine heard;
    double stall_frame = 0;
    MixPosition current;
    MixPosition previous; ///< Still in force at the speaker for a moment after each change.
    std::int64_t underruns = 0;
};

/// The callback's half of the clock.
class ClockReporter {
public:
    /// The device asked at `host`, and the mixer has rendered `count` frames at `position`.
    const ClockReport& report(HostTime host, std::int64_t count, const MixPosition& position);
    /// Forgets the timing of the last device.
    void change_device() { device_ = DeviceClock(device_.underruns()); }

private:
    DeviceClock device_;
    std::int64_t frames_rendered_ = 0;
    ClockReport report_;
};

/// The game's half of the clock. It is told of each order to the mixer, and stands at that order's time
/// until its first frame is heard.
class SongClock {
public:
    void play(CueNumber cue);
    void pause(CueNumber cue, std::chrono::microseconds time);
    void seek(CueNumber cue, std::chrono::microseconds time);
    bool playing() const { return playing_; }

    /// A later host time never gives an earlier song time, except across a seek.
    ClockLine line_at(const ClockReport& report, HostTime host);

private:
    ClockLine reported_line(const ClockReport& report, HostTime host) const;

    CueNumber cue_ = 0;
    std::chrono::microseconds cue_time_{0};
    bool playing_ = false;
    ClockLine latest_; ///< The answer for the latest host time asked about.
};

} // namespace tutti::engine
