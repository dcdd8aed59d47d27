#include "engine/media/beat/onsets.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <span>

namespace tutti::engine {
namespace {

/// Sound is heard in mono at half the engine's rate, and measured once a millisecond.
constexpr int heard_rate = sample_rate / 2;
constexpr std::size_t frames_per_ms = sample_rate / 1000;
constexpr std::chrono::minutes longest_heard{15};

struct BandShape {
    double hertz = 0;
    /// An attack is looked for over this long: at least a wave or two.
    int attack_ms = 0;
};
constexpr std::array<BandShape, 8> band_shapes{
    {{60, 24}, {130, 16}, {280, 10}, {600, 8}, {1200, 6}, {2400, 6}, {4800, 6}, {9000, 6}}};

/// The energy of an octave of the sound, through time.
class Band {
public:
    explicit Band(const BandShape& shape) : shape_(shape) {
        const double angle = 2 * std::numbers::pi * shape.hertz / heard_rate;
        const double width = std::sin(angle) / (2 * std::numbers::sqrt2);
        gain_ = width / (1 + width);
        feedback_ = {2 * std::cos(angle) / (1 + width), (width - 1) / (1 + width)};
    }

    void hear_millisecond(std::span<const double> samples) {
        double energy = 0;
        auto [near, far] = state_;
        const auto [near_share, far_share] = feedback_;
        for (const double sample : samples) {
            const double next = sample + near_share * near + far_share * far;
            energy += (next - far) * (next - far);
            far = near;
            near = next;
        }
        state_ = {near, far};
        totals_.push_back(totals_.back() + energy * gain_ * gain_ / static_cast<double>(samples.size()));
    }

    int length_ms() const { return static_cast<int>(totals_.size()) - 1; }
    const BandShape& shape() const { return shape_; }

    /// The root mean square. There is silence before and after the sound.
    double level(int from_ms, int to_ms) const {
        const auto total = [&](int ms) {
            return totals_[static_cast<std::size_t>(std::clamp(ms, 0, length_ms()))];
        };
        return std::sqrt((total(to_ms) - total(from_ms)) / (to_ms - from_ms));
    }

private:
    BandShape shape_;
    double gain_ = 0;
    std::array<double, 2> feedback_{};
    std::array<double, 2> state_{};
    std::vector<double> totals_{0.0};
};

std::vector<Band> bands_of(AudioDecoder& music) {
    // Keeps the filters from dying away into denormal numbers, which are slow.
    constexpr double steady_offset = 1e-9;
    std::vector<Band> bands(band_shapes.begin(), band_shapes.end());
    std::vector<PcmFrame> frames(100 * frames_per_ms);
    std::array<double, frames_per_ms / 2> samples{};
    for (std::int64_t first = 0; first < frames_in(longest_heard); first += std::ssize(frames)) {
        const std::size_t count = music.read(first, frames);
        for (std::size_t at = 0; at + frames_per_ms <= count;) {
            for (double& sample : samples) {
                const int sum =
                    frames[at].left + frames[at].right + frames[at + 1].left + frames[at + 1].right;
                sample = sum / (4.0 * full_scale) + steady_offset;
                at += 2;
            }
            for (Band& band : bands) {
                band.hear_millisecond(samples);
            }
        }
        if (count < frames.size()) {
            break;
        }
    }
    return bands;
}

/// Says how much a band grows at a moment, against its usual level, so that no band drowns another.
class Growth {
public:
    explicit Growth(const Band& band)
        : band_(band), usual_(std::max(band.level(0, band.length_ms() + 1), quietest)) {}

    /// Within 30 dB of the usual.
    bool is_heard(int ms) const { return band_.level(ms - 10, ms) > usual_ / 30; }
    double sudden(int ms) const { return over(ms, band_.shape().attack_ms, 24); }
    double lasting(int ms) const { return over(ms, 60, 60); }

private:
    /// 80 dB under full scale.
    static constexpr double quietest = 1e-4;

    double over(int ms, int after_ms, int before_ms) const {
        const double before = band_.level(ms - before_ms, ms);
        const double after = band_.level(ms, ms + after_ms);
        return std::max(0.0, (after - before) / (usual_ / 2 + before + after / 4));
    }

    const Band& band_;
    double usual_;
};

std::vector<Onset> peaks_of(const std::vector<Growth>& growths, int length_ms) {
    constexpr double least_sharpness = 0.5;
    constexpr int least_gap_ms = 25;
    std::vector<double> sharpness(static_cast<std::size_t>(length_ms));
    for (const Growth& growth : growths) {
        for (int ms = 0; ms < length_ms; ++ms) {
            sharpness[static_cast<std::size_t>(ms)] += growth.sudden(ms);
        }
    }
    std::vector<Onset> onsets;
    for (int ms = 0; ms < length_ms; ++ms) {
        const auto here = sharpness.begin() + ms;
        if (*here > least_sharpness &&
            std::max_element(here - std::min(least_gap_ms, ms),
                             here + std::min(least_gap_ms, length_ms - ms)) == here) {
            Onset& onset = onsets.emplace_back(Onset{ms / 1000.0, *here - least_sharpness});
            for (const Growth& growth : growths) {
                onset.accent += growth.lasting(ms);
            }
        }
    }
    return onsets;
}

} // namespace

std::vector<Onset> find_onsets(AudioDecoder& music) {
    const std::vector<Band> bands = bands_of(music);
    const std::vector<Growth> growths(bands.begin(), bands.end());
    std::vector<Onset> onsets = peaks_of(growths, bands.front().length_ms());
    // An encoder smears an attack to a little before its time.
    constexpr double smear = 0.06;
    for (int ms = 0; !onsets.empty() && ms / 1000.0 < onsets.front().seconds - smear; ++ms) {
        if (std::ranges::any_of(growths, [&](const Growth& growth) { return growth.is_heard(ms); })) {
            onsets.insert(onsets.begin(), {.seconds = ms / 1000.0});
        }
    }
    return onsets;
}

} // namespace tutti::engine
