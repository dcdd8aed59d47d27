#pragma once

#include "charts/chart.h"
#include "game/playfields/notes/viewport.h"

#include <algorithm>
#include <cmath>

namespace tutti::playfields {

/// Turns places in a chart into approaches, for one moment and viewport.
class Projection {
public:
    explicit Projection(const charts::Chart& chart) : chart_(&chart), groups_(chart.scroll.groups.size()) {}

    void aim(SongTime now, const Viewport& viewport) {
        now_ = now;
        viewport_ = viewport;
        const double scale = chart_->scroll.scale.at(now);
        others_pace_ =
            scale == 0
                ? 1
                : static_cast<float>(std::clamp(chart_->scroll.scale_of(1).at(now) / scale, -1e6, 1e6));
        for (std::size_t group = 0; group < groups_.size(); ++group) {
            const charts::ScrollGroup& scroll = chart_->scroll.groups[group];
            groups_[group] = {scroll.position.at(now),
                              (viewport.by_time ? 1 : scale * scroll.scale.at(now)) / viewport.reach};
        }
    }

    SongTime now() const { return now_; }
    const Viewport& viewport() const { return viewport_; }
    /// May be zero or negative.
    double approach_per_unit(std::uint32_t group) const { return groups_[group].approach_per_unit; }
    double travelled(std::uint32_t group) const { return groups_[group].travelled; }

    /// A note's own speed, times that of its side against the player's.
    float speed_of(const charts::Note& note) const {
        return chart_->details_of(note).speed * (note.side == 0 ? 1 : others_pace_);
    }

    /// `speed` is from `speed_of`.
    float approach(SongTime time, double position, std::uint32_t group, float speed) const {
        // Far enough off any screen, and still safe to do arithmetic on as a float.
        constexpr double farthest = 1e6;
        const double distance =
            viewport_.by_time ? to_seconds(time - now_) : (position - travelled(group)) * speed;
        return static_cast<float>(std::clamp(distance * approach_per_unit(group), -farthest, farthest));
    }

    float approach(const charts::Note& note) const {
        const charts::NoteDetails& details = chart_->details_of(note);
        return approach(note.time, chart_->scroll.position_of(note, details), details.group, speed_of(note));
    }

    /// As if the note were on the slowest side, so that no later note is nearer.
    float least_approach(const charts::Note& note) const {
        const charts::NoteDetails& details = chart_->details_of(note);
        return approach(note.time, chart_->scroll.position_of(note, details), details.group,
                        details.speed * std::clamp(others_pace_, 0.05F, 1.0F));
    }

    /// The lattice cell of `grain` that a note lies in. It stays the same as the note scrolls.
    double cell(const charts::Note& note) const {
        const charts::NoteDetails& details = chart_->details_of(note);
        const double place =
            viewport_.by_time ? to_seconds(note.time) : chart_->scroll.position_of(note, details);
        return std::floor(place * approach_per_unit(details.group) / viewport_.grain);
    }

private:
    struct Group {
        double travelled = 0;
        double approach_per_unit = 1;
    };

    const charts::Chart* chart_;
    SongTime now_{};
    Viewport viewport_;
    float others_pace_ = 1;
    std::vector<Group> groups_;
};

/// A note that may be on screen.
struct IndexedNote {
    charts::NoteIndex index = 0;
    charts::Note note;
};

/// No frame looks at more notes than this.
inline constexpr std::size_t max_candidates = 1 << 16;

} // namespace tutti::playfields
