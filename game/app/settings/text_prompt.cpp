#include "game/app/settings/text_prompt.h"

#include "engine/base/text.h"
#include "game/ui/drawing.h"
#include "game/ui/widgets/backdrop.h"

#include <utility>

namespace tutti::app {
namespace {

void erase_last_character(std::string& text) {
    const auto lead = std::find_if_not(text.rbegin(), text.rend(), is_continuation);
    text.erase(lead == text.rend() ? text.begin() : std::prev(lead.base()), text.end());
}

} // namespace

TextPrompt::TextPrompt(ui::Shell& shell, TextRequest request)
    : MenuScreen(shell), request_(std::move(request)),
      buttons_(shell,
               {{"Cancel", Key::escape, [this] { close(); }}, {"OK", Key::none, [this] { submit(); }}}) {
    buttons_.select(1);
}

void TextPrompt::on_enter() {
    shell_.window().set_text_input(true);
    on_step(ui::HostClock::now());
}

void TextPrompt::on_leave() {
    shell_.window().set_text_input(false);
}

void TextPrompt::on_event(const InputEvent& event) {
    if (edit(event)) {
        refused_ = false;
    } else if (!buttons_.handle(event) && ui::menu_action(event) == ui::MenuAction::back) {
        close();
    }
}

void TextPrompt::on_step(ui::HostTime /*now*/) {
    concealed_ = request_.is_path && shell_.window().fullscreen();
}

void TextPrompt::on_draw(Canvas& canvas, ui::HostTime /*now*/) {
    const float scale = theme::scale_of(canvas.size());
    const Rect room = ui::draw_prompt(canvas, {860, 264}, request_.title, request_.detail);
    const Rect box{room.x, room.y, room.width, 52 * scale};
    const Colour colour = refused_ ? theme::coral : theme::cyan;
    canvas.box(box, 12 * scale, {.fill = theme::night, .outline = {colour, 1.5F * scale}});
    const float height = ui::ButtonRow::height * scale;
    const Rect buttons{room.x, room.bottom() - height, room.width, height};
    buttons_.draw(canvas, buttons);
    canvas.text(refused_ ? "That is not one of these." : "", buttons.at(0, 0.5F),
                {.size = 16 * scale, .colour = colour});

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
    constexpr std::size_t longest_text = 4096;
    std::string text = request_.text;
    const auto* key = event.as<KeyEvent>();
    const auto* drop = event.as<engine::DropEvent>();
    if (const auto* typed = event.as<engine::TextEvent>()) {
        text += typed->text;
    } else if (drop != nullptr && request_.is_path) {
        text = utf8_of(drop->path);
    } else if (key != nullptr && key->pressed && key->key == Key::backspace) {
        key->modifiers.control ? text.clear() : erase_last_character(text);
    } else if (key != nullptr && key->pressed && key->key == Key::v && key->modifiers.control) {
        text += trim(printable(shell_.window().clipboard()));
    }
    return text.size() <= longest_text && std::exchange(request_.text, text) != text;
}

void TextPrompt::submit() {
    refused_ = !request_.done(std::string(trim(request_.text)));
    if (!refused_) {
        close();
    }
}

} // namespace tutti::app
