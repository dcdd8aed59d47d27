#include "game/ui/widgets/keyboard.h"

#include "engine/base/text.h"
#include "game/ui/shell.h"
#include "game/ui/widgets/menu_action.h"

#include <array>

namespace tutti::ui {
namespace {

using KeyRows = std::array<std::string_view, 4>;
constexpr KeyRows letter_rows{"1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm-./"};
constexpr KeyRows sign_rows{"1234567890", "<>=:;,.!?\"", "/\\_-+*#@&%", "()[]{}~$^|"};
/// The row below those, and its keys.
constexpr int word_row = letter_rows.size();
enum WordKey { shift_key, signs_key, space_key, delete_key, done_key, word_key_count };

} // namespace

bool Keyboard::handle(const InputEvent& event) {
    if (const auto* pointer = event.as<PointerEvent>()) {
        return handle_pointer(*pointer);
    }
    if (event.as<PadEvent>() == nullptr) {
        return false;
    }
    const MenuAction action = menu_action(event);
    const MenuSteps steps(action);
    if (is_press(event, PadButton::x)) {
        actions_.erase();
    } else if (is_press(event, PadButton::y)) {
        actions_.type(" ");
    } else if (action == MenuAction::accept) {
        press();
    } else if (steps.right != 0) {
        column_ = (column_ + keys_in_row(row_) + steps.right) % keys_in_row(row_);
    } else if (steps.down != 0) {
        const int rows = word_row + 1 - first_row();
        const int row = (row_ - first_row() + rows + steps.down) % rows + first_row();
        column_ = (2 * column_ + 1) * keys_in_row(row) / (2 * keys_in_row(row_));
        row_ = row;
    } else {
        return false;
    }
    return true;
}

void Keyboard::draw(Canvas& canvas, const Rect& area) {
    const float scale = Metrics(canvas).scale;
    area_ = area;
    for (int row = first_row(); row <= word_row; ++row) {
        for (int column = 0; column < keys_in_row(row); ++column) {
            const bool chosen = row == row_ && column == column_;
            const bool is_word = row == word_row || row < 0;
            const Rect key = key_area(row, column);
            canvas.mark_target(key);
            canvas.box(
                key.inset(3 * scale), 10 * scale,
                {.fill = chosen ? theme::cyan : mix(theme::panel, theme::rule, is_word ? 0.7F : 0.35F)});
            canvas.text(label_of(row, column), key.centre(),
                        {.size = (is_word ? 16.0F : 22.0F) * scale,
                         .font = Font::bold,
                         .colour = chosen ? theme::night : theme::ink,
                         .align = Align::centre});
        }
    }
}

bool Keyboard::handle_pointer(const PointerEvent& pointer) {
    for (int row = first_row(); row <= word_row; ++row) {
        for (int column = 0; column < keys_in_row(row); ++column) {
            if (key_area(row, column).contains(pointer.position)) {
                row_ = row;
                column_ = column;
                if (pointer.phase == PointerPhase::down) {
                    press();
                }
                return true;
            }
        }
    }
    return false;
}

void Keyboard::press() {
    shell_.chime(Effect::menu_move);
    if (row_ != word_row) {
        actions_.type(label_of(row_, column_));
        page_ = page_ == Page::upper ? Page::lower : page_;
        return;
    }
    switch (column_) {
    case shift_key: page_ = page_ == Page::upper ? Page::lower : Page::upper; break;
    case signs_key: page_ = page_ == Page::signs ? Page::lower : Page::signs; break;
    case space_key: actions_.type(" "); break;
    case delete_key: actions_.erase(); break;
    default: actions_.done();
    }
}

int Keyboard::keys_in_row(int row) const {
    return row == word_row ? word_key_count
                           : static_cast<int>(row < 0 ? phrases_.size() : letter_rows[0].size());
}

std::string Keyboard::label_of(int row, int column) const {
    const auto place = static_cast<std::size_t>(column);
    if (row < 0) {
        return std::string(phrases_[place]);
    }
    if (row == word_row) {
        return std::array{"Shift", page_ == Page::signs ? "abc" : "< > :", "Space", "Delete", "Done"}.at(
            place);
    }
    const KeyRows& rows = page_ == Page::signs ? sign_rows : letter_rows;
    const std::string_view letter = rows.at(static_cast<std::size_t>(row)).substr(place, 1);
    return page_ == Page::upper ? to_upper(letter) : std::string(letter);
}

Rect Keyboard::key_area(int row, int column) const {
    const Vec2 counts(keys_in_row(row), word_row + 1 - first_row());
    const Vec2 corner = area_.at(0, 0) + area_.size() * Vec2(column, row - first_row()) / counts;
    return Rect::between(corner, corner + area_.size() / counts);
}

void erase_last(std::string& text, bool whole_word) {
    while (!text.empty()) {
        const bool began_a_letter = !is_continuation(text.back());
        text.pop_back();
        if (began_a_letter && (!whole_word || text.ends_with(' '))) {
            break;
        }
    }
}

} // namespace tutti::ui
