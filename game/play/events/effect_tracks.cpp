#include "game/play/events/effect_tracks.h"

#include <algorithm>
#include <cmath>

namespace tutti::play {
namespace {

/// What is left of a push of zoom after a time.
double left_after(SongTime age) {
    constexpr double decay_per_second = 3.125;
    return std::exp(-decay_per_second * std::max(to_seconds(age), 0.0));
}

/// A number that looks random but follows from the key (SplitMix64). It is at least half way from 0 to -1
/// or 1, so that no frame of a shake stands still.
double jolt(std::uint64_t key) {
    key = (key + 1) * 0x9E3779B97F4A7C15;
    key = (key ^ (key >> 30)) * 0xBF58476D1CE4E5B9;
    key = (key ^ (key >> 27)) * 0x94D049BB133111EB;
    const double unit = static_cast<double>(key >> 11) * 0x1p-53;
    return unit < 0.5 ? unit - 1 : unit;
}

/// Until the camera is told otherwise it takes in both singers.
constexpr CameraAim between_singers{.weights = {0.5F, 0.5F}};

charts::StagePoint within_reach(double x, double y) {
    constexpr double furthest = 1e5;
    return {std::clamp(x, -furthest, furthest), std::clamp(y, -furthest, furthest)};
}

int channel_shift(std::size_t channel) {
    return 24 - 8 * static_cast<int>(channel);
}

} // namespace

void OverlayTrack::add(SongTime time, const charts::actions::Overlay& overlay) {
    // An overlay that fades in from nothing has its colour from the start.
    const SongTime colour_tween = opacity_.at(time) > 0 ? overlay.tween : SongTime::zero();
    for (std::size_t channel = 0; channel < channels_.size(); ++channel) {
        channels_[channel].move_to(time, (overlay.colour >> channel_shift(channel)) & 0xFF, colour_tween);
    }
    opacity_.move_to(time, std::clamp(overlay.alpha, 0.0, 1.0) * (overlay.colour & 0xFF) / 255,
                     overlay.tween);
}

OverlayState OverlayTrack::at(SongTime time) const {
    OverlayState state{.opacity = std::clamp(opacity_.at(time), 0.0, 1.0)};
    for (std::size_t channel = 0; channel < channels_.size(); ++channel) {
        const double level = std::clamp(channels_[channel].at(time), 0.0, 255.0);
        state.colour |= static_cast<charts::Rgba>(std::lround(level)) << channel_shift(channel);
    }
    return state;
}

OverlayState FlashTrack::at(SongTime time) const {
    const auto& [since, flash] = flashes_.at(time);
    if (time < since || time - since >= flash.lasts) {
        return {};
    }
    const double done = to_seconds(time - since) / to_seconds(flash.lasts);
    return {(flash.reversed ? done : 1 - done) * (flash.colour & 0xFF) / 255, flash.colour | 0xFF};
}

void ShakeTrack::add(SongTime time, const charts::actions::Shake& shake) {
    constexpr double widest = 10'000;
    amplitude_.move_to(time, std::min(std::abs(shake.pixels), widest), shake.tween);
    if (shake.lasts) {
        amplitude_.move_to(time + std::max(*shake.lasts, SongTime::zero()), 0);
    }
    // A shake that fades out keeps to its axis.
    if (shake.pixels != 0 || shake.tween <= SongTime::zero() ||
        shake.axis != charts::actions::Shake::Axis::both) {
        axis_.set(time, shake.axis);
    }
}

ShakeState ShakeTrack::at(SongTime time) const {
    using Axis = charts::actions::Shake::Axis;
    using Jolts = std::chrono::duration<std::int64_t, std::ratio<1, 60>>;
    ShakeState state{.amplitude = std::max(amplitude_.at(time), 0.0), .axis = axis_.at(time).value};
    const auto key = static_cast<std::uint64_t>(std::chrono::floor<Jolts>(time).count()) * 8 + seed_ * 2;
    state.x = state.axis == Axis::vertical ? 0 : state.amplitude * jolt(key);
    state.y = state.axis == Axis::horizontal ? 0 : state.amplitude * jolt(key + 1);
    return state;
}

double PulseTrack::at(SongTime time) const {
    constexpr double least = -0.5;
    constexpr double most = 2;
    const auto& [since, excess] = excess_.at(time);
    return std::clamp(excess, least, most) * left_after(time - since);
}

void BopTrack::add(SongTime time, const charts::actions::SetBopRate& rate, const charts::TempoMap& tempo) {
    constexpr double strongest = 20;
    rates_.set(time, {rate.beats, std::clamp(rate.intensity, 0.0, strongest), at(time - SongTime(1), tempo)});
}

double BopTrack::at(SongTime time, const charts::TempoMap& tempo) const {
    // An event is on its beat though the file rounds its time.
    constexpr SongTime slack = std::chrono::milliseconds(2);
    const auto& [since, rate] = rates_.at(time);
    const double beat = tempo.beat_at(time);
    if (beat >= 0 && rate.beats.value_or(1) > 0) {
        const double bop_beat =
            rate.beats ? std::floor(beat / *rate.beats) * *rate.beats : tempo.bar_at(beat).first_beat;
        if (const SongTime bop_time = tempo.time_at(bop_beat); bop_time + slack >= since) {
            return usual_zoom_ * rate.intensity * left_after(time - bop_time);
        }
    }
    return rate.left_over * left_after(time - since);
}

double glided(double seconds, double speed) {
    return 1 - std::pow(0.96, 60 * std::max(seconds, 0.0) * speed);
}

CameraTrack::CameraTrack(const charts::Cast& cast, double speed)
    : cast_size_(std::min(cast.characters.size(), directed_characters)), speed_(std::clamp(speed, 0.0, 1e6)),
      moves_({.from = between_singers, .to = between_singers}) {}

void CameraTrack::add(SongTime time, const charts::actions::FollowCamera& follow) {
    if (const auto index = static_cast<std::size_t>(follow.character); index < cast_size_) {
        CameraAim aim{.point = within_reach(follow.offset.x, follow.offset.y)};
        aim.weights.at(index) = 1;
        moves_.set(time, {at(time), aim, follow.travel});
    }
}

void CameraTrack::add(SongTime time, const charts::actions::PlaceCamera& place) {
    CameraAim aim = place.relative ? moves_.at(time).value.to : CameraAim{};
    aim.point = within_reach(aim.point.x + place.x, aim.point.y + place.y);
    moves_.set(time, {at(time), aim, place.travel});
}

CameraAim CameraTrack::at(SongTime time) const {
    const auto& [since, move] = moves_.at(time);
    const double age = std::max(to_seconds(time - since), 0.0);
    double done = glided(age, speed_);
    if (const std::optional<SongTime> tween = move.travel.tween) {
        done = *tween > SongTime::zero() ? move.travel.ease.at(age / to_seconds(*tween)) : 1;
    }
    CameraAim aim{.point = within_reach(std::lerp(move.from.point.x, move.to.point.x, done),
                                        std::lerp(move.from.point.y, move.to.point.y, done))};
    // Overshoots that keep cutting each other short would grow without end.
    constexpr float heaviest = 4;
    for (std::size_t index = 0; index < aim.weights.size(); ++index) {
        aim.weights[index] =
            std::clamp(std::lerp(move.from.weights[index], move.to.weights[index], static_cast<float>(done)),
                       -heaviest, heaviest);
    }
    return aim;
}

charts::StagePoint CameraAim::among(std::span<const charts::StagePoint> aims) const {
    charts::StagePoint sum = point;
    for (std::size_t index = 0; index < std::min(aims.size(), weights.size()); ++index) {
        sum.x += aims[index].x * weights[index];
        sum.y += aims[index].y * weights[index];
    }
    return sum;
}

} // namespace tutti::play
