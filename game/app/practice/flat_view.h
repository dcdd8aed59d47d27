#pragma once

#include "game/app/practice/practice_layout.h"
#include "game/app/practice/survey.h"
#include "game/stage/export/overview_notes.h"

namespace tutti::app {

/// All that decides where the flat view puts things, but for the playhead.
struct FlatShape {
    /// In pixels.
    engine::Rect area;
    float scale = 1;
    bool compact = false;
    /// As `PracticeView::zoom`.
    SongTime zoom{};
    /// Notes fall, so later is higher.
    bool upward = true;
    /// Of the height: the part that has been played.
    float played_share = 0.3F;

    /// In units.
    float line_height() const { return compact ? 17 : 15; }
    double units_per_second() const { return (compact ? 880 : 1200) / to_seconds(zoom); }

    bool operator==(const FlatShape&) const = default;
};

/// Where the flat view puts things at one moment, in units. From the left: bar numbers, lanes, a rail for
/// each scroll group, and the landmarks' captions.
struct FlatGeometry {
    static constexpr std::size_t most_rails = 4;
    static constexpr float rail_pitch = 9;

    /// The setup's chart must outlive it.
    FlatGeometry(const stage::PlaySetup& setup, const FlatShape& shape, SongTime now);

    float y_of(SongTime time) const { return lanes.y_of(column, time); }
    SongTime time_at(float y) const;
    engine::Vec2 point_of(int side, float lane, SongTime time) const {
        return {lanes.x_of(column, side, lane), y_of(time)};
    }

    engine::Rect area;
    stage::overview::Layout lanes;
    /// It reaches past the area, so that notes come and go unseen.
    stage::overview::Column column;
    std::size_t rails = 0;
    engine::Rect captions;
};

/// What lies around the playhead, read in the background. Its size is bounded by the screen's.
struct Passage {
    struct Caption {
        const Landmark* landmark = nullptr;
        /// Later than the landmark, where they crowd.
        SongTime shown_at{};
        /// Landmarks after it that found no room.
        std::size_t more = 0;
    };
    /// What it is read for.
    struct Order {
        /// Null for none.
        std::shared_ptr<const Survey> survey;
        FlatShape shape;
        SongTime around{};

        /// Whether it will do for a while yet.
        bool serves(const Order& wanted) const;
    };

    Order order;
    playfields::OverviewMarks marks;
    stage::overview::ColumnNotes notes;
    std::vector<Caption> captions;
};

Passage passage_of(Passage::Order order);

/// Something in the flat view that is written in a file.
struct FlatTarget {
    /// In units.
    engine::Rect area;
    /// Null for a note.
    const Landmark* landmark = nullptr;
    /// Index into `Chart::files`.
    std::uint32_t file = 0;
    charts::SourceOffset source = 0;
};

/// The note, node, event or finding that is nearest to a pixel, if one is within reach of it.
std::optional<FlatTarget> target_at(const Passage& passage, const FlatShape& shape, SongTime now,
                                    engine::Vec2 pixel);

} // namespace tutti::app
