#include "charts/curve.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace tutti::charts {

Curve::Curve(std::vector<Piece> pieces) : pieces_(std::move(pieces)) {
    if (pieces_.empty()) {
        throw std::invalid_argument("a curve needs a piece");
    }
}

void Curve::bend(SongTime start, double per_second) {
    cut_at(start);
    pieces_.push_back({start, at(start), per_second});
}

void Curve::move_to(SongTime start, double target, SongTime duration) {
    if (duration > SongTime::zero()) {
        bend(start, (target - at(start)) / to_seconds(duration));
        pieces_.push_back({start + duration, target, 0});
    } else {
        cut_at(start);
        pieces_.push_back({start, target, 0});
    }
}

void Curve::ease_to(SongTime start, double target, SongTime duration, Ease ease) {
    constexpr int legs = 48;
    constexpr std::size_t most_pieces = 50'000;
    if (ease.shape == nullptr || duration < SongTime(legs) || pieces_.size() > most_pieces) {
        move_to(start, target, duration);
        return;
    }
    const double from = at(start);
    for (int leg = 0; leg < legs; ++leg) {
        const SongTime begun = duration * leg / legs;
        move_to(start + begun, std::lerp(from, target, ease.at(static_cast<double>(leg + 1) / legs)),
                duration * (leg + 1) / legs - begun);
        if (leg + 1 < legs) {
            pieces_.pop_back();
        }
    }
}

bool Curve::never_falls() const {
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
        const Piece& piece = pieces_[index];
        if (piece.per_second < 0) {
            return false;
        }
        if (index > 0) {
            // Starts are rounded to a microsecond, which leaves steps that are no real fall.
            const Piece& before = pieces_[index - 1];
            const double rounding = before.per_second * 1e-6 + std::abs(piece.value) * 1e-12;
            if (piece.value < before.at(piece.start) - rounding) {
                return false;
            }
        }
    }
    return true;
}

const Curve::Piece& Curve::piece_at(SongTime time) const {
    return *(std::ranges::upper_bound(pieces_.begin() + 1, pieces_.end(), time, {}, &Piece::start) - 1);
}

void Curve::cut_at(SongTime time) {
    while (pieces_.size() > 1 && pieces_.back().start > time) {
        pieces_.pop_back();
    }
    if (Piece& first = pieces_.front(); first.start > time) {
        first = {time, first.at(time), first.per_second};
    }
}

} // namespace tutti::charts
