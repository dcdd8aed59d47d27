#include "engine/media/audio_analysis.h"

#include "engine/media/media_limits.h"

#include <array>
#include <cmath>
#include <numeric>

namespace tutti::engine {
namespace {

using Channels = std::array<double, 2>;

/// Calls `visit(frame number, channels)` for the stems' sum, from song time zero to the end. Of a song that
/// is longer than `most`, it takes the start of each of many equal parts, and numbers the frames without
/// gaps.
template <typename Visit>
void for_each_summed_frame(std::span<const Stem> stems, std::chrono::minutes most,
                           const std::stop_token& stop, Visit visit) {
    std::vector<AudioTrack::Reader> readers;
    for (const Stem& stem : stems) {
        stem.track->measure(stop);
        readers.emplace_back(*stem.track);
    }
    const std::int64_t end = std::min(frames_in(end_of(stems)), frames_in(max_track_duration));
    const std::int64_t total = std::min(end, frames_in(most));

    constexpr std::int64_t piece_frames = sample_rate / 10;
    constexpr std::int64_t part_frames = 100 * piece_frames;
    std::vector<PcmFrame> piece(piece_frames);
    std::vector<Channels> sum;
    for (std::int64_t done = 0; done < total && !stop.stop_requested(); done += piece_frames) {
        const std::int64_t first = (done - done % part_frames) * end / total + done % part_frames;
        sum.assign(std::min(piece_frames, total - done), {});
        for (std::size_t stem = 0; stem < stems.size(); ++stem) {
            readers[stem].read(first - frames_in(stems[stem].offset), piece);
            const double gain = stems[stem].gain / full_scale;
            for (std::size_t index = 0; index < sum.size(); ++index) {
                sum[index][0] += piece[index].left * gain;
                sum[index][1] += piece[index].right * gain;
            }
        }
        for (std::int64_t index = 0; index < std::ssize(sum); ++index) {
            visit(done + index, sum[index]);
        }
    }
}

struct Biquad {
    std::array<double, 3> feed_forward;
    std::array<double, 2> feedback;
    std::array<double, 2> memory{};

    double operator()(double input) {
        const double output = feed_forward[0] * input + memory[0];
        memory[0] = feed_forward[1] * input - feedback[0] * output + memory[1];
        memory[1] = feed_forward[2] * input - feedback[1] * output;
        return output;
    }
};

/// BS.1770's model of the ear, with its coefficients for 48 kHz.
struct KWeighting {
    Biquad shelf{{1.53512485958697, -2.69169618940638, 1.19839281085285},
                 {-1.69065929318241, 0.73248077421585}};
    Biquad high_pass{{1, -2, 1}, {-1.99004745483398, 0.99007225036621}};

    double power(double sample) {
        // Keeps silence from decaying into denormal numbers, which are very slow.
        constexpr double bias = 1e-12;
        const double weighted = high_pass(shelf(sample + bias));
        return weighted * weighted;
    }
};

/// The mean power of each 400 ms, every 100 ms.
std::vector<double> block_powers(std::span<const Stem> stems, const std::stop_token& stop) {
    constexpr std::chrono::minutes most_heard{10};
    constexpr std::int64_t hop_frames = sample_rate / 10;
    constexpr int hops_in_block = 4;
    std::array<KWeighting, 2> ears;
    std::vector<double> hops;
    for_each_summed_frame(stems, most_heard, stop, [&](std::int64_t frame, const Channels& channels) {
        if (frame % hop_frames == 0) {
            hops.push_back(0);
        }
        hops.back() += ears[0].power(channels[0]) + ears[1].power(channels[1]);
    });
    std::vector<double> blocks;
    for (auto hop = hops.begin(); hops.end() - hop >= hops_in_block; ++hop) {
        blocks.push_back(std::accumulate(hop, hop + hops_in_block, 0.0) / (hops_in_block * hop_frames));
    }
    return blocks;
}

double loudness_of_power(double power) {
    constexpr double weighting_gain_at_1_khz = 0.691;
    return 10 * std::log10(power) - weighting_gain_at_1_khz;
}

} // namespace

std::chrono::microseconds end_of(std::span<const Stem> stems) {
    std::chrono::microseconds end{0};
    for (const Stem& stem : stems) {
        end = std::max(end, stem.offset + stem.track->duration());
    }
    return end;
}

std::vector<float> waveform_peaks(std::span<const Stem> stems, std::chrono::microseconds step,
                                  const std::stop_token& stop) {
    step = std::max(step, duration_of_frames(1));
    std::vector<float> peaks;
    std::int64_t step_end = 0;
    for_each_summed_frame(stems, max_track_duration, stop, [&](std::int64_t frame, const Channels& channels) {
        if (frame >= step_end) {
            peaks.push_back(0);
            step_end = frames_in(step * std::ssize(peaks));
        }
        const double peak = std::min(std::max(std::abs(channels[0]), std::abs(channels[1])), 1.0);
        peaks.back() = std::max(peaks.back(), static_cast<float>(peak));
    });
    return peaks;
}

std::optional<double> integrated_loudness(std::span<const Stem> stems, const std::stop_token& stop) {
    constexpr double silence_gate = -70;
    constexpr double quiet_gate_below_mean = 10;
    std::vector<double> blocks = block_powers(stems, stop);
    const auto mean_above = [&blocks](double gate) -> std::optional<double> {
        std::erase_if(blocks, [gate](double power) { return loudness_of_power(power) <= gate; });
        if (blocks.empty()) {
            return std::nullopt;
        }
        const double total = std::accumulate(blocks.begin(), blocks.end(), 0.0);
        return loudness_of_power(total / static_cast<double>(blocks.size()));
    };
    const auto rough = mean_above(silence_gate);
    return rough ? mean_above(*rough - quiet_gate_below_mean) : std::nullopt;
}

float levelling_gain(std::optional<double> loudness) {
    constexpr double target_loudness = -14;
    constexpr double greatest_boost = 12;
    const double decibels = std::min(target_loudness - loudness.value_or(target_loudness), greatest_boost);
    return static_cast<float>(std::pow(10, decibels / 20));
}

} // namespace tutti::engine
