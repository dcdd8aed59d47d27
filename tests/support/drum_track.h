#pragma once

#include "engine/media/audio_decoder.h"
#include "engine/media/writers.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <numbers>
#include <random>
#include <span>
#include <vector>

namespace tutti::tests {

struct Groove {
    double bpm = 120;
    double first_beat = 0;
    /// Where in the beat its second eighth falls.
    double swing = 0.5;
    /// An eighth comes before the first beat.
    bool pickup = false;
    int beats_in_bar = 4;
    /// How much the tempo has grown by the end.
    double drift = 0;
    double seconds = 30;
};

/// Drums and a tune, played a little loosely. They are the same on every platform.
class DrumTrack final : public engine::AudioDecoder {
public:
    /// Noise, or silence.
    DrumTrack(double seconds, float hiss)
        : samples_(static_cast<std::size_t>(seconds * engine::sample_rate)) {
        std::ranges::generate(samples_, [&] { return hiss * scatter(); });
    }

    explicit DrumTrack(const Groove& groove) : DrumTrack(groove.seconds, 0) {
        const std::vector<float> kick = voice(60, 0.1, 0.07);
        const std::vector<float> snare = voice(190, 0.7, 0.05);
        const std::vector<float> hat = voice(7000, 0.8, 0.01);
        const std::array tune{voice(440, 0, 0.1), voice(587, 0, 0.1), voice(659, 0, 0.1)};
        if (groove.pickup) {
            play(tune[0], groove.first_beat - 30 / groove.bpm, 0.3F);
        }
        double time = groove.first_beat;
        for (int beat = 0; time < groove.seconds; ++beat) {
            const double period = 60 / groove.bpm / (1 + groove.drift * time / groove.seconds);
            play(beat % groove.beats_in_bar % (groove.beats_in_bar == 3 ? 3 : 2) == 0 ? kick : snare, time,
                 0.4F);
            for (const double place : {0.0, groove.swing}) {
                play(hat, time + place * period, 0.12F);
                if (const std::size_t note = random_() % 6; note < tune.size()) {
                    play(tune[note], time + place * period, 0.15F);
                }
            }
            time += period;
        }
    }

    std::chrono::microseconds stated_duration() const override {
        return engine::duration_of_frames(std::ssize(samples_));
    }

    std::size_t read(std::int64_t first, std::span<engine::PcmFrame> out) override {
        std::size_t count = 0;
        for (auto at = static_cast<std::size_t>(first); at < samples_.size() && count < out.size(); ++at) {
            const auto sample = static_cast<std::int16_t>(samples_[at] * engine::full_scale);
            out[count++] = {sample, sample};
        }
        return count;
    }

    void write_wav(const std::filesystem::path& file) {
        std::vector<engine::PcmFrame> frames(samples_.size());
        read(0, frames);
        const auto writer = engine::create_wav(file);
        writer->write_sound(frames);
        writer->finish();
    }

private:
    /// From -1 to 1.
    float scatter() { return static_cast<float>(random_() % 2001) / 1000 - 1; }

    std::vector<float> voice(double hertz, double noise, double decay_seconds) {
        std::vector<float> sound(static_cast<std::size_t>(5 * decay_seconds * engine::sample_rate));
        for (std::size_t at = 0; at < sound.size(); ++at) {
            const double time = static_cast<double>(at) / engine::sample_rate;
            const double wave =
                (1 - noise) * std::sin(2 * std::numbers::pi * hertz * time) + noise * scatter();
            sound[at] = static_cast<float>(wave * std::exp(-time / decay_seconds));
        }
        return sound;
    }

    void play(const std::vector<float>& sound, double time, float volume) {
        const auto start =
            static_cast<std::size_t>(std::max(time + 0.003 * scatter(), 0.0) * engine::sample_rate);
        for (std::size_t at = 0; at < sound.size() && start + at < samples_.size(); ++at) {
            samples_[start + at] += volume * sound[at];
        }
    }

    std::minstd_rand random_{7};
    std::vector<float> samples_;
};

} // namespace tutti::tests
