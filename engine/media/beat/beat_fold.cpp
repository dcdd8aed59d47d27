#include "engine/media/beat/beat_fold.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace tutti::engine {
namespace {

constexpr int bins_in_blur = 4;

} // namespace

BeatFold::BeatFold(std::span<const Onset> onsets, double period, double blur, double Onset::*weight)
    : period_(period), bins_(static_cast<std::size_t>(std::ceil(period / blur * bins_in_blur))) {
    const auto count = static_cast<double>(bins_.size());
    for (const Onset& onset : onsets) {
        const double place = (onset.seconds / period + 1) * count;
        const auto first = static_cast<std::size_t>(place) + 1 - bins_in_blur;
        for (std::size_t bin = first; bin < first + std::size_t{2} * bins_in_blur; ++bin) {
            bins_[bin % bins_.size()] +=
                onset.*weight * (1 - std::abs(static_cast<double>(bin) - place) / bins_in_blur);
        }
    }
}

double BeatFold::at(double time) const {
    return bins_[bin_of(time)];
}

std::vector<double> BeatFold::peaks() const {
    std::vector<double> times;
    const std::size_t count = bins_.size();
    for (std::size_t bin = 0; bin < count; ++bin) {
        if (bins_[bin] > bins_[(bin + 1) % count] && bins_[bin] >= bins_[(bin + count - 1) % count]) {
            times.push_back(period_ * static_cast<double>(bin) / static_cast<double>(count));
        }
    }
    return times;
}

double BeatFold::contrast() const {
    const double middle = mean();
    const double squares = std::inner_product(bins_.begin(), bins_.end(), bins_.begin(), 0.0);
    return middle > 0 ? squares / static_cast<double>(bins_.size()) / (middle * middle) - 1 : 0;
}

double BeatFold::likeness(const BeatFold& other, double shift) const {
    const std::size_t moved = bin_of(shift);
    double products = 0;
    for (std::size_t bin = 0; bin < bins_.size(); ++bin) {
        products += bins_[(bin + moved) % bins_.size()] * other.bins_[bin];
    }
    const double spread = std::sqrt(contrast() * other.contrast());
    return spread > 0 ? (products / static_cast<double>(bins_.size()) / (mean() * other.mean()) - 1) / spread
                      : 0;
}

void BeatFold::subtract(const BeatFold& part) {
    std::ranges::transform(bins_, part.bins_, bins_.begin(), std::minus());
}

std::size_t BeatFold::bin_of(double time) const {
    const double share = time / period_ - std::floor(time / period_);
    return static_cast<std::size_t>(std::lround(share * static_cast<double>(bins_.size()))) % bins_.size();
}

double BeatFold::mean() const {
    return std::accumulate(bins_.begin(), bins_.end(), 0.0) / static_cast<double>(bins_.size());
}

} // namespace tutti::engine
