#include "game/ui/widgets/button_row.h"

#include "game/ui/metrics.h"
#include "game/ui/shell.h"
#include "game/ui/widgets/menu_action.h"

namespace tutti::ui {

ButtonRow::ButtonRow(Shell& shell, std::vector<Button> buttons) : shell_(shell) {
    for (Button& button : buttons) {
        std::string key_label = button.key == Key::none     ? ""
                                : button.key == Key::escape ? "Esc"
                                                            : engine::key_label(button.key);
        entries_.push_back({std::move(button), std::move(key_label)});
    }
}

bool ButtonRow::handle(const InputEvent& event) {
    const auto* pointer = event.as<PointerEvent>();
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        const Entry& entry = entries_[index];
        if (is_press(event, entry.button.key) || is_press(event, entry.area)) {
            press(index);
            return true;
        }
        selected_ = pointer != nullptr && entry.area.contains(pointer->position) ? index : selected_;
    }
    const MenuAction action = menu_action(event);
    if (const MenuSteps steps(action); steps.right != 0) {
        selected_ = stepped_round(selected_, steps.right, entries_.size());
        shell_.chime(Effect::menu_move);
        return true;
    }
    if (action == MenuAction::accept) {
        press(selected_);
    }
    return action == MenuAction::accept;
}

void ButtonRow::draw(Canvas& canvas, const Rect& area) {
    const Metrics metrics(canvas);
    const float scale = metrics.scale;
    const float padding = (metrics.compact ? 18.0F : 24.0F) * scale;
    float right = area.right();
    for (std::size_t index = entries_.size(); index-- > 0;) {
        Entry& entry = entries_[index];
        const bool chosen = index == selected_;
        const TextStyle label{.size = theme::body_size * scale,
                              .font = Font::bold,
                              .colour = chosen ? theme::night : theme::ink};
        const TextStyle key{.size = theme::caption_size * scale,
                            .colour = chosen ? theme::panel : theme::ink_soft,
                            .align = Align::right};
        const std::string_view key_label = metrics.compact ? std::string_view() : entry.key_label;
        const float key_width = key_label.empty() ? 0 : canvas.text_width(key_label, key) + 14 * scale;
        const float width = canvas.text_width(entry.button.label, label) + key_width + 2 * padding;
        entry.area = {right - width, area.y, width, area.height};
        right -= width + padding / 2;

        canvas.mark_target(entry.area);
        canvas.box(entry.area, area.height / 2,
                   chosen ? Paint{.fill = theme::cyan, .glow = {theme::cyan.faded(0.35F), 12 * scale}}
                          : Paint{.fill = theme::panel, .outline = {theme::rule, 1.5F * scale}});
        canvas.text(entry.button.label, {entry.area.x + padding, area.centre().y}, label);
        canvas.text(key_label, {entry.area.right() - padding, area.centre().y}, key);
    }
}

void ButtonRow::press(std::size_t index) {
    shell_.chime(Effect::menu_accept);
    // A copy, because pressing may replace the row.
    std::function(entries_[index].button.press)();
}

} // namespace tutti::ui
