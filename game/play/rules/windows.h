#pragma once

#include "game/play/judgement.h"

#include <initializer_list>

namespace tutti::play {

/// Later than any deadline, yet safe to add a window to.
inline constexpr SongTime forever = 4 * time_limit;

/// Converts between song time and the real time that windows are stated in.
class Rate {
public:
    explicit Rate(double rate = 1) : rate_(rate), inverse_(1 / rate) {}

    /// The whole microseconds of song that fit in so many real milliseconds, so that an edge stays inclusive.
    SongTime song_time(double real_ms) const {
        const double rounding_slack = real_ms < 0 ? -1e-6 : 1e-6;
        return SongTime(static_cast<SongTime::rep>(real_ms * 1000 * rate_ + rounding_slack));
    }

    double factor() const { return rate_; }

    std::chrono::microseconds real_time(SongTime time) const {
        const double exact = static_cast<double>(time.count()) * inverse_;
        return std::chrono::microseconds(static_cast<SongTime::rep>(exact + (exact < 0 ? -0.5 : 0.5)));
    }

private:
    double rate_;
    double inverse_;
};

/// Nested timing windows, best tier first. Both edges of each are inclusive.
class Windows {
public:
    /// In real milliseconds; negative is early.
    struct Edges {
        /// As far on either side.
        Edges(double reach) : early(-reach), late(reach) {}
        Edges(double from, double to) : early(from), late(to) {}

        double early;
        double late;
    };

    /// No offset is inside these.
    Windows() = default;

    Windows(Rate rate, std::initializer_list<Edges> tiers) {
        for (const Edges& edges : tiers) {
            widest_ = {rate.song_time(edges.early), rate.song_time(edges.late)};
            tiers_.at(count_++) = widest_;
        }
    }

    /// The tier of an input that came `offset` after its note.
    std::optional<Verdict> grade(SongTime offset) const {
        for (std::size_t tier = 0; tier < count_; ++tier) {
            if (offset >= tiers_[tier].early && offset <= tiers_[tier].late) {
                return static_cast<Verdict>(tier);
            }
        }
        return std::nullopt;
    }

    bool empty() const { return count_ == 0; }
    /// How long before its time a note can be hit.
    SongTime early_reach() const { return -widest_.early; }
    /// How long after.
    SongTime late_reach() const { return widest_.late; }

private:
    struct Tier {
        SongTime early{};
        SongTime late{};
    };
    std::array<Tier, 5> tiers_{};
    std::size_t count_ = 0;
    Tier widest_;
};

} // namespace tutti::play
