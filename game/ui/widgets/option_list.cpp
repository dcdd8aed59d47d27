#include "game/ui/widgets/option_list.h"

#include "game/ui/metrics.h"
#include "game/ui/shell.h"
#include "game/ui/widgets/easing.h"
#include "game/ui/widgets/menu_action.h"

#include <utility>

namespace tutti::ui {
namespace {

/// Between the two arrows of a value.
Rect middle_of(const Rect& value, float scale) {
    return value.inset(Metrics::least_target * scale, 0);
}

/// A long label gets a little smaller before it loses its end.
TextStyle shrunk_to_fit(Canvas& canvas, std::string_view text, TextStyle style) {
    constexpr float least_share = 0.8F;
    const float room = std::exchange(style.max_width, TextStyle().max_width);
    style.size *= std::clamp((room - 1) / std::max(canvas.text_width(text, style), 1.0F), least_share, 1.0F);
    style.max_width = room;
    return style;
}

void draw_slider(Canvas& canvas, const Rect& area, float level, bool chosen) {
    const float scale = Metrics(canvas).scale;
    const Colour colour = chosen ? theme::cyan : theme::ink_faint;
    const Vec2 knob = area.at(level, 0.74F);
    canvas.line(area.at(0, 0.74F), area.at(1, 0.74F), 4 * scale, {.fill = theme::rule});
    canvas.line(area.at(0, 0.74F), knob, 4 * scale, {.fill = colour});
    canvas.circle(knob, (chosen ? 7.0F : 5.0F) * scale, {.fill = chosen ? theme::ink : colour});
}

} // namespace

OptionList::OptionList(Shell& shell, std::vector<Option> options)
    : shell_(shell), options_(std::move(options)) {
    rows_.set_row_count(size());
}

bool OptionList::handle(const InputEvent& event) {
    if (const auto* pointer = event.as<PointerEvent>()) {
        return handle_pointer(event, *pointer);
    }
    if (event.as<engine::WheelEvent>() != nullptr) {
        rows_.handle(event);
        return true;
    }
    switch (menu_action(event)) {
    case MenuAction::up: move(-1); return true;
    case MenuAction::down: move(1); return true;
    case MenuAction::left: adjust(-1); return true;
    case MenuAction::right: adjust(1); return true;
    case MenuAction::accept: accept(); return true;
    default: return false;
    }
}

void OptionList::draw(Canvas& canvas, const Rect& area, HostTime now) {
    area_ = area;
    scale_ = Metrics(canvas).scale;
    const float elapsed = seconds_between(std::exchange(drawn_at_, now), now);
    rows_.place(area.scaled(1 / scale_), scale_);
    rows_.set_abrupt(shell_.is_calm());
    shown_scroll_ = static_cast<float>(rows_.advance(now));
    const auto wanted = static_cast<float>(selected_);
    shown_selection_ = shell_.is_calm() ? wanted : glide(shown_selection_, wanted, elapsed);

    const auto clipped = canvas.clip(area);
    canvas.box(row_area(shown_selection_).inset(0, 3 * scale_), 12 * scale_,
               {.fill = theme::cyan.faded(0.18F), .outline = {theme::cyan, 1.5F * scale_}});
    for (std::size_t row = 0; row < size(); ++row) {
        draw_row(canvas, row);
    }
    const float shown_share = area.height / (row_height * scale_ * static_cast<float>(size()));
    if (shown_share < 0.999F) {
        const float top = area.y + area.height * shown_scroll_ / static_cast<float>(size());
        canvas.box({area.right() - 4 * scale_, top, 4 * scale_, area.height * shown_share}, 2 * scale_,
                   {.fill = theme::ink_faint});
    }
}

void OptionList::select(std::size_t row) {
    selected_ = std::min(row, size() - 1);
    shown_selection_ = static_cast<float>(selected_);
    if (selected_ > 0) {
        rows_.centre_on(selected_);
    }
}

bool OptionList::handle_pointer(const InputEvent& event, const PointerEvent& pointer) {
    if (follow_grip(pointer)) {
        return true;
    }
    const bool was_held = rows_.is_held();
    const std::optional<std::size_t> tapped = rows_.handle(event);
    if (pointer.phase == PointerPhase::hover || pointer.phase == PointerPhase::down) {
        const std::optional<std::size_t> row = rows_.row_at(pointer.position / scale_);
        selected_ = row.value_or(selected_);
        if (row && pointer.phase == PointerPhase::down && slider_area().contains(pointer.position)) {
            grip_.emplace(Grip()).press = event;
        }
        return row.has_value();
    }
    if (tapped == selected_) {
        tap(pointer.position);
    }
    return was_held;
}

bool OptionList::follow_grip(const PointerEvent& pointer) {
    if (!grip_) {
        return false;
    }
    auto& press = std::get<PointerEvent>(grip_->press.what);
    if (pointer.pointer != press.pointer) {
        return grip_->slides;
    }
    constexpr float slack = 8;
    const Vec2 moved = (pointer.position - press.position) / scale_;
    if (!grip_->slides && std::abs(moved.x) > std::max(slack, std::abs(moved.y))) {
        // The list lets go of the pointer where it took it.
        grip_->slides = true;
        press.phase = PointerPhase::up;
        rows_.handle(grip_->press);
    }
    const bool slides = grip_->slides;
    if (slides) {
        slide_to(pointer.position.x);
    }
    if (pointer.phase != PointerPhase::move || (!slides && std::abs(moved.y) > slack)) {
        grip_.reset();
    }
    return slides;
}

void OptionList::slide_to(float x) {
    if (const Rect slider = slider_area(); !slider.empty()) {
        options_[selected_].slide(std::clamp((x - slider.x) / slider.width, 0.0F, 1.0F));
    }
}

void OptionList::tap(Vec2 position) {
    const Rect value = value_area(row_area(static_cast<float>(selected_)));
    if (slider_area().contains(position)) {
        slide_to(position.x);
        shell_.chime(Effect::menu_move);
    } else if (options_[selected_].adjust && position.x >= value.x) {
        adjust(position.x < value.centre().x ? -1 : 1);
    } else {
        accept();
    }
}

void OptionList::move(int direction) {
    selected_ = stepped_round(selected_, direction, size());
    rows_.reveal(selected_);
    shell_.chime(Effect::menu_move);
}

void OptionList::accept() {
    if (const auto action = options_[selected_].accept) {
        shell_.chime(Effect::menu_accept);
        action();
    } else {
        adjust(1);
    }
}

void OptionList::adjust(int direction) {
    if (const auto action = options_[selected_].adjust) {
        action(direction);
        shell_.chime(Effect::menu_move);
    }
}

Rect OptionList::row_area(float row) const {
    const float height = row_height * scale_;
    return Rect{area_.x, area_.y + (row - shown_scroll_) * height, area_.width, height}.inset(8 * scale_, 0);
}

Rect OptionList::value_area(const Rect& row) const {
    const float width = std::min(row.width * 0.5F, 360 * scale_);
    return {row.right() - width, row.y, width, row.height};
}

Rect OptionList::slider_area() const {
    return options_[selected_].slide ? middle_of(value_area(row_area(static_cast<float>(selected_))), scale_)
                                     : Rect{};
}

void OptionList::draw_row(Canvas& canvas, std::size_t row) const {
    const Option& option = options_[row];
    const Rect area = row_area(static_cast<float>(row));
    if (!area.overlaps(area_)) {
        return;
    }
    canvas.mark_target(area);
    const bool chosen = row == selected_;
    const Rect value = value_area(area);
    const float margin = 20 * scale_;
    TextStyle style{.size = 20 * scale_,
                    .font = chosen ? Font::bold : Font::medium,
                    .colour = chosen ? theme::ink : theme::ink_soft,
                    .max_width = (option.value ? value.x : area.right() - margin) - area.x - margin};
    canvas.text(option.label, {area.x + margin, area.centre().y}, shrunk_to_fit(canvas, option.label, style));
    if (!option.value) {
        return;
    }
    style.align = Align::centre;
    style.max_width = value.width - 4 * margin;
    canvas.text(option.value(), value.centre() - Vec2(0, option.level ? 8 * scale_ : 0), style);
    if (option.level) {
        draw_slider(canvas, middle_of(value, scale_), option.level(), chosen);
    }
    if (option.adjust) {
        canvas.mark_target({value.x, value.y, value.width / 2, value.height});
        for (const float side : {-1.0F, 1.0F}) {
            const Vec2 centre = value.centre() + Vec2(side * (value.width / 2 - 1.2F * margin), 0);
            canvas.shape(
                engine::Shape::chevron, Rect::around(centre, Vec2(16, 10) * scale_),
                {.fill = chosen ? theme::cyan : theme::ink_faint, .rotation = side * engine::quarter_turn});
        }
    }
}

} // namespace tutti::ui
