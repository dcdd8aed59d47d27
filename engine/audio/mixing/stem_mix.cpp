#include "engine/audio/mixing/stem_mix.h"

namespace tutti::engine::mixing {

StemMix::StemMix(const std::vector<StemStream>& stems) {
    constexpr std::size_t max_gain_changes = 256;
    changes_.reserve(max_gain_changes);
    for (const StemStream& stem : stems) {
        channels_.push_back({.stem = stem, .gain = Ramp(1)});
    }
}

void StemMix::move_to(std::int64_t position) {
    position_ = position;
    for (const Channel& channel : channels_) {
        channel.stem.stream->move_to(position - channel.stem.offset);
    }
}

void StemMix::set_gain(std::size_t stem, float gain, std::int64_t ramp_frames) {
    if (stem < channels_.size()) {
        channels_[stem].gain.move_to(gain, ramp_frames);
    }
}

void StemMix::schedule_gain(std::size_t stem, float gain, std::int64_t position) {
    if (changes_.size() == changes_.capacity()) {
        apply_first_change();
    }
    const auto later = std::find_if(changes_.begin(), changes_.end(), [position](const GainChange& other) {
        return other.position > position;
    });
    changes_.insert(later, {position, stem, gain});
}

void StemMix::reset_gains() {
    changes_.clear();
    for (Channel& channel : channels_) {
        channel.gain = Ramp(1);
    }
}

void StemMix::read(std::span<Stereo> out) {
    std::fill(out.begin(), out.end(), Stereo{});
    while (!out.empty()) {
        while (!changes_.empty() && changes_.front().position <= position_) {
            apply_first_change();
        }
        std::int64_t count = std::ssize(out);
        if (!changes_.empty()) {
            count = std::min(count, changes_.front().position - position_);
        }
        add_stems(out.first(count));
        out = out.subspan(count);
        position_ += count;
    }
}

void StemMix::apply_first_change() {
    set_gain(changes_.front().stem, changes_.front().gain, declick_frames);
    changes_.erase(changes_.begin());
}

void StemMix::add_stems(std::span<Stereo> out) {
    std::array<PcmFrame, block_frames> source;
    for (auto& [stem, gain] : channels_) {
        stem.stream->read(position_ - stem.offset, std::span(source).first(out.size()));
        for (std::size_t index = 0; index < out.size(); ++index) {
            out[index].add(source[index], stem.gain * gain.next());
        }
    }
}

} // namespace tutti::engine::mixing
