#include "game/app/settings/text_prompt.h"

#include "engine/base/text.h"
#include "game/ui/drawing.h"
#include "game/ui/widgets/backdrop.h"

#include <utility>

namespace tutti::app {

TextPrompt::TextPrompt(ui::Shell& shell, TextRequest request)
    : MenuScreen(shell), request_(std::move(request)),
      buttons_(shell,
               {{"Cancel", Key::escape, [this] { close(); }}, {"OK", Key::none, [this] { submit(); }}}),
      keyboard_(shell, {[this](std::string_view text) { type(text); }, [this] { erase(false); },
                        [this] { submit(); }}) {
    buttons_.select(1);
}

void TextPrompt::on_enter() {
    shell_.window().set_text_input(true);
    on_step(HostClock::now());
}

void TextPrompt::on_leave() {
    shell_.window().set_text_input(false);
}

void TextPrompt::on_event(const InputEvent& event) {
    if (!edit(event) && !keyboard_.handle(event) && !buttons_.handle(event) &&
        ui::menu_action(event) == ui::MenuAction::back) {
        close();
    }
}

void TextPrompt::on_step(HostTime /*now*/) {
    concealed_ = request_.is_path && shell_.window().fullscreen();
}

void TextPrompt::on_draw(Canvas& canvas, HostTime /*now*/) {
    constexpr float buttons_width = 250;
    const float scale = ui::Metrics(canvas).scale;
    const Rect inside = ui::draw_modal(canvas, {860, 412}).inset(20 * scale, 14 * scale);
    const Colour colour = refused_ ? theme::coral : theme::cyan;
    canvas.text(request_.title, {inside.x, inside.y + 18 * scale},
                {.size = theme::heading_size * scale,
                 .font = Font::heavy,
                 .colour = theme::ink,
                 .max_width = inside.width});
    canvas.text(
        (refused_ ? "That will not do. " : "") + request_.detail, {inside.x, inside.y + 52 * scale},
        {.size = 16 * scale, .colour = refused_ ? colour : theme::ink_soft, .max_width = inside.width});
    const Rect row{inside.x, inside.y + 76 * scale, inside.width, ui::ButtonRow::height * scale};
    const Rect box{row.x, row.y, row.width - buttons_width * scale, row.height};
    canvas.box(box, 12 * scale, {.fill = theme::night, .outline = {colour, 1.5F * scale}});
    buttons_.draw(canvas, row);
    keyboard_.draw(canvas, Rect::between({row.x, row.bottom() + 10 * scale}, inside.at(1, 1)));

    const Rect line = box.inset(16 * scale, 0);
    const TextStyle style{.size = 20 * scale, .colour = theme::ink};
    std::string_view text = request_.text;
    if (concealed_ && !text.empty()) {
        text = "•••••••• (hidden in fullscreen)";
    }
    const float width = canvas.text_width(text, style);
    const float caret = std::min(line.x + width + 2 * scale, line.right());
    canvas.line({caret, box.y + 14 * scale}, {caret, box.bottom() - 14 * scale}, 2 * scale, {.fill = colour});
    const auto clipped = canvas.clip(line);
    canvas.text(text, {caret - width - 2 * scale, line.centre().y}, style);
}

bool TextPrompt::edit(const InputEvent& event) {
    const auto* key = event.as<KeyEvent>();
    const auto* drop = event.as<engine::DropEvent>();
    if (const auto* typed = event.as<engine::TextEvent>()) {
        type(typed->text);
    } else if (drop != nullptr && request_.is_path) {
        request_.text.clear();
        type(utf8_of(drop->path));
    } else if (key != nullptr && key->pressed && key->key == Key::backspace) {
        erase(key->modifiers.control);
    } else if (key != nullptr && key->pressed && key->key == Key::v && key->modifiers.control) {
        type(trim(printable(shell_.window().clipboard())));
    } else {
        return false;
    }
    return true;
}

void TextPrompt::type(std::string_view text) {
    constexpr std::size_t longest_text = 4096;
    refused_ = request_.text.size() + text.size() > longest_text;
    request_.text += refused_ ? "" : text;
}

void TextPrompt::erase(bool whole_word) {
    ui::erase_last(request_.text, whole_word);
    refused_ = false;
}

void TextPrompt::submit() {
    refused_ = !request_.done(std::string(trim(request_.text)));
    if (!refused_) {
        close();
    }
}

} // namespace tutti::app
