#include "game/playfields/notes/ribbon_sampler.h"

#include "game/playfields/notes/ribbon_points.h"

namespace tutti::playfields {

RibbonSampler::RibbonSampler(const charts::Chart& chart) : chart_(&chart) {
    samples_.reserve(max_ribbon_samples);
}

std::span<RibbonSample> RibbonSampler::sample(const charts::Note& hold, SongTime start,
                                              const Projection& projection, float step) {
    samples_.clear();
    const float speed = projection.speed_of(hold);
    for_each_ribbon_piece(*chart_, hold, start, [&](const PathPoint& from, const PathPoint& to, auto group) {
        add_piece({from.lane, projection.approach(from.time, from.position, group, speed)},
                  {to.lane, projection.approach(to.time, to.position, group, speed)}, projection.viewport(),
                  step);
    });
    return samples_;
}

void RibbonSampler::add_piece(RibbonSample from, RibbonSample to, const Viewport& viewport, float step) {
    if (std::max(from.approach, to.approach) < viewport.behind ||
        std::min(from.approach, to.approach) > viewport.ahead) {
        return;
    }
    const auto clipped = [&](const RibbonSample& end) {
        const float approach = std::clamp(end.approach, viewport.behind, viewport.ahead);
        if (approach == end.approach) {
            return end;
        }
        const float share = (approach - from.approach) / (to.approach - from.approach);
        return RibbonSample{std::lerp(from.lane, to.lane, share), approach};
    };
    const RibbonSample first = clipped(from);
    const RibbonSample last = clipped(to);

    if (samples_.empty() || samples_.back().lane != first.lane ||
        samples_.back().approach != first.approach) {
        add({first.lane, first.approach, true});
    }
    const float steps = std::clamp(std::ceil(std::abs(last.approach - first.approach) / step), 1.0F,
                                   static_cast<float>(max_ribbon_samples));
    for (int taken = 1; taken <= static_cast<int>(steps); ++taken) {
        const float share = static_cast<float>(taken) / steps;
        add({std::lerp(first.lane, last.lane, share), std::lerp(first.approach, last.approach, share)});
    }
}

void RibbonSampler::add(const RibbonSample& sample) {
    if (samples_.size() < max_ribbon_samples) {
        samples_.push_back(sample);
    }
}

} // namespace tutti::playfields
