#include "game/ui/widgets/scroll_list.h"

#include "game/ui/metrics.h"
#include "game/ui/widgets/easing.h"

#include <utility>

namespace tutti::ui {
namespace {

constexpr float scroll_bar_room = 22;
constexpr float tap_slack = 12;
/// A fling goes as far as its first speed would take it in this time.
constexpr float fling_seconds = 0.35F;
/// A finger's speed is averaged over about this time, so one that rests before it lifts flings nothing.
constexpr float speed_memory_seconds = 0.04F;
/// In rows.
constexpr double settled_within = 0.004;

} // namespace

void ScrollList::place(const Rect& area, float scale) {
    const bool is_first = area_.empty();
    area_ = area;
    scale_ = scale;
    shown_ = is_first ? target() : shown_;
}

void ScrollList::set_row_count(std::size_t count) {
    count_ = count;
    shown_ = std::min(shown_, furthest());
}

void ScrollList::centre_on(std::size_t row) {
    middle_ = static_cast<double>(row) + 0.5;
    flung_ = false;
    // From afar it glides only the last screenful, so that the rows between are never loaded.
    shown_ = std::clamp(shown_, target() - rows_that_fit(), target() + rows_that_fit());
}

void ScrollList::reveal(std::size_t row) {
    const auto place = static_cast<double>(row);
    scroll_to(std::clamp(target(), place + 1.5 - std::max(rows_that_fit(), 2.0), place - 0.5));
}

void ScrollList::scroll_to(double top_row) {
    middle_ = top_row + rows_that_fit() / 2;
    flung_ = false;
}

std::optional<std::size_t> ScrollList::handle(const InputEvent& event) {
    if (const auto* wheel = event.as<engine::WheelEvent>()) {
        scroll_to(target() - wheel->scroll.y * feel_.rows_a_notch);
    }
    const auto* pointer = event.as<PointerEvent>();
    if (pointer == nullptr) {
        return std::nullopt;
    }
    const Vec2 point = pointer->position / scale_;
    hover_ = pointer->phase == PointerPhase::hover ? std::optional(point) : std::nullopt;
    if (pointer->phase == PointerPhase::down && area_.contains(point)) {
        drag_ = {.pointer = pointer->pointer,
                 .on_bar = furthest() > 0 && bar_grip(pointer->pointer).contains(point),
                 .is_scrolling = flung_ && std::abs(target() - shown_) > 1,
                 .first_y = point.y,
                 .last_y = point.y,
                 .last_time = event.time};
    }
    if (!drag_ || drag_->pointer != pointer->pointer || hover_) {
        return std::nullopt;
    }
    drag_to(*drag_, point.y, event.time);
    if (pointer->phase != PointerPhase::up) {
        return std::nullopt;
    }
    const Drag ended = *drag_;
    drag_.reset();
    flung_ = ended.is_scrolling && feel_.flings && !abrupt_;
    middle_ += flung_ ? ended.speed * fling_seconds : 0;
    return ended.is_scrolling || ended.on_bar ? std::nullopt : row_at(point);
}

bool ScrollList::is_moving() const {
    return !area_.empty() && shown_ != target();
}

void ScrollList::drag_to(Drag& drag, float y, HostTime time) {
    drag.is_scrolling = drag.is_scrolling || std::abs(y - drag.first_y) > tap_slack;
    if (drag.on_bar) {
        shown_ = (y - area_.y) / area_.height * furthest();
    } else if (drag.is_scrolling) {
        const double rows = (std::exchange(drag.last_y, y) - y) / feel_.row_height;
        const float elapsed = seconds_between(std::exchange(drag.last_time, time), time);
        drag.speed = (drag.speed * std::max(speed_memory_seconds - elapsed, 0.0F) + rows) /
                     std::max(speed_memory_seconds, elapsed);
        shown_ += rows;
    } else {
        return;
    }
    shown_ = std::clamp(shown_, 0.0, furthest());
    middle_ = shown_ + rows_that_fit() / 2;
}

double ScrollList::advance(HostTime now) {
    // The first frame after a rest must not jump to the end.
    constexpr float longest_frame = 0.05F;
    const float elapsed = std::min(seconds_between(std::exchange(drawn_at_, now), now), longest_frame);
    const auto distance = static_cast<float>(shown_ - target());
    const float left = flung_ ? distance * std::exp(-elapsed / fling_seconds) : glide(distance, 0, elapsed);
    shown_ = std::max(target() + (abrupt_ || std::abs(left) < settled_within ? 0 : left), 0.0);
    return shown_;
}

void ScrollList::draw_bar(Canvas& canvas) const {
    if (furthest() <= 0) {
        return;
    }
    canvas.box(track(), 2, {.fill = theme::rule.faded(0.4F)});
    canvas.box(thumb(), 2, {.fill = theme::ink_soft});
}

Rect ScrollList::track() const {
    return {area_.right() - 8, area_.y + 4, 4, area_.height - 8};
}

Rect ScrollList::thumb() const {
    const Rect whole = track();
    const float length =
        std::max(whole.height * static_cast<float>(rows_that_fit()) / static_cast<float>(count_), 32.0F);
    const float top = whole.y + (whole.height - length) * static_cast<float>(shown_ / furthest());
    return {whole.x, top, whole.width, length};
}

Rect ScrollList::bar_grip(int pointer) const {
    if (pointer == engine::mouse_pointer) {
        return {area_.right() - scroll_bar_room, area_.y, scroll_bar_room, area_.height};
    }
    // Only a list that is too long to drag through gives up part of its rows to a finger.
    constexpr double many_screens = 4;
    return furthest() > many_screens * rows_that_fit()
               ? Rect::around({area_.right() - Metrics::least_target / 2, thumb().centre().y},
                              Vec2(Metrics::least_target))
               : Rect{};
}

double ScrollList::furthest() const {
    const double hidden = static_cast<double>(count_) - rows_that_fit();
    return hidden > settled_within ? hidden : 0;
}

double ScrollList::target() const {
    return std::clamp(middle_ - rows_that_fit() / 2, 0.0, furthest());
}

Rect ScrollList::row_area(std::size_t row) const {
    const float y = area_.y + static_cast<float>(static_cast<double>(row) - shown_) * feel_.row_height;
    return {area_.x, y, area_.width - (furthest() > 0 ? scroll_bar_room : 0), feel_.row_height};
}

std::optional<std::size_t> ScrollList::row_at(Vec2 point) const {
    if (!area_.contains(point)) {
        return std::nullopt;
    }
    const auto row = static_cast<std::size_t>((point.y - area_.y) / feel_.row_height + shown_);
    return row < count_ ? std::optional(row) : std::nullopt;
}

} // namespace tutti::ui
