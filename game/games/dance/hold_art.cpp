#include "game/games/dance/hold_art.h"

#include "game/playfields/effects/motion.h"
#include "game/ui/theme.h"

namespace tutti::games::dance {
namespace {

/// In half widths: from a tooth's point to the notch after it.
constexpr float tooth_length = 0.7F;
constexpr float notch_depth = 0.38F;

/// The share of a roll's width, at a number of tooth lengths from its tail.
float toothed(float teeth) {
    return 1 - notch_depth * (1 - std::abs(2 * phase_of(teeth, 2) - 1));
}

} // namespace

HoldArt::HoldArt() {
    cuts_.reserve(2 * max_ribbon_samples);
}

void HoldArt::draw(const columns::Field& field, const VisibleNote& hold, std::span<const Vec2> points,
                   Colour colour) {
    const columns::Track& track = field.track_of(hold);
    const bool is_roll = hold.note.roll;
    const bool held = hold.state == VisibleNote::State::held;
    const float half_width = track.pitch * (is_roll ? 0.38F : 0.3F);
    const float tail_y =
        track.spot(0, field.notes.approach_of(hold, charts::Path(hold.note, *hold.details).back())).centre.y;
    const Colour body = mix(colour, theme::dusk, held ? 0.15F : 0.72F);
    const Colour spine = colour.lighter(held ? 0.75F + 0.25F * beat_pulse(field.frame.beat) : 0.45F);
    const engine::RibbonStyle style{.edge = {colour.lighter(held ? 0.8F : 0.15F), track.pitch * 0.17F}};

    cuts_.clear();
    Vec2 last = points.front();
    float way = track.upstream();
    for (const Vec2 point : points) {
        if (is_roll) {
            add_teeth(last, point, tail_y, half_width);
        }
        const float teeth = (point.y - tail_y) / (tooth_length * half_width);
        add_cut(point, half_width * (is_roll ? toothed(teeth) : 1));
        way = point.y == last.y ? way : std::copysign(1.0F, point.y - last.y);
        last = point;
    }
    const std::size_t cuts_before_cap = cuts_.size();
    if (std::abs(last.y - tail_y) < 1) {
        add_cap(last, way, half_width, is_roll);
    }
    for (RibbonPoint& cut : cuts_) {
        cut.colour = body;
    }
    field.canvas.ribbon(cuts_, style);

    cuts_.resize(cuts_before_cap);
    narrow_cuts(track.pitch * 0.035F, spine);
    field.canvas.ribbon(cuts_);
}

void HoldArt::add_cut(Vec2 centre, float half_width) {
    if (cuts_.size() < cuts_.capacity()) {
        cuts_.push_back({centre - Vec2(half_width, 0), centre + Vec2(half_width, 0)});
    }
}

void HoldArt::narrow_cuts(float half_width, Colour colour) {
    for (RibbonPoint& cut : cuts_) {
        const Vec2 centre = (cut.left + cut.right) / 2.0F;
        cut = {centre - Vec2(half_width, 0), centre + Vec2(half_width, 0), colour};
    }
}

void HoldArt::add_teeth(Vec2 from, Vec2 to, float tail_y, float half_width) {
    const double first = static_cast<double>(from.y - tail_y) / (tooth_length * half_width);
    const double last = static_cast<double>(to.y - tail_y) / (tooth_length * half_width);
    const double step = last > first ? 1 : -1;
    double tooth = step * (std::floor(first * step) + 1);
    for (; (last - tooth) * step > 0 && cuts_.size() < cuts_.capacity(); tooth += step) {
        const auto share = static_cast<float>((tooth - first) / (last - first));
        add_cut(from + (to - from) * share, half_width * toothed(static_cast<float>(tooth)));
    }
}

void HoldArt::add_cap(Vec2 end, float way, float half_width, bool pointed) {
    const int steps = pointed ? 1 : 8;
    for (int step = 1; step <= steps; ++step) {
        const Vec2 around =
            engine::direction(engine::quarter_turn * static_cast<float>(step) / static_cast<float>(steps));
        add_cut(end + Vec2(0, way * half_width * around.y), half_width * std::max(around.x, 0.02F));
    }
}

} // namespace tutti::games::dance
