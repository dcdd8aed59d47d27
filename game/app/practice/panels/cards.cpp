// What is shown for a while: diagnostics, and the list of keys.

#include "engine/base/text.h"
#include "game/app/practice/panels/panels.h"

namespace tutti::app::panels {
namespace {

void draw_plain_card(const Desk& desk, const Rect& area, Colour edge) {
    desk.canvas.box(area, desk.px(14), {.fill = theme::dusk, .outline = {edge, desk.px(2)}});
}

Colour colour_of(const charts::Diagnostic& diagnostic) {
    return diagnostic.severity == charts::Severity::error ? theme::coral : theme::gold;
}

/// The bytes that the first `characters` of UTF-8 take.
std::size_t bytes_of(std::string_view text, std::size_t characters) {
    std::size_t bytes = 0;
    for (; bytes < text.size(); ++bytes) {
        if (!is_continuation(text[bytes]) && characters-- == 0) {
            break;
        }
    }
    return bytes;
}

/// One diagnostic: its place, its message, and its line of source.
struct Remark {
    const Desk& desk;
    const charts::Diagnostic& diagnostic;
    float width = 0;

    TextStyle style() const { return {.size = desk.type(15), .colour = theme::ink}; }
    float message_height() const {
        return std::min(desk.canvas.paragraph_height(diagnostic.message, width, style()), desk.px(66));
    }
    float height() const { return desk.px(diagnostic.excerpt.empty() ? 30 : 66) + message_height(); }

    void draw(Vec2 corner) const {
        TextStyle place{.size = desk.type(13),
                        .font = Font::bold,
                        .colour = colour_of(diagnostic),
                        .anchor = Anchor::top,
                        .max_width = width * 0.7F};
        const float name_width = desk.canvas.text(utf8_of(diagnostic.file.filename()), corner, place);
        desk.canvas.text(ShortText(":{}:{}", diagnostic.line, diagnostic.column),
                         corner + Vec2(name_width, 0), place);
        const Rect message{corner.x, corner.y + desk.px(18), width, message_height()};
        desk.canvas.paragraph(diagnostic.message, message, style());
        if (!diagnostic.excerpt.empty()) {
            draw_excerpt(desk, {corner.x, message.bottom(), width, desk.px(36)}, diagnostic.excerpt,
                         diagnostic.caret, colour_of(diagnostic));
        }
    }
};

} // namespace

void draw_excerpt(const Desk& desk, const Rect& area, std::string_view excerpt, std::size_t caret,
                  Colour caret_colour) {
    const TextStyle style{.size = desk.type(13), .font = Font::mono, .colour = theme::ink};
    const Rect inside = area.inset(desk.px(8), 0);
    const float before = desk.canvas.text_width(excerpt.substr(0, bytes_of(excerpt, caret)), style);
    const float overflow =
        std::max(desk.canvas.text_width(excerpt, style), before + desk.px(8)) - inside.width;
    const float left = inside.x - std::max(std::min(before - inside.width * 0.3F, overflow), 0.0F);
    desk.canvas.box(area.inset(0, desk.px(2)), desk.px(6), {.fill = theme::night});
    const auto clipped = desk.canvas.clip(inside);
    desk.canvas.text(excerpt, {left, area.y + desk.px(14)}, style);
    desk.canvas.shape(engine::Shape::triangle, {left + before, area.y + desk.px(23), desk.px(8), desk.px(7)},
                      {.fill = caret_colour});
}

void draw_diagnostic(const Desk& desk, const DiagnosticList& diagnostics) {
    const charts::Diagnostic& shown = diagnostics.at(desk.view.diagnostic);
    const Colour colour = colour_of(shown);
    const Rect& area = desk.layout.diagnostic;
    desk.canvas.mark_target(area);
    desk.canvas.box(area.inset(desk.px(4), desk.px(2)), desk.px(8),
                    {.fill = mix(theme::dusk, colour, 0.14F), .outline = {colour, desk.px(1.5F)}});
    Rect words = area.inset(desk.px(16), 0);
    const TextStyle message{.size = desk.type(14), .colour = theme::ink};
    // The message comes first: the line of source gets what it leaves.
    const float excerpt_width = std::min(
        words.width - desk.canvas.text_width(shown.message, message) - desk.px(12), words.width * 0.45F);
    if (!shown.excerpt.empty() && excerpt_width > desk.px(120)) {
        words.width -= excerpt_width;
        draw_excerpt(desk,
                     {words.right() + desk.px(6), area.centre().y - desk.px(18), excerpt_width, desk.px(36)},
                     shown.excerpt, shown.caret, colour);
    }

    Vec2 pen(words.x, area.centre().y - desk.px(10));
    const auto write = [&](std::string_view text, Font font, Colour ink, float most = 1) {
        pen.x += desk.canvas.text(text, pen,
                                  {.size = desk.type(13),
                                   .font = font,
                                   .colour = ink,
                                   .max_width = std::max((words.right() - pen.x) * most, 1.0F)});
    };
    const bool broken = shown.severity == charts::Severity::error;
    write(ShortText("{} {} of {}   ", broken ? "Error" : "Warning", desk.view.diagnostic + 1,
                    diagnostics.size()),
          Font::heavy, colour);
    write(utf8_of(shown.file.filename()), Font::bold, colour, 0.7F);
    write(ShortText(":{}:{}   ", shown.line, shown.column), Font::bold, colour);
    write(broken                   ? "Showing the last good save"
          : shown.rule == "syntax" ? std::string_view()
                                   : shown.rule,
          Font::medium, theme::ink_soft);
    TextStyle cut = message;
    cut.max_width = words.width;
    desk.canvas.text(shown.message, {words.x, area.centre().y + desk.px(10)}, cut);
}

void draw_first_errors(const Desk& desk, const DiagnosticList& diagnostics) {
    const charts::Diagnostic& first = diagnostics.front();
    const Rect room = desk.canvas.bounds();
    const float padding = desk.px(20);
    const float width = std::min(desk.px(640), room.width * 0.62F);
    const auto count = std::ranges::count(diagnostics, first.severity, &charts::Diagnostic::severity);

    float height = desk.px(50);
    std::ptrdiff_t shown = 0;
    for (; shown < count; ++shown) {
        const float more = Remark{desk, diagnostics.begin()[shown], width - 2 * padding}.height();
        if (shown > 0 && height + more > room.height * 0.8F) {
            break;
        }
        height += more;
    }
    const Rect card = Rect::around(room.at(0.5F, 0.48F), {width, height + desk.px(4)});
    draw_plain_card(desk, card, colour_of(first));
    desk.canvas.text(ShortText("{} {}{}", count, name_of(first.severity), count == 1 ? "" : "s"),
                     {card.x + padding, card.y + desk.px(26)},
                     {.size = desk.type(19), .font = Font::heavy, .colour = colour_of(first)});
    desk.canvas.text("It plays as soon as you save a chart", {card.right() - padding, card.y + desk.px(26)},
                     {.size = desk.type(13), .colour = theme::ink_soft, .align = Align::right});
    Vec2 corner{card.x + padding, card.y + desk.px(50)};
    for (const charts::Diagnostic& diagnostic : std::span(diagnostics.begin(), diagnostics.begin() + shown)) {
        const Remark remark{desk, diagnostic, width - 2 * padding};
        remark.draw(corner);
        corner.y += remark.height();
    }
}

void draw_key_list(const Desk& desk) {
    const std::size_t rows = (command_table().size() + 1) / 2;
    const bool compact = desk.layout.compact;
    const float row_height = desk.px(compact ? 20.5F : 26);
    const Rect card =
        compact ? desk.canvas.bounds()
                : Rect::around(desk.canvas.bounds().centre(),
                               {desk.px(860), row_height * static_cast<float>(rows) + desk.px(134)});
    const Rect inside = card.inset(desk.px(28), desk.px(compact ? 12 : 24));
    draw_plain_card(desk, card, theme::rule);
    desk.canvas.text("Keys", {inside.x, inside.y + desk.px(10)},
                     {.size = desk.type(22), .font = Font::heavy, .colour = theme::ink});

    const TextStyle cap_style{
        .size = desk.type(12), .font = Font::bold, .colour = theme::ink, .align = Align::centre};
    for (std::size_t index = 0; index < command_table().size(); ++index) {
        const float left = index < rows ? inside.x : inside.at(0.53F, 0).x;
        const float y = inside.y + desk.px(compact ? 42 : 48) + row_height * static_cast<float>(index % rows);
        desk.canvas.text(command_table()[index].name, {left, y},
                         {.size = desk.type(15), .colour = theme::ink_soft});
        float right = left + inside.width * 0.47F;
        for (const std::string& label : desk.key_labels[index]) {
            const float width = std::max(desk.canvas.text_width(label, cap_style) + desk.px(14), desk.px(24));
            const Rect cap = Rect::around({right - width / 2, y}, {width, desk.px(compact ? 19 : 22)});
            desk.canvas.box(cap, desk.px(5), {.fill = theme::panel, .outline = {theme::rule, desk.px(1.5F)}});
            desk.canvas.text(label, cap.centre(), cap_style);
            right = cap.x - desk.px(4);
        }
    }
    if (compact) {
        return;
    }
    const TextStyle note{.size = desk.type(13), .colour = theme::ink_faint};
    desk.canvas.text("While you play, a lane's key stays the lane's: hold Ctrl for its command.",
                     {inside.x, inside.bottom() - desk.px(24)}, note);
    desk.canvas.text("Gamepad: Start pauses, Back restarts, the shoulders move by bars, left, right and A "
                     "work the buttons.",
                     {inside.x, inside.bottom() - desk.px(4)}, note);
}

} // namespace tutti::app::panels
