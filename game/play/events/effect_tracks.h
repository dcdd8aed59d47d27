#pragma once

#include "charts/curve.h"
#include "game/play/events/event_state.h"
#include "game/play/events/steps.h"

/// One class for each effect. Each is told of its events in time order, and then answers for any time.
namespace tutti::play {

class OverlayTrack {
public:
    void add(SongTime time, const charts::actions::Overlay& overlay);
    OverlayState at(SongTime time) const;

private:
    charts::Curve opacity_{0, 0};
    /// Red, green and blue, from 0 to 255.
    std::array<charts::Curve, 3> channels_{{{0, 0}, {0, 0}, {0, 0}}};
};

class FlashTrack {
public:
    void add(SongTime time, const charts::actions::Flash& flash) { flashes_.set(time, flash); }
    OverlayState at(SongTime time) const;

private:
    Steps<charts::actions::Flash> flashes_;
};

class ShakeTrack {
public:
    /// Layers shake apart from one another.
    explicit ShakeTrack(charts::actions::Layer layer) : seed_(static_cast<std::uint64_t>(layer)) {}

    void add(SongTime time, const charts::actions::Shake& shake);
    ShakeState at(SongTime time) const;

private:
    std::uint64_t seed_;
    charts::Curve amplitude_{0, 0};
    Steps<charts::actions::Shake::Axis> axis_;
};

/// Pushes of zoom that pile up and die away.
class PulseTrack {
public:
    void add(SongTime time, double zoom) { excess_.set(time, at(time) + zoom); }
    double at(SongTime time) const;

private:
    Steps<double> excess_;
};

/// A push of zoom on each bar, or as often as the chart says.
class BopTrack {
public:
    explicit BopTrack(double usual_zoom) : usual_zoom_(usual_zoom) {}

    void add(SongTime time, const charts::actions::SetBopRate& rate, const charts::TempoMap& tempo);
    double at(SongTime time, const charts::TempoMap& tempo) const;

private:
    struct Rate {
        /// Nothing for once a bar.
        std::optional<int> beats;
        double intensity = 1;
        /// What was left of the last bop when this rate began.
        double left_over = 0;
    };

    double usual_zoom_;
    Steps<Rate> rates_;
};

/// The share of the way that the engines' camera has glided after so many seconds: 4% of what is left every
/// 1/60 s, at a speed of 1.
double glided(double seconds, double speed);

/// The camera glides from wherever it is toward what it was last told to look at.
class CameraTrack {
public:
    /// `speed` multiplies the pace of its usual glide.
    explicit CameraTrack(const charts::Cast& cast, double speed = 1);

    void add(SongTime time, const charts::actions::FollowCamera& follow);
    void add(SongTime time, const charts::actions::PlaceCamera& place);
    CameraAim at(SongTime time) const;

private:
    struct Move {
        CameraAim from;
        CameraAim to;
        charts::actions::Travel travel;
    };

    std::size_t cast_size_;
    double speed_;
    Steps<Move> moves_;
};

} // namespace tutti::play
