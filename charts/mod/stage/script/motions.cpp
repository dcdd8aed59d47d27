#include "charts/mod/stage/script/motions.h"

#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace tutti::charts::mod {
namespace {

constexpr std::size_t most_motions = 1024;

std::uint32_t colour_between(double from, double to, double share) {
    std::uint32_t colour = 0;
    for (const unsigned shift : {16U, 8U, 0U}) {
        const auto part = [&](double whole) -> double {
            return static_cast<std::uint32_t>(whole) >> shift & 0xFFU;
        };
        const double mixed = std::clamp(std::lerp(part(from), part(to), share), 0.0, 255.0);
        colour |= static_cast<std::uint32_t>(std::lround(mixed)) << shift;
    }
    return colour;
}

} // namespace

double Motions::Span::done_at(SongTime time) const {
    return time >= start + length ? 1 : to_seconds(time - start) / to_seconds(length);
}

Motions::Motions(Backstage& backstage) : backstage_(backstage) {
    offer_tweens();
    backstage.offer({"runTimer"}, [this](const Arguments& given) {
        timers_[given.name(0)] = {span_of(given.number(1, 1)),
                                  static_cast<int>(std::abs(given.number(2, 1)))};
    });
    backstage.offer({"cancelTimer"}, [this](const Arguments& given) { timers_.erase(given.name(0)); });
    backstage.offer({"cameraFlash"}, [this](const Arguments& given) {
        flash_ = span_of(given.number(2, 1));
        backstage_.stage().view.latest.flash_colour = given.colour(1);
    });
    backstage.offer({"cameraShake"}, [this](const Arguments& given) {
        if (to_lower(given.text(0)).ends_with("game")) {
            shake(given.number(1), given.number(2));
        }
    });
}

void Motions::shake(float share, float seconds) {
    shake_ = span_of(seconds);
    backstage_.stage().view.latest.shake = std::clamp(share, 0.0F, 1.0F);
}

void Motions::offer_tweens() {
    using Named = std::pair<const char*, const char*>;
    for (const Named& named : {Named{"doTweenX", ".x"}, Named{"doTweenY", ".y"},
                               Named{"doTweenAlpha", ".alpha"}, Named{"doTweenAngle", ".angle"}}) {
        backstage_.offer({named.first}, [this, field = named.second](const Arguments& given) {
            start_tween(given, {.path = given.name(1) + field, .to = given.number(2)});
        });
    }
    backstage_.offer({"doTweenZoom"}, [this](const Arguments& given) {
        const bool of_stage = to_lower(given.text(1)).ends_with("game");
        start_tween(given, {.path = (of_stage ? "camGame" : given.name(1)) + ".zoom", .to = given.number(2)});
    });
    backstage_.offer({"doTweenColor"}, [this](const Arguments& given) {
        const Prop* const prop = backstage_.prop(given.name(1));
        start_tween(given, {.path = given.name(1),
                            .of_colour = true,
                            .from = prop != nullptr ? static_cast<double>(prop->pose.latest.colour) : 0,
                            .to = static_cast<double>(stage_colour(given.text(2)).value_or(0xFFFFFF))});
    });
    backstage_.offer({"cancelTween"}, [this](const Arguments& given) { tweens_.erase(given.name(0)); });
}

Motions::Span Motions::span_of(float seconds) const {
    if (size() >= most_motions) {
        throw std::runtime_error(fmt::format("more than {} tweens and timers at once", most_motions));
    }
    // In whole milliseconds, so that 0.1 s is six steps and not a hair more.
    return {backstage_.now, std::chrono::milliseconds(std::lround(std::max(seconds, 0.0F) * 1000))};
}

void Motions::start_tween(const Arguments& given, Tween tween) {
    // A tween of what Tutti does not have still ends, as the script may be waiting for that.
    if (const Dial dial = backstage_.dial(tween.path); dial.value != nullptr) {
        tween.from = *dial.value;
        tween.to -= dial.origin;
    } else if (!tween.of_colour) {
        backstage_.skip_property(tween.path);
    }
    tween.span = span_of(given.number(3, 1));
    tween.ease = ease_called(given.text(4));
    tweens_[given.name(0)] = std::move(tween);
}

void Motions::apply(const Tween& tween) {
    const double share = tween.ease.at(tween.span.done_at(backstage_.now));
    if (Prop* const prop = tween.of_colour ? backstage_.prop(tween.path) : nullptr) {
        prop->pose.latest.colour = colour_between(tween.from, tween.to, share);
    } else if (float* const value = backstage_.dial(tween.path).value) {
        *value = drawable(std::lerp(tween.from, tween.to, share));
    }
}

void Motions::move_camera(SongTime elapsed) {
    // Psych Engine's rate, per second.
    constexpr double zoom_decay = 3.125;
    View& view = backstage_.stage().view.latest;
    const double gap = (view.zoom - backstage_.resting_zoom) * std::exp(-zoom_decay * to_seconds(elapsed));
    view.zoom = drawable_zoom(backstage_.resting_zoom + (std::abs(gap) < 1e-4 ? 0 : gap));
    view.flash = static_cast<float>(1 - flash_.done_at(backstage_.now));
    view.shake = shake_.done_at(backstage_.now) < 1 ? view.shake : 0;
}

std::vector<Callback> Motions::advance(SongTime elapsed) {
    move_camera(elapsed);
    std::vector<Callback> calls;
    for (auto entry = tweens_.begin(); entry != tweens_.end();) {
        apply(entry->second);
        const bool is_over = entry->second.span.done_at(backstage_.now) >= 1;
        if (is_over) {
            calls.push_back({"onTweenCompleted", {entry->first}});
        }
        entry = is_over ? tweens_.erase(entry) : std::next(entry);
    }
    for (auto entry = timers_.begin(); entry != timers_.end();) {
        Timer& timer = entry->second;
        if (timer.span.done_at(backstage_.now) >= 1) {
            timer.span.start += timer.span.length;
            const int left = timer.loops - ++timer.loops_done;
            calls.push_back({"onTimerCompleted",
                             {entry->first, static_cast<double>(timer.loops), static_cast<double>(left)}});
        }
        entry = timer.loops > 0 && timer.loops_done == timer.loops ? timers_.erase(entry) : std::next(entry);
    }
    return calls;
}

} // namespace tutti::charts::mod
