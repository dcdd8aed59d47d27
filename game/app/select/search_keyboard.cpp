#include "game/app/select/search_keyboard.h"

#include "engine/base/text.h"
#include "game/app/select/select_page.h"
#include "game/ui/drawing.h"

namespace tutti::app {
namespace {

constexpr std::array<std::string_view, 4> letter_rows{"1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm-.!"};
/// The row below the letters.
constexpr int word_row = letter_rows.size();
constexpr std::array<std::string_view, 3> word_keys{"Space", "Delete", "Done"};

int keys_in_row(int row) {
    return static_cast<int>(row == word_row ? word_keys.size() : letter_rows[0].size());
}

std::string_view label_of_key(int row, int column) {
    const auto place = static_cast<std::size_t>(column);
    return row == word_row ? word_keys.at(place)
                           : letter_rows.at(static_cast<std::size_t>(row)).substr(place, 1);
}

} // namespace

void SearchKeyboard::on_event(const InputEvent& event) {
    const ui::MenuAction action = ui::menu_action(event);
    const ui::MenuSteps steps(action);
    if (const auto* pointer = event.as<PointerEvent>()) {
        handle_pointer(*pointer);
    } else if (action == ui::MenuAction::back ||
               (action != ui::MenuAction::none && event.as<KeyEvent>() != nullptr)) {
        actions_.close();
    } else if (ui::is_press(event, PadButton::x)) {
        actions_.erase();
    } else if (action == ui::MenuAction::accept) {
        press();
    } else if (steps.right != 0) {
        column_ = (column_ + keys_in_row(row_) + steps.right) % keys_in_row(row_);
    } else if (steps.down != 0) {
        const int row = (row_ + word_row + 1 + steps.down) % (word_row + 1);
        column_ = (2 * column_ + 1) * keys_in_row(row) / (2 * keys_in_row(row_));
        row_ = row;
    }
}

void SearchKeyboard::on_draw(Canvas& canvas, ui::HostTime /*now*/) {
    const SelectLayout layout(canvas.size());
    scale_ = layout.scale;
    card_ = Rect::between(layout.panel.at(0, 0.39F), layout.panel.at(1, 1)).scaled(scale_);
    canvas.box(card_, 22 * scale_, {.fill = theme::dusk, .outline = {theme::rule, 1.5F * scale_}});
    for (int row = 0; row <= word_row; ++row) {
        for (int column = 0; column < keys_in_row(row); ++column) {
            const bool chosen = row == row_ && column == column_;
            const Rect area = key_area(row, column).inset(3 * scale_);
            const std::string_view label = label_of_key(row, column);
            canvas.box(area, 10 * scale_,
                       {.fill = chosen ? theme::cyan : mix(theme::panel, theme::rule, 0.35F)});
            canvas.text(row == word_row ? std::string(label) : to_upper(label), area.centre(),
                        {.size = 20 * scale_,
                         .font = Font::bold,
                         .colour = chosen ? theme::night : theme::ink,
                         .align = Align::centre});
        }
    }
}

void SearchKeyboard::handle_pointer(const PointerEvent& pointer) {
    const bool is_down = pointer.phase == PointerPhase::down;
    if (is_down && !card_.contains(pointer.position)) {
        actions_.close();
    }
    for (int row = 0; row <= word_row; ++row) {
        for (int column = 0; column < keys_in_row(row); ++column) {
            if (key_area(row, column).contains(pointer.position)) {
                row_ = row;
                column_ = column;
                if (is_down) {
                    press();
                }
            }
        }
    }
}

void SearchKeyboard::press() {
    shell_.chime(ui::Effect::menu_move);
    const std::string_view label = label_of_key(row_, column_);
    if (label == "Done") {
        actions_.close();
    } else if (label == "Delete") {
        actions_.erase();
    } else {
        actions_.type(label == "Space" ? " " : label);
    }
}

Rect SearchKeyboard::key_area(int row, int column) const {
    const Rect keys = card_.inset(14 * scale_);
    const Vec2 counts(keys_in_row(row), word_row + 1);
    const Vec2 corner = keys.at(0, 0) + keys.size() * Vec2(column, row) / counts;
    return Rect::between(corner, corner + keys.size() / counts);
}

} // namespace tutti::app
