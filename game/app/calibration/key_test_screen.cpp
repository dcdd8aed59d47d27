#include "game/app/calibration/key_test_screen.h"

#include "engine/base/text.h"
#include "game/ui/drawing.h"
#include "game/ui/widgets/backdrop.h"

#include <fmt/format.h>

namespace tutti::app {
namespace {

/// `|` parts the keys. After a `:` comes a width other than 1, and a key with no name is a gap.
constexpr std::array<std::string_view, 5> keyboard_rows{
    "`|1|2|3|4|5|6|7|8|9|0|-|=|Backspace:2|:3.6|Keypad /|Keypad *|Keypad -",
    "Tab:1.5|Q|W|E|R|T|Y|U|I|O|P|[|]|\\:1.5|:3.6|Keypad 7|Keypad 8|Keypad 9",
    "CapsLock:1.75|A|S|D|F|G|H|J|K|L|;|'|Return:2.25|:3.6|Keypad 4|Keypad 5|Keypad 6",
    "Left Shift:2.25|Z|X|C|V|B|N|M|,|.|/|Right Shift:2.75|:1.3|Up|:1.3|Keypad 1|Keypad 2|Keypad 3",
    "Left Ctrl:1.75|:0.75|Left Alt:1.5|Space:7|Right Alt:1.5|:0.75|Right Ctrl:1.75|:0.3|Left|Down|Right|:0.3|"
    "Keypad 0:2|Keypad ."};
constexpr Vec2 keyboard_size{21.6F, 5};

std::string cap_label(Key key) {
    switch (key) {
    case Key::left: return "←";
    case Key::down: return "↓";
    case Key::up: return "↑";
    case Key::right: return "→";
    default: break;
    }
    const std::string label = engine::key_label(key);
    return label.substr(label.rfind(' ') + 1);
}

} // namespace

KeyTestScreen::KeyTestScreen(ui::Shell& shell)
    : MenuScreen(shell), buttons_(shell, {{"Done", Key::escape, [this] { close(); }}}) {
    Rect place{.height = 1};
    for (const std::string_view row : keyboard_rows) {
        for (const std::string_view entry : split(row, '|')) {
            const std::vector<std::string_view> parts = split(entry, ':');
            place.width = parts.size() > 1 ? static_cast<float>(parse_number(parts[1]).value_or(1)) : 1;
            if (const auto key = parts[0].empty() ? std::nullopt : engine::key_from_name(parts[0])) {
                caps_.push_back({*key, cap_label(*key), place});
            }
            place.x += place.width;
        }
        place = {.y = place.bottom(), .height = 1};
    }
}

void KeyTestScreen::on_event(const InputEvent& event) {
    if (ui::is_escape(event) || ui::is_start(event)) {
        back_out();
    } else if (const auto* key = event.as<KeyEvent>(); key != nullptr && !key->repeat) {
        set_held(engine::key_label(key->key), key->pressed);
        if (const auto cap = std::ranges::find(caps_, key->key, &Cap::key); cap != caps_.end()) {
            cap->down = key->pressed;
        }
    } else if (const auto* pad = event.as<PadEvent>()) {
        const std::string name = engine::pad_button_name(pad->button);
        set_held(pad->pad == 0 ? name : fmt::format("{} ({})", name, pad->pad + 1), pad->pressed);
    } else if (const auto* pointer = event.as<PointerEvent>();
               pointer != nullptr && !buttons_.handle(event)) {
        set_held(pointer->pointer == engine::mouse_pointer ? "Mouse"
                                                           : fmt::format("Finger {}", pointer->pointer + 1),
                 pointer->phase == PointerPhase::down || pointer->phase == PointerPhase::move);
    }
}

void KeyTestScreen::on_draw(Canvas& canvas, HostTime /*now*/) {
    const ui::PageFrame frame(canvas);
    const float margin = (frame.compact ? 14.0F : 24.0F) * frame.scale;
    const auto top = Rect::between(frame.body.at(0, 0), frame.body.at(1, frame.compact ? 0.62F : 0.7F));
    const auto bottom = Rect::between({top.x, top.bottom() + frame.gap}, frame.body.at(1, 1));
    const auto keys = Rect::between({top.x, top.y + 2.2F * margin}, top.at(1, 1)).inset(margin);
    const Rect keyboard = engine::contain(keyboard_size, keys);
    canvas.layer(still_parts_, canvas.bounds(), {.opaque = true}, [&] {
        ui::draw_page(canvas, theme::mint, "Key test", "Start leaves, on a gamepad or mat");
        ui::draw_card(canvas, top);
        ui::draw_card(canvas, bottom);
        canvas.paragraph(
            "Hold all the keys that you play with. If one stays dark, your keyboard is losing it.",
            top.inset(margin), {.size = 17 * frame.scale, .colour = theme::ink_soft});
        draw_caps(canvas, keyboard, false);
    });
    draw_caps(canvas, keyboard, true);
    draw_held(canvas, bottom.inset(margin));
    buttons_.draw(canvas, frame.buttons);
}

void KeyTestScreen::set_held(const std::string& label, bool down) {
    if (!down) {
        std::erase(held_, label);
    } else if (std::ranges::find(held_, label) == held_.end()) {
        held_.push_back(label);
    }
    most_held_ = std::max(most_held_, held_.size());
}

void KeyTestScreen::draw_caps(Canvas& canvas, const Rect& area, bool down) const {
    const float unit = area.width / keyboard_size.x;
    const Paint lit{.fill = theme::mint, .glow = {theme::mint.faded(0.45F), 0.25F * unit}};
    const Paint unlit{.fill = theme::panel, .outline = {theme::rule, 0.025F * unit}};
    const float least_text = ui::Metrics::least_text * ui::Metrics(canvas).scale;
    for (const Cap& cap : caps_) {
        if (down && !cap.down) {
            continue;
        }
        const auto box = Rect::around(area.at(0, 0) + cap.place.centre() * unit, cap.place.size() * unit);
        canvas.box(box.inset(0.06F * unit), 0.16F * unit, down ? lit : unlit);
        // Where the words do not fit, a key is known by its place.
        const bool is_word = cap.label.size() > 3 || cap.place.width > 1;
        canvas.text(is_word && 0.3F * unit < least_text ? "" : cap.label, box.centre(),
                    {.size = std::max((is_word ? 0.27F : 0.38F) * unit, least_text),
                     .font = Font::bold,
                     .colour = down ? theme::night : theme::ink_soft,
                     .align = Align::centre,
                     .max_width = box.width});
    }
}

void KeyTestScreen::draw_held(Canvas& canvas, const Rect& area) const {
    const float scale = ui::Metrics(canvas).scale;
    canvas.text(fmt::format("{} down", held_.size()), area.at(0, 0.16F),
                {.size = theme::heading_size * scale, .font = Font::heavy, .colour = theme::ink});
    canvas.text(fmt::format("Most at once: {}", most_held_), area.at(1, 0.16F),
                {.size = 17 * scale, .colour = theme::ink_soft, .align = Align::right});
    const TextStyle style{
        .size = 17 * scale, .font = Font::bold, .colour = theme::night, .align = Align::centre};
    Rect chip{area.x, area.bottom() - 38 * scale, 0, 38 * scale};
    for (const std::string& label : held_) {
        chip.width = canvas.text_width(label, style) + 28 * scale;
        if (chip.right() > area.right()) {
            break;
        }
        canvas.box(chip, 10 * scale, {.fill = theme::mint});
        canvas.text(label, chip.centre(), style);
        chip.x = chip.right() + 8 * scale;
    }
}

} // namespace tutti::app
