#pragma once

#include "charts/ease.h"
#include "charts/mod/stage/script/backstage.h"

#include <map>
#include <string>
#include <vector>

namespace tutti::charts::mod {

/// A call to one of the script's own functions.
struct Callback {
    const char* name;
    std::vector<ScriptScalar> arguments;
};

/// What a script sets going: tweens, timers, and the camera's flashes and shakes.
class Motions {
public:
    /// Offers the functions that start and stop them. The backstage must outlive it.
    explicit Motions(Backstage& backstage);
    Motions(const Motions&) = delete;
    Motions& operator=(const Motions&) = delete;

    /// Moves everything on to `Backstage::now`, `elapsed` later. Returns the calls for what has finished.
    std::vector<Callback> advance(SongTime elapsed);
    /// By a share of the screen.
    void shake(float share, float seconds);
    std::size_t size() const { return tweens_.size() + timers_.size(); }

private:
    struct Span {
        SongTime start{};
        SongTime length{};

        /// From 0 to 1.
        double done_at(SongTime time) const;
    };
    struct Tween {
        Span span;
        /// Of a number, or else a tag, whose colour moves.
        std::string path;
        bool of_colour = false;
        double from = 0;
        double to = 0;
        Ease ease;
    };
    struct Timer {
        Span span;
        /// 0 for no end.
        int loops = 1;
        int loops_done = 0;
    };

    void offer_tweens();
    void start_tween(const Arguments& given, Tween tween);
    void apply(const Tween& tween);
    void move_camera(SongTime elapsed);
    /// From now. Throws if there is no room for one more motion.
    Span span_of(float seconds) const;

    Backstage& backstage_;
    std::map<std::string, Tween> tweens_;
    std::map<std::string, Timer> timers_;
    Span flash_{-time_limit};
    Span shake_{-time_limit};
};

} // namespace tutti::charts::mod
