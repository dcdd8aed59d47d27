#include "game/app/play/side_menu.h"

#include "game/ui/widgets/backdrop.h"
#include "game/ui/widgets/easing.h"

#include <algorithm>
#include <utility>

namespace tutti::app {
namespace {

constexpr float side_menu_padding = 10;

float side_menu_heading(const ui::Metrics& metrics) {
    return metrics.compact ? 66 : 92;
}

} // namespace

SideMenu::SideMenu(ui::Shell& shell, SideMenuContent content)
    : MenuScreen(shell), content_(std::move(content)), list_(shell, std::move(content_.options)) {}

Rect SideMenu::list_area(const ui::Metrics& metrics, std::size_t options, float body_height, bool on_right) {
    constexpr float width = 340;
    const float margin =
        side_menu_padding + (metrics.compact ? 6 : std::max((metrics.size.x - 960) * 0.1F, 14.0F));
    const float above = side_menu_heading(metrics) + body_height;
    const float height = std::min(ui::OptionList::row_height * static_cast<float>(options),
                                  metrics.size.y - above - side_menu_padding - 12);
    return {on_right ? metrics.size.x - margin - width : margin,
            (metrics.size.y + above - height - side_menu_padding) / 2, width, height};
}

void SideMenu::on_event(const InputEvent& event) {
    const bool is_deaf =
        content_.deaf_for > HostClock::duration::zero() && event.time < opened_ + content_.deaf_for;
    if (is_deaf || (content_.shortcut && content_.shortcut(event)) || list_.handle(event)) {
        return;
    }
    if (ui::menu_action(event) == ui::MenuAction::back) {
        content_.back();
    }
}

void SideMenu::on_draw(Canvas& canvas, HostTime now) {
    const ui::Metrics metrics(canvas);
    const Rect list = list_area(metrics, list_.size(), content_.body_height, content_.on_right);
    const Rect body{list.x + 20, list.y - content_.body_height, list.width - 40, content_.body_height};
    const Rect heading{body.x, body.y - side_menu_heading(metrics), body.width, side_menu_heading(metrics)};
    const auto faded =
        canvas.opacity(shell_.is_calm() ? 1 : ui::ease_out(ui::seconds_between(opened_, now), 0.2F));
    ui::draw_plate(canvas,
                   Rect::between({list.x - side_menu_padding, heading.y}, list.at(1, 1) + side_menu_padding)
                       .scaled(metrics.scale));
    list_.draw(canvas, list.scaled(metrics.scale), now);

    const auto in_units = canvas.transform({.zoom = metrics.scale});
    canvas.text(
        content_.title, heading.at(0, 0.4F),
        {.size = metrics.compact ? 26.0F : 34.0F, .font = Font::heavy, .colour = content_.title_colour});
    canvas.text(content_.detail, heading.at(0, 0.78F),
                {.size = 15, .colour = theme::ink_soft, .max_width = heading.width});
    if (content_.body) {
        content_.body(canvas, body);
    }
}

} // namespace tutti::app
