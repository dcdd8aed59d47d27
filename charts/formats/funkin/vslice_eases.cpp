#include "charts/formats/funkin/vslice_eases.h"

#include "engine/base/text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

namespace tutti::charts::funkin {
namespace {

/// Straight legs to a curve.
constexpr int ease_legs = 32;
/// Once a chart has this many events, further tweens stay straight.
constexpr std::size_t most_bent_events = 20'000;

/// Rises from 0 to 1, slowly at first.
using EaseShape = double (*)(double);

double exponential_ease(double x) {
    return (std::exp2(10 * x) - 1) / 1023;
}

/// A tween cannot pass its target, so `back` and `elastic` stand as the nearest shapes that do not.
constexpr std::array<std::pair<std::string_view, EaseShape>, 11> ease_shapes{{
    {"sine", [](double x) { return 1 - std::cos(x * std::numbers::pi / 2); }},
    {"quad", [](double x) { return x * x; }},
    {"cube", [](double x) { return x * x * x; }},
    {"quart", [](double x) { return std::pow(x, 4); }},
    {"quint", [](double x) { return std::pow(x, 5); }},
    {"expo", exponential_ease},
    {"circ", [](double x) { return 1 - std::sqrt(1 - x * x); }},
    {"smoothstep", [](double x) { return x * x * (3 - x) / 2; }},
    {"smootherstep", [](double x) { return x * x * x * (x * (3 * x - 15) + 20) / 8; }},
    {"back", [](double x) { return std::pow(x, 5); }},
    {"elastic", exponential_ease},
}};

struct Ease {
    EaseShape shape;
    bool starts_slowly;
    bool ends_slowly;

    /// The share of the way that is done at a share of the time.
    double at(double x) const {
        if (starts_slowly && ends_slowly) {
            return x < 0.5 ? shape(2 * x) / 2 : 1 - shape(2 - 2 * x) / 2;
        }
        return starts_slowly ? shape(x) : 1 - shape(1 - x);
    }
};

std::optional<Ease> ease_named(std::string_view written) {
    const std::string name = to_lower(written);
    for (const auto& [family, shape] : ease_shapes) {
        if (name.starts_with(family)) {
            const std::string_view side = std::string_view(name).substr(family.size());
            return Ease{shape, side != "out", side.ends_with("out")};
        }
    }
    return std::nullopt;
}

/// Each leg heads for the tween's own target, so it needs no knowledge of where the tween began: only how
/// long the rest of the way would take at this leg's speed.
SongTime time_left_at_speed_of(int leg, const Ease& ease, SongTime whole) {
    const double from = ease.at(static_cast<double>(leg) / ease_legs);
    const double to = ease.at(static_cast<double>(leg + 1) / ease_legs);
    return from_seconds(to_seconds(whole) / ease_legs * (1 - from) / (to - from));
}

/// The legs of one kind of tween. Each stops where the next event of its kind takes over.
template <typename Tween>
void add_legs(std::vector<Event>& events, std::span<const std::string> eases,
              std::span<const std::size_t> latest_first) {
    SongTime takeover = SongTime::max();
    for (const std::size_t index : latest_first) {
        if (events[index].actions.empty() || !std::holds_alternative<Tween>(events[index].actions.front())) {
            continue;
        }
        const Event start = events[index];
        Tween tween = std::get<Tween>(start.actions.front());
        const SongTime whole = tween.tween;
        const std::optional<Ease> ease = ease_named(eases[index]);
        const bool bends = ease && whole >= SongTime(ease_legs) && events.size() < most_bent_events;
        for (int leg = 0; bends && leg < ease_legs; ++leg) {
            tween.tween = time_left_at_speed_of(leg, *ease, whole);
            if (const SongTime time = start.time + whole / ease_legs * leg; leg == 0) {
                events[index].actions.front() = tween;
            } else if (time < takeover) {
                events.push_back(
                    {.time = time, .actions = {tween}, .file = start.file, .source = start.source});
            }
        }
        takeover = start.time;
    }
}

} // namespace

void apply_eases(std::vector<Event>& events, std::span<const std::string> eases) {
    std::vector<std::size_t> latest_first(events.size());
    std::iota(latest_first.begin(), latest_first.end(), 0);
    std::ranges::sort(latest_first, std::greater(),
                      [&](std::size_t index) { return std::pair(events[index].time, index); });
    add_legs<actions::ZoomCamera>(events, eases, latest_first);
    add_legs<actions::SetScrollSpeed>(events, eases, latest_first);
}

} // namespace tutti::charts::funkin
