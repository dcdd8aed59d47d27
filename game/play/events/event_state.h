#pragma once

#include "charts/cast.h"
#include "charts/event.h"
#include "charts/tempo_map.h"

#include <array>
#include <span>
#include <string_view>

namespace tutti::play {

/// Events reach this many of a cast's characters.
inline constexpr std::size_t directed_characters = 16;

struct CountdownState {
    /// 0 is the first tick, with no picture; then ready, set, go.
    int step = 0;
    SongTime age{};
    /// How long its picture shows: about a beat.
    SongTime length{};
};

struct OverlayState {
    /// From 0 to 1; the chart's colour's own alpha is already in it.
    double opacity = 0;
    /// Opaque.
    charts::Rgba colour = 0x000000FF;
};

/// In pixels of a 720-high screen.
struct ShakeState {
    double amplitude = 0;
    charts::actions::Shake::Axis axis = charts::actions::Shake::Axis::both;
    /// How far the picture is moved at this moment.
    double x = 0;
    double y = 0;
};

/// What moves the stage, or the HUD, by itself.
struct LayerState {
    ShakeState shake;
    /// Added to the layer's zoom: by the beat, and by the chart's events.
    double bop = 0;
    double pulse = 0;
};

/// Where the camera looks: a blend of the characters, plus a point.
struct CameraAim {
    std::array<float, directed_characters> weights{};
    charts::StagePoint point;

    /// `aims` has the point to look at for each character of the cast.
    charts::StagePoint among(std::span<const charts::StagePoint> aims) const;
};

/// The texts last as long as the `EventTrack`.
struct CharacterState {
    /// Empty for a part that nobody plays.
    std::string_view name;
    /// Overrides singing and idling; empty if there is none.
    std::string_view forced_animation;
    SongTime forced_age{};
    /// Empty for the character's usual one.
    std::string_view idle_animation;
    /// Beats from one step of its dance to the next; 0 for the character's usual rate.
    int dance_beats = 0;
};

/// What a chart's events have made of one moment.
struct EventState {
    double bpm = 120;
    double beat = 0;
    charts::Meter signature;
    /// Set while a step of a countdown shows.
    std::optional<CountdownState> countdown;
    OverlayState vignette;
    OverlayState noise;
    /// Over the stage, and under the notes.
    OverlayState flash;
    /// 1 at rest; larger is closer. Always above 0.
    double fov = 1;
    /// Of the whole screen.
    ShakeState shake;
    LayerState stage;
    LayerState hud;
    CameraAim camera;
    /// Multiplies the stage's own zoom, but for the part of it that is `direct_zoom`. Always above 0.
    double camera_zoom = 1;
    double direct_zoom = 0;
    /// 1 at rest.
    double hud_zoom = 1;
    /// By index into `Cast::characters`.
    std::array<CharacterState, directed_characters> characters;
};

} // namespace tutti::play
