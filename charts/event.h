#pragma once

#include "charts/cast.h"
#include "charts/ease.h"
#include "charts/note.h"

#include <variant>

namespace tutti::charts {

/// 0xRRGGBBAA.
using Rgba = std::uint32_t;

/// Index into `Cast::characters`.
using CharacterIndex = int;

/// What an event can do. A `tween` is the time that a linear move from the current value takes; zero jumps.
namespace actions {

/// 0 is the first tick, with no picture; then ready, set, go.
struct Countdown {
    int step = 0;
};

struct SetTempo {
    double bpm = 120;
    SongTime tween{};
};

struct SetSignature {
    int numerator = 4;
    int denominator = 4;
};

struct Overlay {
    enum class Kind : std::uint8_t { vignette, noise };
    Kind kind = Kind::vignette;
    double alpha = 1;
    Rgba colour = 0x000000FF;
    SongTime tween{};
};

/// 1 at rest; larger is closer.
struct SetFov {
    double factor = 1;
    SongTime tween{};
};

enum class Layer : std::uint8_t { all, stage, hud };

struct Shake {
    enum class Axis : std::uint8_t { both, horizontal, vertical };
    Layer layer = Layer::all;
    /// Amplitude on a 720-high screen.
    double pixels = 0;
    Axis axis = Axis::both;
    SongTime tween{};
    /// It stops by itself after this long.
    std::optional<SongTime> lasts;
};

/// How the camera gets to a new aim.
struct Travel {
    /// Nothing for its usual glide.
    std::optional<SongTime> tween;
    Ease ease;
};

struct FollowCamera {
    CharacterIndex character = 0;
    StagePoint offset;
    Travel travel;
};

/// Fixes the camera on a point of the stage, in stage pixels, until it is told to follow again.
struct PlaceCamera {
    double x = 0;
    double y = 0;
    /// The point counts from the last aim.
    bool relative = false;
    Travel travel;
};

struct ZoomCamera {
    double zoom = 1;
    SongTime tween{};
    Ease ease;
    /// It replaces the stage's own zoom, which it otherwise multiplies.
    bool direct = false;
};

/// Of the notes and the HUD; 1 at rest.
struct ZoomHud {
    double zoom = 1;
    SongTime tween{};
    Ease ease;
};

/// Covers the stage with a colour that fades away.
struct Flash {
    Rgba colour = 0xFFFFFFFF;
    SongTime lasts{};
    /// It fades in, and then goes at once.
    bool reversed = false;
};

/// A push of zoom that dies away, like the one on each bar.
struct PulseCamera {
    static constexpr double usual_stage = 0.015;
    static constexpr double usual_hud = 0.03;

    double stage = 0;
    double hud = 0;
};

/// How often a layer pulses, in beats (0 for never), and how strongly (1 is usual).
struct SetBopRate {
    Layer layer = Layer::all;
    int beats = 4;
    double intensity = 1;
};

struct SetCharacter {
    CharacterIndex character = 0;
    std::string name;
};

/// Overrides singing and idling for `lasts`.
struct PlayAnimation {
    CharacterIndex character = 0;
    std::string animation;
    SongTime lasts{};
};

struct SetIdleAnimation {
    CharacterIndex character = 0;
    std::string animation;
};

/// Beats from one step of the dancer to the next.
struct SetDanceRate {
    int beats = 1;
};

/// Times the chart's own speed.
struct SetScrollSpeed {
    enum class Sides : std::uint8_t { all, player, others };
    double factor = 1;
    SongTime tween{};
    Ease ease;
    Sides sides = Sides::all;
};

} // namespace actions

using Action = std::variant<actions::Countdown, actions::SetTempo, actions::SetSignature, actions::Overlay,
                            actions::SetFov, actions::Shake, actions::FollowCamera, actions::PlaceCamera,
                            actions::ZoomCamera, actions::PulseCamera, actions::SetBopRate,
                            actions::SetCharacter, actions::PlayAnimation, actions::SetIdleAnimation,
                            actions::SetDanceRate, actions::SetScrollSpeed, actions::ZoomHud, actions::Flash>;

/// What a file says of an event in beats. The loader turns it into song time, once it has every change of
/// tempo.
struct EventBeats {
    /// The event comes `Event::time` after this beat.
    std::optional<double> start;
    /// It comes `start` beats after `Event::time` instead.
    bool is_delay = false;
    /// Of its tween or its animation.
    std::optional<double> length;
};

/// An event as the chart has it, with what it means in terms that every format shares.
struct Event {
    SongTime time{};
    /// As the file spells it. Empty for what a chart only implies, such as a section that aims the camera.
    std::string name;
    /// None for an event that Tutti lists but does not play.
    std::vector<Action> actions;
    /// Index into `Chart::files`.
    std::uint32_t file = 0;
    SourceOffset source = 0;
    /// As the file gives them, for a stage's script.
    std::vector<std::string> values;
    /// Empty in a chart that has been loaded.
    EventBeats beats;
};

} // namespace tutti::charts
