#include "engine/audio/mixer.h"

#include "engine/audio/mixing/renderer.h"

namespace tutti::engine {
namespace {

using mixing::Renderer;

/// Gains come from charts and settings files, so they may be anything.
float sane_gain(float gain) {
    constexpr float max_gain = 16;
    return gain > 0 ? std::min(gain, max_gain) : 0;
}

} // namespace

struct Mixer::State {
    // The ordering thread's.
    std::vector<mixing::StemStream> stems;
    CueNumber cue = 0;
    mixing::SoundRequest last_scheduled;

    mixing::Streams streams;
    mixing::OrderQueue orders;
    Renderer renderer;

    void request(mixing::SoundRequest sound) {
        if (sound.sound.track()) {
            sound.rest = streams.open(sound.sound.track());
        }
        orders.push(std::move(sound));
    }

    void apply_orders() {
        orders.drain([this](auto& next) { renderer.apply(next); });
    }
};

Mixer::Mixer() : state_(std::make_unique<State>()) {}

Mixer::~Mixer() = default;

CueNumber Mixer::load(std::vector<Stem> stems) {
    state_->stems.clear();
    for (Stem& stem : stems) {
        state_->stems.push_back(
            {state_->streams.open(std::move(stem.track)), frames_in(stem.offset), sane_gain(stem.gain)});
    }
    state_->orders.push([cue = ++state_->cue, mix = mixing::StemMix(state_->stems)](Renderer& to) mutable {
        to.load(cue, mix);
    });
    state_->last_scheduled = {};
    return state_->cue;
}

CueNumber Mixer::play() {
    state_->orders.push([cue = ++state_->cue](Renderer& to) { to.play(cue); });
    return state_->cue;
}

CueNumber Mixer::pause(std::chrono::microseconds heard) {
    state_->orders.push([cue = ++state_->cue, heard](Renderer& to) { to.pause(cue, frames_in(heard)); });
    return state_->cue;
}

CueNumber Mixer::seek(std::chrono::microseconds time) {
    state_->orders.push([cue = ++state_->cue, time](Renderer& to) { to.seek(cue, frames_in(time)); });
    state_->last_scheduled = {};
    return state_->cue;
}

void Mixer::set_rate(double rate) {
    rate = std::isnan(rate) ? 1 : std::clamp(rate, min_rate, max_rate);
    state_->orders.push([rate](Renderer& to) { to.set_rate(rate); });
}

void Mixer::set_music_volume(float volume) {
    state_->orders.push([volume](Renderer& to) { to.set_volume(sane_gain(volume)); });
}

void Mixer::fade_music(float level, std::chrono::microseconds duration) {
    state_->orders.push([level, duration](Renderer& to) { to.fade(sane_gain(level), frames_in(duration)); });
}

void Mixer::set_stem_gain(std::size_t stem, float gain) {
    state_->orders.push(mixing::StemGain{stem, sane_gain(gain), std::nullopt});
}

void Mixer::schedule_stem_gain(std::size_t stem, float gain, std::chrono::microseconds time) {
    state_->orders.push(mixing::StemGain{stem, sane_gain(gain), frames_in(time)});
}

void Mixer::play_sound(const Sound& sound, float gain) {
    state_->request({.sound = sound, .gain = sane_gain(gain)});
}

void Mixer::schedule_sound(const Sound& sound, std::chrono::microseconds time, float gain, SoundGroup group) {
    constexpr std::chrono::milliseconds repeat_window{2};
    time = bounded_time(time);
    mixing::SoundRequest& last = state_->last_scheduled;
    if (last.song_time && last.sound == sound && last.group == group &&
        std::chrono::abs(time - *last.song_time) < repeat_window) {
        return;
    }
    last = {.sound = sound, .gain = sane_gain(gain), .song_time = time, .group = group};
    state_->request(last);
}

void Mixer::cancel_sounds(SoundGroup group) {
    state_->orders.push([group](Renderer& to) { to.cancel(group); });
    state_->last_scheduled = {};
}

bool Mixer::has_music_at(std::chrono::microseconds time) const {
    return std::ranges::all_of(state_->stems, [time](const mixing::StemStream& stem) {
        return stem.stream->has(frames_in(time) - stem.offset, frames_in(schedule_ahead));
    });
}

bool Mixer::decode_ahead() {
    return state_->streams.decode_ahead();
}

MixPosition Mixer::render(std::span<PcmFrame> out) {
    state_->apply_orders();
    state_->renderer.render(out);
    return state_->renderer.mix_position();
}

void Mixer::render_offline(std::span<PcmFrame> out) {
    state_->apply_orders();
    while (!out.empty()) {
        while (decode_ahead()) {
        }
        const auto block = out.first(std::min(out.size(), mixing::block_frames));
        state_->renderer.render(block);
        out = out.subspan(block.size());
    }
}

std::chrono::microseconds Mixer::position() const {
    return duration_of_frames(state_->renderer.position());
}

} // namespace tutti::engine
