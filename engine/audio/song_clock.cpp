#include "engine/audio/song_clock.h"

namespace tutti::engine {

const ClockReport& ClockReporter::report(HostTime host, std::int64_t count, const MixPosition& position) {
    device_.observe(frames_rendered_, count, host);
    frames_rendered_ += count;
    report_.heard = device_.heard();
    report_.stall_frame = device_.stall_frame();
    report_.underruns = device_.underruns();
    if (position != report_.current) {
        report_.previous = report_.current;
        report_.current = position;
    }
    return report_;
}

void SongClock::play(CueNumber cue) {
    cue_ = cue;
    playing_ = true;
}

void SongClock::pause(CueNumber cue, std::chrono::microseconds time) {
    cue_ = cue;
    cue_time_ = latest_.song_time = time;
    playing_ = false;
}

void SongClock::seek(CueNumber cue, std::chrono::microseconds time) {
    cue_ = cue;
    cue_time_ = latest_.song_time = bounded_time(time);
    ++latest_.seeks;
}

ClockLine SongClock::line_at(const ClockReport& report, HostTime host) {
    ClockLine line = reported_line(report, host);
    if (host < latest_.host) {
        line.song_time = std::min(line.song_time, latest_.song_time);
        return line;
    }
    if (line.song_time < latest_.song_time) {
        // Time ran on into a stall. It waits here for the sound to catch up.
        line.song_time = latest_.song_time;
        line.slope = 0;
    }
    latest_ = line;
    return line;
}

ClockLine SongClock::reported_line(const ClockReport& report, HostTime host) const {
    const ClockLine standing{host, cue_time_, 0, latest_.seeks};
    if (!playing_ || report.current.cue != cue_) {
        return standing;
    }
    const bool stalled = report.heard.at(host) > report.stall_frame;
    const double frame = stalled ? report.stall_frame : report.heard.at(host);
    const bool changed = frame >= static_cast<double>(report.current.output_frame);
    const MixPosition& position = changed || report.previous.cue != cue_ ? report.current : report.previous;

    const std::chrono::duration<double, FrameDuration::period> played(
        (frame - static_cast<double>(position.output_frame)) * position.rate);
    const auto time = position.song_time + std::chrono::round<std::chrono::microseconds>(played);
    if (time < cue_time_) {
        return standing;
    }
    return {host, time, stalled ? 0 : position.rate * report.heard.speed / sample_rate, latest_.seeks};
}

} // namespace tutti::engine
