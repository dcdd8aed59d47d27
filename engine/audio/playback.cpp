#include "engine/audio/playback.h"

#include "engine/audio/song_clock.h"
#include "engine/base/triple_buffer.h"

#include <thread>

namespace tutti::engine {
namespace {

/// It polls, because the callback may not make the system call that would wake it.
void keep_decoding(const std::stop_token& stop, Mixer& mixer) {
    constexpr std::chrono::milliseconds rest{8};
    while (!stop.stop_requested()) {
        if (!mixer.decode_ahead()) {
            std::this_thread::sleep_for(rest);
        }
    }
}

} // namespace

struct Playback::State {
    AudioSettings settings;
    SongClock clock;
    Mixer mixer;
    ClockReporter reporter; ///< The callback's, while a device is open.
    TripleBuffer<ClockReport> reports;
    std::jthread decoding; ///< Runs while a device is open.
    /// Last, so that callbacks end before what they use.
    AudioDevice device{[this](std::span<PcmFrame> out) {
        const auto host = std::chrono::steady_clock::now();
        const MixPosition position = mixer.render(out);
        reports.back() = reporter.report(host, std::ssize(out), position);
        reports.publish();
    }};
};

Playback::Playback(const AudioSettings& settings) : state_(std::make_unique<State>()) {
    state_->settings = settings;
    wake();
}

Playback::~Playback() = default;

void Playback::load(std::vector<Stem> stems) {
    if (!status().fallback.empty()) {
        // Each song has another try at the device that was asked for.
        suspend();
    }
    wake();
    const CueNumber cue = state_->mixer.load(std::move(stems));
    state_->clock.pause(cue, {});
    state_->clock.seek(cue, {});
}

void Playback::play() {
    wake();
    if (!playing()) {
        state_->clock.play(state_->mixer.play());
    }
}

void Playback::pause() {
    if (playing()) {
        const auto heard = now();
        state_->clock.pause(state_->mixer.pause(heard), heard);
    }
}

bool Playback::playing() const {
    return state_->clock.playing();
}

void Playback::seek(std::chrono::microseconds time) {
    wake();
    state_->clock.seek(state_->mixer.seek(time), time);
}

void Playback::set_rate(double rate) {
    state_->mixer.set_rate(rate);
}

bool Playback::ready() {
    wake();
    return state_->mixer.has_music_at(now());
}

Mixer& Playback::mixer() {
    return state_->mixer;
}

std::chrono::microseconds Playback::time_at(std::chrono::steady_clock::time_point host) {
    return line_at(host).song_time;
}

ClockLine Playback::line_at(std::chrono::steady_clock::time_point host) {
    return state_->clock.line_at(state_->reports.latest(), host);
}

bool Playback::follow_device() {
    if (!state_->device.outdated()) {
        return false;
    }
    suspend();
    wake();
    return true;
}

void Playback::set_device(const AudioSettings& settings) {
    const bool was_playing = playing();
    suspend();
    state_->settings = settings;
    wake();
    if (was_playing) {
        play();
    }
}

void Playback::suspend() {
    pause();
    state_->device.suspend();
    state_->decoding.request_stop();
}

void Playback::wake() {
    if (state_->device.suspended()) {
        state_->reporter.change_device();
        state_->device.open(state_->settings);
        // One thread must have ended before the next begins.
        state_->decoding = {};
        state_->decoding = std::jthread(keep_decoding, std::ref(state_->mixer));
    }
}

const AudioStatus& Playback::status() const {
    return state_->device.status();
}

std::int64_t Playback::underruns() const {
    return state_->reports.latest().underruns;
}

} // namespace tutti::engine
