#include "game/app/select/select_page.h"

#include "game/app/select/labels.h"

#include <array>

namespace tutti::app {
namespace {

using Emphasis = ButtonPainter::Emphasis;

/// A bar for each game, and the name.
void draw_wordmark(Canvas& canvas, Vec2 left) {
    constexpr std::array heights{10.0F, 22.0F, 30.0F, 16.0F, 24.0F};
    for (std::size_t game = 0; game < games::all().size(); ++game) {
        const Vec2 middle = left + Vec2(4 + 8 * static_cast<float>(game), 0);
        const Vec2 half{0, heights.at(game % heights.size()) / 2 - 2};
        canvas.line(middle - half, middle + half, 5, {.fill = games::all()[game]->colour});
    }
    canvas.text("Tutti", left + Vec2(12 + 8 * static_cast<float>(games::all().size()), 0),
                {.size = 28, .font = Font::heavy, .colour = theme::ink});
}

/// Three bars, each `narrowing` shorter than the one above.
void draw_bars(Canvas& canvas, Vec2 centre, float narrowing) {
    for (const float bar : {0.0F, 1.0F, 2.0F}) {
        const Vec2 middle = centre + Vec2(0, 6.5F * (bar - 1));
        const Vec2 half{9 - bar * narrowing / 2, 0};
        canvas.line(middle - half, middle + half, 2.5F, {.fill = theme::ink});
    }
}

void draw_search_field(const ButtonPainter& painter, Rect area, const Selection& selection) {
    Canvas& canvas = painter.canvas;
    const std::string& typed = selection.query().text;
    Paint paint = glass(painter.add({area, Command::search}));
    paint.outline = typed.empty() ? paint.outline : engine::Stroke{painter.colour, 2};
    canvas.box(area, area.height / 2, paint);
    const Vec2 lens = take_left(area, 44).centre() + Vec2(2, -1.5F);
    canvas.ring(lens, 6, 2, {.fill = ink_on_art});
    canvas.line(lens + 5.0F, lens + 9.0F, 2, {.fill = ink_on_art});
    if (selection.is_narrowed()) {
        const Rect cross = take_right(area, area.height);
        const Paint ink{.fill = painter.add({cross, Command::clear_search}) ? theme::ink : theme::ink_soft};
        canvas.line(cross.centre() - 5.0F, cross.centre() + 5.0F, 2, ink);
        canvas.line(cross.centre() + Vec2(-5, 5), cross.centre() + Vec2(5, -5), 2, ink);
    }
    if (typed.empty()) {
        const std::string_view invitation = painter.hints == Hints::keys ? "Type to search" : "Search";
        take_left(area, canvas.text(invitation, area.at(0, 0.5F), {.size = 17, .colour = ink_on_art}), 14);
        const TextStyle example{.size = theme::caption_size, .colour = theme::ink_soft};
        for (const std::string_view term : {"level>10", "unplayed", "bpm<180"}) {
            if (canvas.text_width(term, example) + 14 < area.width) {
                take_left(area, canvas.text(term, area.at(0, 0.52F), example), 12);
            }
        }
        return;
    }
    const TextStyle style{.size = theme::body_size, .colour = theme::ink};
    const float width = canvas.text_width(typed, style);
    const float caret = area.x + std::min(width, area.width - 4);
    const auto clipped = canvas.clip(area);
    canvas.text(typed, {caret - width, area.centre().y}, style);
    canvas.line({caret + 2, area.y + 14}, {caret + 2, area.bottom() - 14}, 2, {.fill = painter.colour});
}

void draw_lesser_commands(const ButtonPainter& painter, const SelectLayout& layout, const ListFacts& facts) {
    Rect room = layout.footer;
    if (layout.metrics.compact) {
        const Rect menu = take_left(room, room.height, 8);
        painter.plate(menu, Command::menu);
        draw_bars(painter.canvas, menu.centre(), 0);
        const Rect heart = take_left(room, room.height, 8);
        painter.plate(heart, Command::favourite);
        painter.canvas.shape(engine::Shape::heart, Rect::around(heart.centre(), {22, 20}),
                             facts.is_favourite ? Paint{.fill = theme::pink}
                                                : Paint{.outline = {theme::ink, 2}});
        if (room.width >= 92) {
            painter.button(take_left(room, std::min(room.width, 112.0F)), Command::random);
        }
        return;
    }
    // The menu has those that do not fit.
    room = room.moved({-14, 0});
    for (const Command command : {Command::menu, Command::settings, Command::random, Command::favourite,
                                  Command::folders, Command::play_all}) {
        if (const float width = painter.width_of(command) + 28; width <= room.width) {
            painter.button(take_left(room, width), command, Emphasis::bare);
        }
    }
}

void draw_main_buttons(const ButtonPainter& painter, const SelectLayout& layout, const Selection& selection,
                       const ListFacts& facts) {
    if (selection.song() != nullptr) {
        painter.button(layout.options, Command::options);
        painter.button(layout.play, Command::play, Emphasis::primary, facts.is_loading ? "Loading" : "");
    } else if (const library::SongEntry* leading = selection.leading_song()) {
        painter.button(layout.options, Command::options, Emphasis::plain,
                       selection.is_all_folded() ? "Unfold all" : "Fold all");
        painter.button(layout.play, Command::play, Emphasis::primary,
                       selection.folded().contains(leading->pack) ? "Unfold" : "Fold");
    }
}

void draw_empty_list(const ButtonPainter& painter, const SelectLayout& layout, const Selection& selection,
                     const ListFacts& facts) {
    Canvas& canvas = painter.canvas;
    const bool is_narrowed = selection.is_narrowed();
    const Vec2 top = layout.panel.at(0, 0.5F) - Vec2(0, 90);
    const char* heading = is_narrowed         ? "No song matches"
                          : facts.is_scanning ? "Looking for songs"
                                              : "No songs yet";
    canvas.text(heading, top, {.size = 36, .font = Font::heavy, .colour = theme::ink});
    const float height = canvas.paragraph(
        is_narrowed ? search_help : "Drop a chart, a folder or a pack on this window, or browse for one.",
        {top.x, top.y + 34, std::min(layout.panel.width, 520.0F), 0},
        {.size = theme::body_size, .colour = ink_on_art});
    painter.button({top.x, top.y + 54 + height, 250, 52},
                   is_narrowed ? Command::clear_search : Command::add_songs, Emphasis::primary);
}

} // namespace

void draw_select_frame(const ButtonPainter& painter, const SelectLayout& layout, const Selection& selection,
                       const ListFacts& facts) {
    Canvas& canvas = painter.canvas;
    const std::size_t skipped = selection.catalogue()->skipped().size();
    const std::string skipped_words = skipped > 0 ? ui::counted(skipped, "file") + " skipped" : "";
    if (layout.metrics.compact) {
        painter.plate(layout.filter, Command::filter);
        draw_bars(canvas, layout.filter.centre(), 6);
    } else {
        painter.button(layout.filter, Command::filter, Emphasis::plain, "Sort");
        Rect header = layout.header;
        draw_wordmark(canvas, header.at(0, 0.5F));
        if (skipped > 0) {
            painter.button(take_right(header, painter.width_of(Command::skipped, skipped_words) + 40),
                           Command::skipped, Emphasis::warning, skipped_words);
        }
    }
    draw_search_field(painter, layout.search, selection);
    // A scan shows its progress in the same place.
    if (const std::string& mistake = selection.search().mistake(); !facts.is_scanning) {
        canvas.text(mistake.empty() ? ui::dotted({facts.summary, layout.metrics.compact ? skipped_words : ""})
                                    : mistake,
                    layout.summary.at(0, 0.5F),
                    {.size = theme::caption_size,
                     .colour = mistake.empty() ? ink_on_art : theme::gold,
                     .max_width = layout.summary.width});
    }
    draw_lesser_commands(painter, layout, facts);
    draw_main_buttons(painter, layout, selection, facts);
    if (selection.rows().empty()) {
        draw_empty_list(painter, layout, selection, facts);
    }
}

} // namespace tutti::app
