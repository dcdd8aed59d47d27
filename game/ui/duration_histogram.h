#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>

namespace tutti::ui {

/// Counts durations in fixed bins, so that percentiles of an all-night run take no more memory than those of
/// one song. One thread adds; any may read.
class DurationHistogram {
public:
    void add(std::chrono::nanoseconds duration) {
        const auto bin = std::clamp<std::int64_t>(duration / bin_width, 0, bin_count - 1);
        bins_[static_cast<std::size_t>(bin)].fetch_add(1, std::memory_order_relaxed);
        count_.fetch_add(1, std::memory_order_relaxed);
    }

    std::uint64_t count() const { return count_.load(std::memory_order_relaxed); }

    /// In milliseconds; `share` is from 0 to 1. Zero if nothing was added.
    double percentile_ms(double share) const {
        const double wanted = share * static_cast<double>(count());
        std::uint64_t seen = 0;
        for (std::size_t bin = 0; bin < bins_.size(); ++bin) {
            seen += bins_[bin].load(std::memory_order_relaxed);
            if (seen > 0 && static_cast<double>(seen) >= wanted) {
                return std::chrono::duration<double, std::milli>(bin_width * (bin + 1)).count();
            }
        }
        return 0;
    }

private:
    static constexpr std::chrono::microseconds bin_width{25};
    /// Up to half a second; the last bin takes all that is longer.
    static constexpr std::int64_t bin_count = 20'000;

    std::array<std::atomic<std::uint32_t>, bin_count> bins_{};
    std::atomic<std::uint64_t> count_ = 0;
};

} // namespace tutti::ui
