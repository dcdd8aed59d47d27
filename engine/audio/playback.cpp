#include "engine/audio/playback.h"

namespace tutti::engine {
namespace {

/// It polls, because the callback may not make the system call that would wake it.
void keep_decoding(const std::stop_token& stop, Mixer& mixer) {
    constexpr std::chrono::milliseconds rest{8};
    while (!stop.stop_requested()) {
        if (!mixer.decode_ahead()) {
            HostClock::sleep_for(rest);
        }
    }
}

} // namespace

Playback::Playback(AudioSettings settings) : settings_(std::move(settings)) {
    wake();
}

void Playback::fill(std::span<PcmFrame> out) {
    const HostTime host = device_.asked_at();
    const MixPosition position = mixer_.render(out);
    reports_.back() = reporter_.report(host, std::ssize(out), position);
    reports_.publish();
}

void Playback::load(std::vector<Stem> stems) {
    if (!status().fallback.empty()) {
        // Each song has another try at the device that was asked for.
        suspend();
    }
    wake();
    const CueNumber cue = mixer_.load(std::move(stems));
    clock_.pause(cue, {});
    clock_.seek(cue, {});
}

void Playback::play() {
    wake();
    if (!playing()) {
        clock_.play(mixer_.play());
    }
}

void Playback::pause() {
    if (playing()) {
        const auto heard = now();
        clock_.pause(mixer_.pause(heard), heard);
    }
}

void Playback::seek(std::chrono::microseconds time) {
    wake();
    clock_.seek(mixer_.seek(time), time);
}

bool Playback::ready() {
    wake();
    return mixer_.has_music_at(now());
}

bool Playback::follow_device() {
    if (!device_.outdated()) {
        return false;
    }
    suspend();
    wake();
    return true;
}

void Playback::set_device(const AudioSettings& settings) {
    const bool was_playing = playing();
    suspend();
    settings_ = settings;
    wake();
    if (was_playing) {
        play();
    }
}

void Playback::rest_if_unused(HostTime now) {
    constexpr std::chrono::seconds silence_before_rest{5};
    if (playing()) {
        last_used_ = now;
    } else if (!suspended() && now - last_used_ > silence_before_rest) {
        suspend();
    }
}

void Playback::suspend() {
    pause();
    device_.suspend();
    decoding_.request_stop();
}

void Playback::wake() {
    last_used_ = HostClock::now();
    if (device_.suspended()) {
        reporter_.change_device();
        device_.open(settings_);
        // One thread must have ended before the next begins.
        decoding_ = {};
        decoding_ = std::jthread(keep_decoding, std::ref(mixer_));
    }
}

} // namespace tutti::engine
