#include "game/ui/widgets/dialog.h"

#include "game/ui/metrics.h"
#include "game/ui/widgets/backdrop.h"
#include "game/ui/widgets/easing.h"

namespace tutti::ui {
namespace {

/// A list that does not fit ends in half a row, which shows that it goes on.
float list_height_in(float room, std::size_t options) {
    constexpr float most_rows = 11;
    constexpr float cut_row = 0.6F;
    const auto rows = static_cast<float>(options);
    const float fitting = std::min(room / OptionList::row_height, most_rows);
    return OptionList::row_height * (rows <= fitting ? rows : std::floor(fitting - cut_row) + cut_row);
}

} // namespace

Dialog::Dialog(Shell& shell, DialogContent content)
    : MenuScreen(shell), content_(std::move(content)), list_(shell, std::move(content_.options)) {}

void Dialog::on_event(const InputEvent& event) {
    if (event.time < opened_ + content_.deaf_for && content_.deaf_for > HostClock::duration::zero()) {
        return;
    }
    if ((content_.shortcut && content_.shortcut(event)) || list_.handle(event)) {
        return;
    }
    const auto* pointer = event.as<PointerEvent>();
    const bool taps_outside = content_.outside_goes_back && pointer != nullptr &&
                              pointer->phase == PointerPhase::down && !card_.empty() &&
                              !card_.contains(pointer->position);
    if (taps_outside || menu_action(event) == MenuAction::back) {
        content_.back ? content_.back() : close();
    }
}

void Dialog::on_draw(Canvas& canvas, HostTime now) {
    const Metrics metrics(canvas);
    const float scale = metrics.scale;
    const float margin = metrics.compact ? 10 : 20;
    const float title_height = metrics.compact ? 50 : 72;
    const float width = std::min(content_.width, metrics.size.x - 12);
    const float text_width = (width - 60) * scale;
    const TextStyle detail{.size = 16 * scale, .colour = theme::ink_soft, .align = Align::centre};
    const float detail_height =
        std::min(canvas.paragraph_height(content_.detail, text_width, detail) / scale, metrics.size.y / 4);
    const float heading = title_height + detail_height + 0.8F * margin;
    const float list_height = list_height_in(metrics.size.y - heading - margin - 12, list_.size());

    const auto faded = canvas.opacity(shell_.is_calm() ? 1 : ease_out(seconds_between(opened_, now), 0.2F));
    card_ = draw_modal(canvas, {width, heading + list_height + margin}, content_.dims_below);
    canvas.text(content_.title, {card_.centre().x, card_.y + 0.6F * title_height * scale},
                {.size = (metrics.compact ? 26.0F : 36.0F) * scale,
                 .font = Font::heavy,
                 .colour = content_.title_colour,
                 .align = Align::centre,
                 .max_width = text_width});
    canvas.paragraph(
        content_.detail,
        {card_.x + 30 * scale, card_.y + title_height * scale, text_width, (detail_height + 1) * scale},
        detail);
    list_.draw(
        canvas,
        Rect{card_.x, card_.y + heading * scale, card_.width, list_height * scale}.inset(12 * scale, 0), now);
}

} // namespace tutti::ui
