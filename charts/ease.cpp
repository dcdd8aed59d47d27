#include "charts/ease.h"

#include "engine/base/text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

namespace tutti::charts {
namespace {

/// Four hops, each twice as long as the one before; the last is cut at its top.
double bouncing(double x) {
    double height = 0;
    for (const auto& [middle, half] : {std::pair(0.125, 0.125), {0.5, 0.25}, {1.25, 0.5}, {2.75, 1.0}}) {
        height = std::max(height, half * half - std::pow(x * 2.75 - middle, 2));
    }
    return height;
}

constexpr auto ease_families = std::to_array<std::pair<std::string_view, double (*)(double)>>({
    {"sine", [](double x) { return 1 - std::cos(x * std::numbers::pi / 2); }},
    {"quad", [](double x) { return x * x; }},
    {"cube", [](double x) { return x * x * x; }},
    {"quart", [](double x) { return std::pow(x, 4); }},
    {"quint", [](double x) { return std::pow(x, 5); }},
    {"expo", [](double x) { return (std::exp2(10 * x) - 1) / 1023; }},
    {"circ", [](double x) { return 1 - std::sqrt(1 - x * x); }},
    {"smoothstep", [](double x) { return x * x * (3 - x) / 2; }},
    {"smootherstep", [](double x) { return x * x * x * (x * (3 * x - 15) + 20) / 8; }},
    {"back", [](double x) { return x * x * (2.70158 * x - 1.70158); }},
    {"elastic", [](double x) { return std::exp2(10 * (x - 1)) * std::cos((x - 1) * 5 * std::numbers::pi); }},
    {"bounce", bouncing},
});

} // namespace

double Ease::at(double x) const {
    if (shape == nullptr || x <= 0 || x >= 1) {
        return std::clamp(x, 0.0, 1.0);
    }
    if (starts_slowly && ends_slowly) {
        return x < 0.5 ? shape(2 * x) / 2 : 1 - shape(2 - 2 * x) / 2;
    }
    return starts_slowly ? shape(x) : 1 - shape(1 - x);
}

Ease ease_called(std::string_view name) {
    const std::string lower = to_lower(trim(name));
    for (const auto& [family, shape] : ease_families) {
        if (lower.starts_with(family)) {
            const std::string_view side = std::string_view(lower).substr(family.size());
            return {shape, side != "out", side.ends_with("out")};
        }
    }
    return {};
}

} // namespace tutti::charts
