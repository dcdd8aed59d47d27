#include "game/app/playlist/playlist_cards.h"

#include "game/ui/drawing.h"
#include "game/ui/figures.h"
#include "game/ui/widgets/backdrop.h"

#include <fmt/format.h>

namespace tutti::app {
namespace {

/// In pixels of a 720-high screen.
constexpr Vec2 title_card_size{880, 380};
constexpr Vec2 short_result_size{760, 590};
constexpr float card_margin = 36;

/// A little above the middle, which leaves room for the buttons.
Rect card_area(Vec2 screen, Vec2 size) {
    const float scale = theme::scale_of(screen);
    return Rect::around(screen / 2.0F - Vec2(0, 24 * scale), size * scale);
}

/// Returns the room inside it.
Rect draw_middle_plate(Canvas& canvas, Vec2 size) {
    const float scale = theme::scale_of(canvas.size());
    const Rect card = card_area(canvas.size(), size);
    ui::draw_plate(canvas, card);
    return card.inset(card_margin * scale);
}

/// Stands in for a jacket.
void draw_record(Canvas& canvas, const Rect& area) {
    const Vec2 centre = area.centre();
    const float radius = area.width / 2;
    canvas.circle(centre, radius, {.fill = theme::night, .outline = {theme::rule, radius * 0.012F}});
    for (const float groove : {0.5F, 0.6F, 0.7F, 0.8F, 0.9F}) {
        canvas.ring(centre, radius * groove, radius * 0.008F, {.fill = theme::panel});
        for (const float start : {-1.1F, engine::half_turn - 1.1F}) {
            canvas.arc(centre, radius * groove, radius * 0.012F, start, 0.6F, {.fill = theme::ink_faint});
        }
    }
    canvas.circle(centre, radius * 0.36F, {.fill = theme::pink, .fill_to = theme::violet});
    canvas.circle(centre, radius * 0.05F, {.fill = theme::night});
}

std::string chart_facts(const PreparedSong& song) {
    const charts::Chart& chart = song.setup.chart();
    return ui::dotted({chart.difficulty, chart.level > 0 ? "Level " + ui::level_words(chart.level) : "",
                       ui::clock_words(song.length)});
}

void draw_credits(Canvas& canvas, const Rect& area, const PreparedSong& prepared) {
    const float scale = theme::scale_of(canvas.size());
    const charts::Song& song = *prepared.setup.song;
    TextStyle title{.size = 40 * scale, .font = Font::heavy, .colour = theme::ink, .line_height = 1.25F};
    if (canvas.text_width(song.title, title) > 1.6F * area.width) {
        title.size *= 0.66F;
    }
    float y = area.y + 48 * scale;
    y += canvas.paragraph(song.title, {area.x, y, area.width, 104 * scale}, title) + 4 * scale;
    const auto line = [&](std::string_view text, float size, Font font, Colour colour) {
        if (!text.empty()) {
            canvas.text(text, {area.x, y + 0.75F * size * scale},
                        {.size = size * scale, .font = font, .colour = colour, .max_width = area.width});
            y += 1.6F * size * scale;
        }
    };
    line(song.subtitle, 20, Font::medium, theme::ink_soft);
    line(song.artist, 24, Font::bold, theme::ink_soft);

    const std::string& credit =
        prepared.setup.chart().credit.empty() ? song.credit : prepared.setup.chart().credit;
    y = area.bottom() - (credit.empty() ? 28.0F : 56.0F) * scale;
    line(chart_facts(prepared), 20, Font::bold, theme::gold);
    line(credit.empty() ? "" : "Chart by " + credit, 17, Font::medium, theme::ink_soft);
}

} // namespace

void draw_title_card(Canvas& canvas, const PreparedSong& song, const PlayOrder::Turn& turn,
                     const engine::Texture& jacket) {
    const float scale = theme::scale_of(canvas.size());
    const Rect room = draw_middle_plate(canvas, title_card_size);
    const Rect picture{room.x, room.y, room.height, room.height};
    if (jacket.empty()) {
        draw_record(canvas, picture);
    } else {
        // A banner is shown whole, over a dark crop of itself.
        canvas.image_cover(jacket, picture, {.tint = engine::white.darker(0.8F)});
        canvas.image_contain(jacket, picture);
        canvas.box(picture.inset(-2 * scale), 5 * scale, {.outline = {theme::rule, 3 * scale}});
    }
    const auto words = Rect::between({picture.right() + card_margin * scale, room.y}, room.at(1, 1));
    TextStyle caption{.size = 15 * scale, .font = Font::heavy, .colour = theme::cyan, .tracking = 0.12F};
    canvas.text("UP NEXT", {words.x, words.y + 12 * scale}, caption);
    caption.colour = theme::ink_faint;
    caption.align = Align::right;
    canvas.text(fmt::format("{} / {}", turn.number, turn.out_of), {words.right(), words.y + 12 * scale},
                caption);
    draw_credits(canvas, words, song);
}

void draw_loading(Canvas& canvas) {
    canvas.text("Loading the next song", card_area(canvas.size(), {}).centre(),
                {.size = theme::body_size * theme::scale_of(canvas.size()),
                 .colour = theme::ink_faint,
                 .align = Align::centre});
}

void draw_short_result(Canvas& canvas, const Report& report) {
    const float scale = theme::scale_of(canvas.size());
    const Rect room = draw_middle_plate(canvas, short_result_size);
    draw_result_heading(canvas, {room.x, room.y - 8 * scale, room.width, 80 * scale}, report);
    draw_result_judgements(canvas, Rect::between(room.at(0.58F, 0.2F), room.at(1, 0.96F)), report.result);
}

Rect short_result_summary_area(Vec2 screen) {
    const Rect card = card_area(screen, short_result_size);
    return Rect::between(card.at(0.04F, 0.2F), card.at(0.52F, 0.98F));
}

} // namespace tutti::app
