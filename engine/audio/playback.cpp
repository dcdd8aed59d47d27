#include "engine/audio/playback.h"

#include "engine/audio/song_clock.h"
#include "engine/base/triple_buffer.h"

namespace tutti::engine {

struct Playback::State {
    AudioSettings settings;
    SongClock clock;
    Mixer mixer;
    ClockReporter reporter; ///< The callback's, while a device is open.
    TripleBuffer<ClockReport> reports;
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
    const auto needed = now() + Mixer::schedule_ahead;
    const auto stems = state_->mixer.stems();
    return std::all_of(stems.begin(), stems.end(), [needed](const Stem& stem) {
        return stem.track->is_decoded_to(needed - stem.offset);
    });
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

bool Playback::recover_lost_device() {
    if (!state_->device.lost()) {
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
}

void Playback::wake() {
    if (state_->device.suspended()) {
        state_->reporter.change_device();
        state_->device.open(state_->settings);
    }
}

const AudioStatus& Playback::status() const {
    return state_->device.status();
}

std::int64_t Playback::underruns() const {
    return state_->reports.latest().underruns;
}

} // namespace tutti::engine
