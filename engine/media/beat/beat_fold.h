#pragma once

#include "engine/media/beat/onsets.h"

#include <cstddef>
#include <span>
#include <vector>

namespace tutti::engine {

/// Onsets laid over one another, beat upon beat. At the right tempo they pile up in a few places, whatever
/// the rhythm. Times are in seconds, and go round.
class BeatFold {
public:
    /// Each onset counts for its `weight`, and is spread over `blur` to either side.
    BeatFold(std::span<const Onset> onsets, double period, double blur,
             double Onset::*weight = &Onset::sharpness);

    double at(double time) const;
    /// The places that are higher than those beside them.
    std::vector<double> peaks() const;
    /// 0 if it is flat, and larger as the onsets pile up.
    double contrast() const;

    /// How alike the two are if the other is moved later by `shift`: a correlation, from -1 to 1. They have
    /// one period and one blur.
    double likeness(const BeatFold& other, double shift) const;
    void subtract(const BeatFold& part);

private:
    std::size_t bin_of(double time) const;
    double mean() const;

    double period_;
    std::vector<double> bins_;
};

} // namespace tutti::engine
