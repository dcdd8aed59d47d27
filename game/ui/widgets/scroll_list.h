#pragma once

#include "game/ui/drawing.h"
#include "game/ui/screen.h"

namespace tutti::ui {

/// Scrolls any number of equal rows: by wheel, by dragging and flinging, and by its bar. Only the rows
/// that show are drawn. Lengths are in units.
class ScrollList {
public:
    struct Feel {
        float row_height = 0;
        double rows_a_notch = 1.5;
        bool flings = true;
    };

    explicit ScrollList(Feel feel) : feel_(feel) {}

    /// `scale` is real pixels to one of those.
    void place(const Rect& area, float scale);
    void set_row_count(std::size_t count);
    /// Whether it jumps where it would glide or fly on.
    void set_abrupt(bool abrupt) { abrupt_ = abrupt; }
    /// Glides until the row is in the middle.
    void centre_on(std::size_t row);
    /// Glides no further than it takes to show the row, and half of the next.
    void reveal(std::size_t row);

    /// Returns the row that was tapped, if one was.
    std::optional<std::size_t> handle(const InputEvent& event);
    bool is_moving() const;
    /// Whether a finger moves it, or has flung it.
    bool is_pushed() const { return drag_ || (flung_ && is_moving()); }
    std::size_t top_row() const { return static_cast<std::size_t>(shown_); }
    bool is_held() const { return drag_.has_value(); }
    std::size_t rows_shown() const { return static_cast<std::size_t>(rows_that_fit()); }
    std::optional<std::size_t> hovered() const { return hover_ ? row_at(*hover_) : std::nullopt; }
    std::optional<std::size_t> row_at(Vec2 point) const;

    /// For a list that draws itself: moves on to `now`, and returns the row at the top, with its fraction.
    double advance(HostTime now);

    /// Calls `draw_row(row, area)` for each row that shows.
    template <typename DrawRow>
    void draw(Canvas& canvas, HostTime now, DrawRow&& draw_row) {
        advance(now);
        draw_bar(canvas);
        const auto clipped = canvas.clip(area_);
        for (auto row = static_cast<std::size_t>(shown_); row < count_ && row_area(row).y < area_.bottom();
             ++row) {
            canvas.mark_target(row_area(row));
            draw_row(row, row_area(row));
        }
    }

private:
    struct Drag {
        int pointer = 0;
        bool on_bar = false;
        /// It has gone too far to be a tap, or it caught the list in flight.
        bool is_scrolling = false;
        float first_y = 0;
        float last_y = 0;
        HostTime last_time{};
        /// In rows a second.
        double speed = 0;
    };

    void drag_to(Drag& drag, float y, HostTime time);
    void scroll_to(double top_row);
    void draw_bar(Canvas& canvas) const;
    Rect track() const;
    Rect thumb() const;
    /// Where this pointer takes hold of the bar.
    Rect bar_grip(int pointer) const;
    double rows_that_fit() const { return area_.height / feel_.row_height; }
    double furthest() const;
    double target() const;
    Rect row_area(std::size_t row) const;

    Feel feel_;
    Rect area_;
    float scale_ = 1;
    std::size_t count_ = 0;
    /// The row that is wanted in the middle, and the one that is at the top now.
    double middle_ = 0;
    double shown_ = 0;
    bool flung_ = false;
    bool abrupt_ = false;
    std::optional<Drag> drag_;
    std::optional<Vec2> hover_;
    HostTime drawn_at_{};
};

} // namespace tutti::ui
