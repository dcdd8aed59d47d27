#pragma once

#include "engine/graphics/canvas.h"
#include "game/playfields/columns/layout.h"

namespace tutti::playfields::columns {

/// The end of one lane, where its notes are due.
struct Receptor {
    std::size_t lane;
    const play::LaneState& state;
    const Track& track;
    Spot spot;
};

/// One frame of upright lanes: what a skin draws on, and from.
struct Field {
    Canvas& canvas;
    const Frame& frame;
    const VisibleNotes& notes;
    const charts::Chart& chart;
    Layout layout;

    const Track& track_of(const VisibleNote& note) const { return layout.track(note.note.side); }
    Spot spot_of(const VisibleNote& note) const { return track_of(note).spot(note.lane, note.approach); }
    bool is_keyed() const { return frame.look.key_colour.has_value(); }

    template <typename Visit>
    void for_each_receptor(Visit&& visit) const {
        const charts::Lanes& lanes = chart.lanes;
        for (std::size_t side = 0; side < layout.tracks().size(); ++side) {
            const Track& track = layout.track(side);
            for (int lane = lanes.hidden_at_edges; lane < lanes.count - lanes.hidden_at_edges; ++lane) {
                visit(Receptor{static_cast<std::size_t>(lane), frame.play.lanes.at(side).at(lane), track,
                               track.spot(static_cast<float>(lane), 0)});
            }
        }
    }

    /// Calls `draw` with each note whose head is on the screen, at its opacity. Later ones come first, and so
    /// lie underneath.
    template <typename Draw>
    void for_each_head(Draw&& draw) const {
        const std::span<const VisibleNote> all = notes.all();
        std::for_each(all.rbegin(), all.rend(), [&](const VisibleNote& note) {
            if (note.head_on_screen && layout.shows(note.note.side)) {
                const auto faded = canvas.opacity(note.opacity);
                draw(note);
            }
        });
    }

    /// The player's latest judgement that is `wanted` in each lane, or null. Effects drawn from these cost no
    /// more in a dense chart than in a sparse one.
    template <typename Test>
    std::array<const play::Judgement*, charts::limits::lanes> latest_in_lanes(Test&& wanted) const {
        std::array<const play::Judgement*, charts::limits::lanes> latest{};
        for (const play::Judgement& judged : frame.play.recent) {
            if (chart.lanes.is_human(judged.note.side) && wanted(judged)) {
                latest.at(nearest_lane(judged.lane, latest.size())) = &judged;
            }
        }
        return latest;
    }
};

} // namespace tutti::playfields::columns
