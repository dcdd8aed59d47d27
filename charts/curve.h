#pragma once

#include "charts/ease.h"
#include "charts/song_time.h"

#include <span>
#include <vector>

namespace tutti::charts {

/// A piecewise linear function of song time, which may jump. At a jump it has the later value.
class Curve {
public:
    struct Piece {
        /// The first piece also covers all earlier time.
        SongTime start{};
        double value = 0;
        double per_second = 0;

        double at(SongTime time) const { return value + per_second * to_seconds(time - start); }
    };

    /// The straight line through `value` at time 0.
    Curve(double value, double per_second) : pieces_{{SongTime{}, value, per_second}} {}
    /// `pieces` are in time order, and there is at least one.
    explicit Curve(std::vector<Piece> pieces);

    /// Carries on from the value at `start` with a new slope. `start` is no earlier than any earlier bend.
    void bend(SongTime start, double per_second);
    /// Goes in a straight line from the value at `start` to `target` and stays there. Replaces what came
    /// after `start`.
    void move_to(SongTime start, double target, SongTime duration = {});
    /// The same along an ease, in short straight legs. Once the curve is very long, in one.
    void ease_to(SongTime start, double target, SongTime duration, Ease ease);

    double at(SongTime time) const { return piece_at(time).at(time); }
    double slope_at(SongTime time) const { return piece_at(time).per_second; }
    /// Whether later never means lower.
    bool never_falls() const;
    std::span<const Piece> pieces() const { return pieces_; }

private:
    const Piece& piece_at(SongTime time) const;
    /// Drops the pieces that start after `time`, keeping the values up to it.
    void cut_at(SongTime time);

    std::vector<Piece> pieces_;
};

} // namespace tutti::charts
