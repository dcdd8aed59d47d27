#pragma once

#include "game/playfields/notes/projection.h"

namespace tutti::playfields {

/// A point on the centre line of a ribbon.
struct RibbonSample {
    /// As the player sees it.
    float lane = 0;
    float approach = 0;
    /// The ribbon starts here, or comes back into the viewport.
    bool starts_run = false;
};

/// The most samples of one ribbon.
inline constexpr std::size_t max_ribbon_samples = 1024;

/// Calls `draw` with each unbroken run of a ribbon's samples.
template <typename Draw>
void for_each_run(std::span<const RibbonSample> samples, Draw&& draw) {
    std::size_t first = 0;
    for (std::size_t end = 1; end <= samples.size(); ++end) {
        if (end == samples.size() || samples[end].starts_run) {
            draw(samples.subspan(first, end - first));
            first = end;
        }
    }
}

/// Cuts a hold's ribbon to the viewport and into short steps.
class RibbonSampler {
public:
    explicit RibbonSampler(const charts::Chart& chart);

    /// From the time `start` on, in the chart's own lanes. Valid until the next call.
    std::span<RibbonSample> sample(const charts::Note& hold, SongTime start, const Projection& projection,
                                   float step);

private:
    void add_piece(RibbonSample from, RibbonSample to, const Viewport& viewport, float step);
    void add(const RibbonSample& sample);

    const charts::Chart* chart_;
    std::vector<RibbonSample> samples_;
};

} // namespace tutti::playfields
