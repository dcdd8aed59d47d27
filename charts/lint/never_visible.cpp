#include "charts/lint/checks.h"

#include <algorithm>

namespace tutti::charts::lint {
namespace {

/// About one frame.
constexpr double glimpse_seconds = 0.016;
/// How far back to look. A note is taken as seen if its group changes speed more often than this on the way.
constexpr int most_pieces = 256;
/// Play starts this long before the music.
constexpr SongTime count_in = std::chrono::seconds(2);

/// Distances from the line that are on screen.
struct Screen {
    double nearest = 0;
    double furthest = 0;

    /// The part of a steady move between two distances that shows, from 0 to 1.
    double share_of(double from, double to) const {
        if (from == to) {
            return from >= nearest && from <= furthest ? 1 : 0;
        }
        return (std::clamp(to, nearest, furthest) - std::clamp(from, nearest, furthest)) / (to - from);
    }
};

/// Players set their own speed, so this is generous: two seconds of travel, and a little past the line.
Screen screen_of(const Scroll& scroll) {
    constexpr double track_length = 100;
    constexpr double fewest_beats = 8;
    if (scroll.unit == ScrollUnit::track) {
        return {0, track_length};
    }
    const double furthest =
        std::max(2 * scroll.units_per_second, scroll.unit == ScrollUnit::beats ? fewest_beats : 0);
    return {-furthest / 8, furthest};
}

bool is_ever_seen(const Scroll& scroll, const Note& note, const NoteDetails& details) {
    const Screen screen = screen_of(scroll);
    const double position = scroll.position_of(note, details);
    const ScrollGroup& group = scroll.groups[details.group];
    const std::span<const Curve::Piece> pieces = group.position.pieces();
    const SongTime earliest = std::min(note.time, SongTime::zero()) - count_in;

    auto piece =
        std::ranges::lower_bound(pieces.begin() + 1, pieces.end(), note.time, {}, &Curve::Piece::start);
    double seen_seconds = 0;
    SongTime until = note.time;
    for (int looked = 0; until > earliest && seen_seconds < glimpse_seconds; ++looked) {
        if (looked == most_pieces) {
            return true;
        }
        --piece;
        const SongTime from = piece == pieces.begin() ? earliest : std::max(piece->start, earliest);
        const double scale = scroll.scale.at(until) * group.scale.at(until) * details.speed;
        seen_seconds += to_seconds(until - from) * screen.share_of((position - piece->at(from)) * scale,
                                                                   (position - piece->at(until)) * scale);
        until = from;
    }
    return seen_seconds >= glimpse_seconds;
}

} // namespace

void check_never_visible(Inspection& inspection) {
    const Chart& chart = inspection.chart();
    std::optional<SongTime> reported;
    for_each_note_to_hit(chart, [&](const Note& note) {
        if (note.time != reported && !is_ever_seen(chart.scroll, note, chart.details_of(note))) {
            reported = note.time;
            inspection.warn(note.source,
                            "the scroll speed keeps the note at {:.3f} s off screen until its time",
                            to_seconds(note.time));
        }
    });
}

} // namespace tutti::charts::lint
