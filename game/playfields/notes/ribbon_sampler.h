#pragma once

#include "game/playfields/notes/projection.h"
#include "game/playfields/notes/visible_notes.h"

namespace tutti::playfields {

/// Cuts a hold's ribbon to the viewport and into short steps.
class RibbonSampler {
public:
    explicit RibbonSampler(const charts::Chart& chart);

    /// In the chart's own lanes. Valid until the next call.
    std::span<RibbonSample> sample(const VisibleNote& hold, const Projection& projection, float step);

private:
    void add_piece(RibbonSample from, RibbonSample to, const Viewport& viewport, float step);
    void add(const RibbonSample& sample);

    const charts::Chart* chart_;
    std::vector<RibbonSample> samples_;
};

} // namespace tutti::playfields
