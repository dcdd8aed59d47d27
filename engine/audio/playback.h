#pragma once

#include "engine/audio/clock_line.h"
#include "engine/audio/device/audio_device.h"
#include "engine/audio/mixer.h"
#include "engine/audio/song_clock.h"
#include "engine/base/host_clock.h"
#include "engine/base/triple_buffer.h"

#include <thread>

namespace tutti::engine {

/// A mixer on a sound card, and the song clock that follows it. For use by one thread.
///
///     playback.load({{.track = std::make_shared<AudioTrack>(path)}});
///     playback.seek(-2s);
///     playback.play();
///     const auto pressed = playback.time_at(key_stamp);
class Playback {
public:
    /// Never fails for want of a device: see `status`.
    explicit Playback(AudioSettings settings = {});

    /// Replaces the song, with no stems if need be, and waits paused at time zero.
    void load(std::vector<Stem> stems);
    /// The clock stands until the first sound reaches the speaker, a buffer or two later.
    void play();
    void pause();
    bool playing() const { return clock_.playing(); }
    /// To any time, before or after the music too. Drops all that was scheduled.
    void seek(std::chrono::microseconds time);
    void set_rate(double rate) { mixer_.set_rate(rate); }

    /// Whether the music at the clock's time is decoded. Playing before then keeps time, in silence.
    bool ready();

    /// Sounds, volumes, fades and stem gains.
    Mixer& mixer() { return mixer_; }

    /// The song time that is heard at a host time, which should be recent: now, or an input's stamp.
    /// A later host time never gives an earlier answer, except across `seek` and `load`.
    std::chrono::microseconds time_at(HostTime host) { return line_at(host).song_time; }
    std::chrono::microseconds now() { return time_at(HostClock::now()); }
    /// For the drawing thread's ClockSmoother.
    ClockLine line_at(HostTime host) { return clock_.line_at(reports_.latest(), host); }

    /// Call this regularly. If the device is lost, or another should now play, it pauses, opens that and
    /// returns true; `play` then resumes at the same sample.
    bool follow_device();
    /// Moves to another device or buffer size, and plays on from the same sample.
    void set_device(const AudioSettings& settings);
    /// Call this regularly. It suspends the device after 5 s with no play or `wake`, so that an idle screen
    /// costs no CPU.
    void rest_if_unused(HostTime now);
    /// Pauses and closes the device. `load`, `play` and `seek` wake it.
    void suspend();
    bool suspended() const { return device_.suspended(); }
    /// Reopens a suspended device, as is needed before a sound can play.
    void wake();

    const AudioStatus& status() const { return device_.status(); }
    /// How many times a callback came too late to keep the device fed.
    std::int64_t underruns() const { return reports_.latest().underruns; }

private:
    void fill(std::span<PcmFrame> out);

    AudioSettings settings_;
    HostTime last_used_;
    SongClock clock_;
    Mixer mixer_;
    ClockReporter reporter_; ///< The callback's, while a device is open.
    mutable TripleBuffer<ClockReport> reports_;
    std::jthread decoding_; ///< Runs while a device is open.
    /// Last, so that callbacks end before what they use.
    AudioDevice device_{[this](std::span<PcmFrame> out) { fill(out); }};
};

} // namespace tutti::engine
