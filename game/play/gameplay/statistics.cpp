#include "game/play/gameplay/statistics.h"

#include <algorithm>
#include <cmath>

namespace tutti::play {
namespace {

constexpr std::int64_t most_stretches = 256;
constexpr SongTime shortest_stretch = std::chrono::milliseconds(250);
constexpr std::int64_t microseconds_per_ms = 1000;

/// The offset of the hit that has `rank` earlier ones, to the millisecond.
double offset_ms_at(const Timing& timing, std::uint64_t rank) {
    int bin = 0;
    for (std::uint64_t seen = timing.histogram[0]; seen <= rank; seen += timing.histogram.at(bin)) {
        ++bin;
    }
    return bin - Timing::reach_ms;
}

double mean_ms(std::int64_t offset_sum, std::uint64_t count) {
    return count == 0 ? 0
                      : static_cast<double>(offset_sum) / static_cast<double>(count) / microseconds_per_ms;
}

} // namespace

Statistics::Statistics(SongTime first, SongTime last, double starting_life)
    : stretch_length_(std::max((last - first) / most_stretches + SongTime(1), shortest_stretch)),
      stretch_end_(first + stretch_length_),
      stretches_(static_cast<std::size_t>(std::max(last - first, SongTime{}) / stretch_length_ + 1),
                 {.life = starting_life}) {}

void Statistics::add(const Judgement& judgement, double life) {
    while (judgement.time >= stretch_end_ && current_ + 1 < stretches_.size()) {
        stretches_[current_ + 1].life = stretches_[current_].life;
        ++current_;
        stretch_end_ += stretch_length_;
    }
    OpenStretch& stretch = stretches_[current_];
    stretch.life = life;
    if (judgement.scored) {
        stretch.hits += is_hit(judgement.verdict) ? 1 : 0;
        stretch.misses += judgement.verdict == Verdict::miss ? 1 : 0;
    }
    if (judgement.offset && is_hit(judgement.verdict)) {
        ++stretch.timed_hits;
        stretch.offset_sum += judgement.offset->count();
        add_offset(*judgement.offset);
    }
}

void Statistics::add_offset(std::chrono::microseconds offset) {
    constexpr std::int64_t reach = Timing::reach_ms * microseconds_per_ms;
    const std::int64_t microseconds = offset.count();
    const std::int64_t from_first_bin = std::clamp(microseconds, -reach, reach) + reach;
    ++timing_.histogram[static_cast<std::size_t>(from_first_bin + microseconds_per_ms / 2) /
                        microseconds_per_ms];
    ++timing_.hits;
    if (microseconds != 0) {
        ++(microseconds < 0 ? timing_.early : timing_.late);
        square_sum_ += static_cast<double>(microseconds * microseconds);
    }
}

Timing Statistics::timing() const {
    Timing timing = timing_;
    if (timing.hits == 0) {
        return timing;
    }
    std::int64_t offset_sum = 0;
    for (const OpenStretch& stretch : stretches_) {
        offset_sum += stretch.offset_sum;
    }
    timing.mean_ms = mean_ms(offset_sum, timing.hits);
    const double mean_square_ms =
        square_sum_ / static_cast<double>(timing.hits) / (microseconds_per_ms * microseconds_per_ms);
    timing.stddev_ms = std::sqrt(std::max(mean_square_ms - timing.mean_ms * timing.mean_ms, 0.0));
    timing.median_ms =
        (offset_ms_at(timing, (timing.hits - 1) / 2) + offset_ms_at(timing, timing.hits / 2)) / 2;
    return timing;
}

std::vector<Stretch> Statistics::history() const {
    std::vector<Stretch> history;
    history.reserve(stretches_.size());
    for (const OpenStretch& stretch : stretches_) {
        history.push_back(
            {.life = static_cast<float>(stretches_[std::min(history.size(), current_)].life),
             .hits = stretch.hits,
             .misses = stretch.misses,
             .mean_offset_ms = static_cast<float>(mean_ms(stretch.offset_sum, stretch.timed_hits))});
    }
    return history;
}

} // namespace tutti::play
