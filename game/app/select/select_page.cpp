#include "game/app/select/select_page.h"

#include "game/app/select/labels.h"
#include "game/ui/widgets/backdrop.h"

namespace tutti::app {

namespace {

/// A bar for each game, and the name.
void draw_wordmark(Canvas& canvas, Vec2 left) {
    constexpr std::array heights{10.0F, 22.0F, 30.0F, 16.0F, 24.0F};
    for (std::size_t game = 0; game < games::all().size(); ++game) {
        const Vec2 middle = left + Vec2(4 + 8 * static_cast<float>(game), 0);
        const Vec2 half{0, heights.at(game % heights.size()) / 2 - 2};
        canvas.line(middle - half, middle + half, 5, {.fill = games::all()[game]->colour});
    }
    canvas.text("Tutti", left + Vec2(12 + 8 * static_cast<float>(games::all().size()), 0),
                {.size = 32, .font = Font::heavy, .colour = theme::ink});
}

void draw_skipped_count(const ButtonPainter& painter, const Rect& header, std::size_t count) {
    const std::string label = ui::counted(count, "file") + " skipped";
    const float width = painter.canvas.text_width(label, {.size = 15, .font = Font::bold}) + 72;
    const Rect area{header.right() - width, header.y + 4, width, header.height - 8};
    painter.button(area, Command::skipped, ButtonPainter::Emphasis::warning, label);
}

void draw_search_field(const ButtonPainter& painter, const Rect& area, const ListFacts& list) {
    Canvas& canvas = painter.canvas;
    const bool is_typed = !list.search.empty();
    const bool hovered = painter.add({area, Command::search});
    canvas.box(area, area.height / 2,
               {.fill = theme::night.faded(0.7F),
                .outline = {is_typed  ? theme::cyan
                            : hovered ? theme::ink_faint
                                      : theme::rule,
                            1.5F}});
    const Vec2 lens{area.x + 24, area.centre().y - 1.5F};
    canvas.ring(lens, 6, 2, {.fill = theme::ink_soft});
    canvas.line(lens + 5.0F, lens + 9.0F, 2, {.fill = theme::ink_soft});

    const Rect words = Rect::between({area.x + 46, area.y}, {area.right() - 48, area.bottom()});
    const TextStyle style{.size = theme::body_size, .colour = is_typed ? theme::ink : theme::ink_faint};
    const float width = canvas.text_width(list.search, style);
    const float caret = words.x + std::min(width, words.width - 4);
    if (is_typed) {
        const auto clipped = canvas.clip(words);
        canvas.text(list.search, {caret - width, area.centre().y}, style);
        canvas.line({caret + 2, area.y + 13}, {caret + 2, area.bottom() - 13}, 2, {.fill = theme::cyan});
    } else {
        canvas.text(painter.for_gamepad ? "Press Y to search" : "Type to search", words.at(0, 0.5F), style);
    }
    if (list.is_narrowed) {
        const Rect cross{area.right() - 48, area.y, 48, area.height};
        const Paint paint{.fill = painter.add({cross, Command::clear_search}) ? theme::ink : theme::ink_soft};
        canvas.line(cross.centre() - 5.0F, cross.centre() + 5.0F, 2, paint);
        canvas.line(cross.centre() + Vec2(-5, 5), cross.centre() + Vec2(5, -5), 2, paint);
    }
}

void draw_list_summary(const ButtonPainter& painter, const Rect& area, const ListFacts& list) {
    Canvas& canvas = painter.canvas;
    const bool hovered = painter.add({area, Command::filter});
    const Rect inner = area.inset(10, 0);
    TextStyle style{.size = 12, .font = Font::bold, .colour = theme::ink_faint, .align = Align::right};
    float right = inner.right();
    right -= canvas.text(painter.hint_for(Command::filter), {right, inner.centre().y}, style) + 8;
    style.size = theme::caption_size;
    style.colour = hovered ? theme::ink : theme::cyan;
    right -= canvas.text(info_of(Command::filter).label, {right, inner.centre().y}, style) + 16;
    canvas.text(list.summary, inner.at(0, 0.5F),
                {.size = theme::caption_size, .colour = theme::ink_soft, .max_width = right - inner.x});
}

void draw_footer(const ButtonPainter& painter, const Rect& area, const SongFacts& facts) {
    constexpr std::array commands{Command::menu,   Command::random,  Command::favourite, Command::play_all,
                                  Command::scores, Command::folders, Command::settings};
    constexpr float gap = 8;
    const float pitch = (area.width + gap) / commands.size();
    Rect place{area.x, area.y, pitch - gap, area.height};
    for (const Command command : commands) {
        const bool lit = command == Command::favourite && facts.is_favourite;
        painter.button(place, command, lit ? ButtonPainter::Emphasis::lit : ButtonPainter::Emphasis::plain);
        place.x += pitch;
    }
}

void draw_empty_list(const ButtonPainter& painter, const SelectLayout& layout, const ListFacts& list) {
    Canvas& canvas = painter.canvas;
    canvas.box(layout.panel, 22,
               {.fill = theme::night.faded(0.45F), .outline = {theme::rule.faded(0.7F), 1.2F}});
    for (const float radius : {40.0F, 80.0F, 120.0F, 160.0F}) {
        canvas.ring(layout.panel.centre(), radius, 2, {.fill = theme::cyan.faded(0.8F - radius / 220)});
    }
    canvas.circle(layout.panel.centre(), 9, {.fill = theme::cyan});

    const Vec2 top = layout.list.at(0.5F, 0.32F);
    const char* heading = list.is_narrowed   ? "No song matches"
                          : list.is_scanning ? "Looking for songs"
                                             : "No songs yet";
    canvas.text(
        heading, top,
        {.size = theme::heading_size, .font = Font::heavy, .colour = theme::ink, .align = Align::centre});
    canvas.paragraph(list.is_narrowed ? "Search looks at titles, artists, packs, genres and credits."
                                      : "Drop a chart, a folder or a pack on this window.",
                     {top.x - 150, top.y + 30, 300, 0},
                     {.size = theme::body_size, .colour = theme::ink_soft, .align = Align::centre});
    painter.button(Rect::around(top + Vec2(0, 124), {230, 48}),
                   list.is_narrowed ? Command::clear_search : Command::folders,
                   ButtonPainter::Emphasis::primary);
}

} // namespace

SelectLayout::SelectLayout(Vec2 screen) : scale(theme::scale_of(screen)) {
    constexpr float gap = 16;
    const Rect content =
        Rect::around(screen / (2 * scale), {std::min(screen.x / scale, 1280.0F), 720}).inset(40, 28);
    const float divide = content.x + content.width * 0.57F;
    header = {content.x, content.y - 4, divide - content.x, 46};
    footer = {content.x, content.bottom() - 38, content.width, 42};
    panel = Rect::between({content.x, header.bottom() + gap}, {divide, footer.y - gap});
    search = Rect::between({divide + 20, header.y}, {content.right(), header.bottom()});
    summary = {search.x, search.bottom() + 6, search.width, 34};
    list = Rect::between(summary.at(0, 1), {content.right(), panel.bottom()});
}

void ButtonPainter::button(const Rect& area, Command command, Emphasis emphasis,
                           std::string_view label) const {
    const bool is_primary = emphasis == Emphasis::primary;
    const float lift = add({area, command}) ? 0.12F : 0;
    const Colour edge = emphasis == Emphasis::lit       ? theme::pink
                        : emphasis == Emphasis::warning ? theme::gold
                                                        : theme::rule;
    canvas.box(area, area.height / 2,
               is_primary
                   ? Paint{.fill = theme::cyan.lighter(2 * lift), .glow = {theme::cyan.faded(0.35F), 12}}
                   : Paint{.fill = mix(theme::panel, edge, 0.15F).lighter(lift), .outline = {edge, 1.2F}});
    const TextStyle words{.size = is_primary ? 20.0F : 15.0F,
                          .font = Font::bold,
                          .colour = is_primary ? theme::night : theme::ink};
    const TextStyle key{
        .size = 12, .font = Font::bold, .colour = is_primary ? theme::rule : theme::ink_faint};
    label = label.empty() ? info_of(command).label : label;
    const std::string_view hint = hint_for(command);
    const float gap = hint.empty() ? 0 : 8;
    Vec2 pen = area.centre();
    pen.x -= (canvas.text_width(label, words) + gap + canvas.text_width(hint, key)) / 2;
    pen.x += canvas.text(label, pen, words) + gap;
    canvas.text(hint, pen + Vec2(0, 1), key);
}

bool ButtonPainter::add(const TapTarget& target) const {
    targets.push_back(target);
    return hovered == target;
}

std::string_view ButtonPainter::hint_for(Command command) const {
    return for_gamepad ? info_of(command).button_hint : info_of(command).key_hint;
}

void draw_select_frame(const ButtonPainter& painter, const SelectLayout& layout, const ListFacts& list,
                       const SongFacts& facts) {
    draw_wordmark(painter.canvas, layout.header.at(0, 0.5F));
    // A scan shows its progress in the same place.
    if (list.skipped_count > 0 && !list.is_scanning) {
        draw_skipped_count(painter, layout.header, list.skipped_count);
    }
    draw_search_field(painter, layout.search, list);
    draw_list_summary(painter, layout.summary, list);
    draw_footer(painter, layout.footer, facts);
    if (list.song_count == 0) {
        draw_empty_list(painter, layout, list);
    }
}

} // namespace tutti::app
