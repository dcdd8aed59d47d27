#pragma once

#include "engine/graphics/geometry.h"
#include "game/stage/play_setup.h"

namespace tutti::stage::overview {

/// A stretch of the song. Distance along it is time, so a stop is a long bar and a warp none.
struct Column {
    SongTime start{};
    SongTime end{};
    /// The lanes of all sides.
    engine::Rect area;
};

/// Where everything goes on an overview. Its size is bounded, whatever the chart's length and tempo. The
/// chart must outlive it.
class Layout {
public:
    static constexpr float margin = 48;
    static constexpr float header_height = 170;
    /// Beside each column: bar numbers on the left, tempo and speed marks on the right.
    static constexpr float left_gutter = 38;
    static constexpr float right_gutter = 62;

    /// `aspect` is the width to aim for, over the height.
    Layout(const PlaySetup& setup, float aspect);
    /// For a column of the caller's own, which is no wider than `widest`. It has no page.
    Layout(const PlaySetup& setup, bool upward, float widest, double pixels_per_second);

    engine::Vec2 size() const { return size_; }
    const std::vector<Column>& columns() const { return columns_; }
    float lane_width() const { return lane_width_; }
    float column_width() const { return column_width_; }
    /// Time runs up the page where notes fall, and down it where they rise.
    bool upward() const { return upward_; }
    /// How many rows of lanes lie side by side.
    int tracks() const { return tracks_; }

    engine::Rect track(const Column& column, int side) const;
    /// `lane` is the chart's, and the result the player's: they differ in a mirror.
    float seen(float lane) const { return mirror_ ? lanes_->mirrored(lane) : lane; }
    float x_of(const Column& column, int side, float lane) const;
    float y_of(const Column& column, SongTime time) const;
    SongTime time_along(float pixels) const { return from_seconds(pixels / pixels_per_second_); }

private:
    void cut_columns(const charts::TempoMap& tempo, SongTime start, SongTime end, float height);

    const charts::Lanes* lanes_;
    int tracks_;
    bool mirror_;
    bool upward_;
    float lane_width_ = 0;
    float track_width_ = 0;
    float column_width_ = 0;
    double pixels_per_second_ = 0;
    engine::Vec2 size_{};
    std::vector<Column> columns_;
};

} // namespace tutti::stage::overview
