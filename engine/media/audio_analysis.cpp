#include "engine/media/audio_analysis.h"

#include "engine/media/media_limits.h"

#include <ebur128.h>

#include <array>
#include <cmath>
#include <memory>
#include <new>

namespace tutti::engine {
namespace {

using Channels = std::array<double, 2>;

/// Calls `visit` with each piece of the stems' sum, from song time zero to the end. Of a song that is longer
/// than `most`, it takes the start of each of many equal parts.
template <typename Visit>
void for_each_summed_piece(std::span<const Stem> stems, std::chrono::minutes most,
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
        visit(sum);
    }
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
    std::int64_t frame = 0;
    std::int64_t step_end = 0;
    for_each_summed_piece(stems, max_track_duration, stop, [&](std::span<const Channels> piece) {
        for (const auto& [left, right] : piece) {
            if (frame++ >= step_end) {
                peaks.push_back(0);
                step_end = frames_in(step * std::ssize(peaks));
            }
            const double peak = std::min(std::max(std::abs(left), std::abs(right)), 1.0);
            peaks.back() = std::max(peaks.back(), static_cast<float>(peak));
        }
    });
    return peaks;
}

std::optional<double> integrated_loudness(std::span<const Stem> stems, const std::stop_token& stop) {
    constexpr std::chrono::minutes most_heard{10};
    const auto destroy = [](ebur128_state* state) { ebur128_destroy(&state); };
    const std::unique_ptr<ebur128_state, decltype(destroy)> meter(
        ebur128_init(2, sample_rate, EBUR128_MODE_I));
    if (!meter) {
        throw std::bad_alloc();
    }
    for_each_summed_piece(stems, most_heard, stop, [&](std::span<const Channels> piece) {
        ebur128_add_frames_double(meter.get(), piece.front().data(), piece.size());
    });
    double loudness = 0;
    ebur128_loudness_global(meter.get(), &loudness);
    return std::isfinite(loudness) ? std::optional(loudness) : std::nullopt;
}

float levelling_gain(std::optional<double> loudness) {
    constexpr double target_loudness = -14;
    constexpr double greatest_boost = 12;
    const double decibels = std::min(target_loudness - loudness.value_or(target_loudness), greatest_boost);
    return static_cast<float>(std::pow(10, decibels / 20));
}

} // namespace tutti::engine
