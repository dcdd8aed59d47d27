#include "game/playfields/notes/position_index.h"

#include "game/playfields/notes/ribbon_points.h"

#include <limits>

namespace tutti::playfields {

PositionIndex::PositionIndex(const charts::Chart& chart)
    : notes_(chart.notes->in_memory()), groups_(chart.scroll.groups.size()) {
    for (std::uint32_t index = 0; index < notes_.size(); ++index) {
        const charts::Note& note = notes_[index];
        const charts::NoteDetails& details = chart.details_of(note);
        cover(index, details.group, chart.scroll.position_of(note, details), details.speed);
        for_each_ribbon_piece(chart, note, note.time,
                              [&](const PathPoint& from, const PathPoint& to, std::uint32_t group) {
                                  cover(index, group, from.position, details.speed);
                                  cover(index, group, to.position, details.speed);
                              });
    }
    for (Group& group : groups_) {
        std::ranges::stable_sort(group.extents, {}, &Extent::low);
        double highest = -std::numeric_limits<double>::infinity();
        for (Extent& extent : group.extents) {
            extent.high_so_far = highest = std::max(highest, extent.high);
        }
    }
    found_.reserve(std::min(max_candidates, notes_.size() * 2));
}

std::span<const IndexedNote> PositionIndex::find(const Projection& projection,
                                                 charts::NoteIndex first_wanted) {
    found_.clear();
    for (std::uint32_t number = 0; number < groups_.size(); ++number) {
        const Group& group = groups_[number];
        // With the scale at zero everything is at the line.
        constexpr double least_scale = 1e-30;
        const double scale = projection.approach_per_unit(number) * group.slowest;
        const double units = 1 / (std::abs(scale) < least_scale ? least_scale : scale);
        const double behind = std::min(projection.viewport().behind, -projection.viewport().grain);
        const double low = projection.travelled(number) + std::min(units, units * behind);
        const double high = projection.travelled(number) + std::max(units, units * behind);

        for (auto extent = std::ranges::lower_bound(group.extents, low, {}, &Extent::high_so_far);
             extent != group.extents.end() && extent->low <= high && found_.size() < max_candidates;
             ++extent) {
            const charts::Note& note = notes_[extent->note];
            if (extent->high >= low && (extent->note >= first_wanted || note.fake)) {
                found_.push_back({extent->note, note});
            }
        }
    }
    std::ranges::sort(found_, {}, &IndexedNote::index);
    const auto is_same = [](const IndexedNote& a, const IndexedNote& b) { return a.index == b.index; };
    found_.erase(std::unique(found_.begin(), found_.end(), is_same), found_.end());
    return found_;
}

void PositionIndex::cover(std::uint32_t note, std::uint32_t group, double position, float speed) {
    auto& [extents, slowest] = groups_[group];
    slowest = std::min<double>(slowest, speed);
    if (extents.empty() || extents.back().note != note) {
        extents.push_back({.low = position, .high = position, .note = note});
    }
    extents.back().low = std::min(extents.back().low, position);
    extents.back().high = std::max(extents.back().high, position);
}

} // namespace tutti::playfields
