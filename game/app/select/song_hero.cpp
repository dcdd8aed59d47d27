// The large pictures and titles of the chosen song or pack.

#include "engine/base/text.h"
#include "game/app/results/result_card.h"
#include "game/app/select/labels.h"
#include "game/app/select/song_panel.h"
#include "game/app/select/song_pictures.h"

#include <algorithm>

namespace tutti::app {
namespace {

constexpr Colour hero_shadow = engine::black.faded(0.55F);

/// The largest size at which the title fits in `room`, in at most three lines.
TextStyle hero_title_style(Canvas& canvas, std::string_view title, Vec2 room) {
    TextStyle style{.font = Font::heavy, .colour = theme::ink, .shadow = hero_shadow, .line_height = 1.12F};
    const std::vector<std::string_view> words = split_words(title);
    for (const float size : {56.0F, 46.0F, 38.0F, 31.0F, 26.0F, 22.0F}) {
        style.size = size;
        const auto is_cut = [&](std::string_view word) { return canvas.text_width(word, style) > room.x; };
        const bool breaks_a_word = size > 31 && std::ranges::any_of(words, is_cut);
        if (!breaks_a_word &&
            canvas.paragraph_height(title, room.x, style) <= std::min(room.y, 3.4F * size)) {
            break;
        }
    }
    return style;
}

/// At the bottom of `area`, which it takes from.
void draw_hero_title(Canvas& canvas, Rect& area, std::string_view title, float room_above) {
    const float room = area.height - room_above;
    const TextStyle style = hero_title_style(canvas, title, {area.width, room});
    const float line = style.size * style.line_height;
    const float height = std::min(canvas.paragraph_height(title, area.width, style),
                                  line * std::clamp(std::floor(room / line), 1.0F, 3.0F));
    canvas.paragraph(title, take_bottom(area, height + 1, 2), style);
}

void draw_song_names(Canvas& canvas, Rect area, const SongFacts& facts, bool compact) {
    constexpr float tag_room = 28;
    const library::SongEntry& song = *facts.song;
    const auto line = [&](std::string_view text, float size, Font font, Colour colour) {
        if (!text.empty()) {
            canvas.text(text, take_bottom(area, size * 1.4F).at(0, 0.5F),
                        {.size = size,
                         .font = font,
                         .colour = colour,
                         .max_width = area.width,
                         .shadow = hero_shadow});
        }
    };
    line(ui::dotted({facts.has_music ? "" : "No music", facts.options}), 15, Font::bold, theme::gold);
    if (compact) {
        line(ui::dotted({song.artist, song.subtitle}), 17, Font::medium, theme::ink);
    } else {
        line(ui::dotted(
                 {song.title_translit, song.artist_translit, song.credit.empty() ? "" : "by " + song.credit}),
             theme::caption_size, Font::medium, ink_on_art);
        line(song.artist, 22, Font::medium, theme::ink);
        line(song.subtitle, 17, Font::medium, ink_on_art);
    }
    draw_hero_title(canvas, area, song.title, tag_room);
    Rect tags = take_bottom(area, tag_room);
    take_left(tags, draw_tag(canvas, tags.at(0, 0.4F), game_of(song).title, game_of(song).colour), 10);
    take_right(tags, song.cd_title.empty() ? 0 : 70);
    canvas.text(
        ui::dotted({song.pack, song.genre}), tags.at(0, 0.4F),
        {.size = 15, .colour = ink_on_art, .max_width = std::max(tags.width, 1.0F), .shadow = hero_shadow});
}

void draw_lamp_counts(Canvas& canvas, Rect area, const LampCounts& lamps, std::size_t songs) {
    constexpr std::array best_first{play::Lamp::all_perfect, play::Lamp::full_combo, play::Lamp::clear,
                                    play::Lamp::failed};
    Rect bar{area.x, area.y + 6, area.width, 10};
    canvas.box(bar, 5, {.fill = theme::ink.faded(0.16F)});
    Rect key{area.x, bar.bottom() + 10, area.width, 26};
    for (const play::Lamp lamp : best_first) {
        const std::size_t count = lamps.at(static_cast<std::size_t>(lamp));
        const float share = static_cast<float>(count) / static_cast<float>(songs);
        canvas.box(take_left(bar, area.width * share), 5, {.fill = lamp_colour(lamp)});
        const Rect place = take_left(key, area.width / best_first.size());
        draw_lamp(canvas, place.at(0, 0.5F) + Vec2(10, 0), 18, lamp);
        canvas.text(ui::grouped(static_cast<std::int64_t>(count)), place.at(0, 0.5F) + Vec2(27, 0),
                    {.size = 20, .font = Font::heavy, .colour = theme::ink});
        canvas.text(lamp_words(lamp), place.at(0, 1.4F),
                    {.size = theme::caption_size, .colour = ink_on_art, .max_width = place.width - 2});
    }
}

} // namespace

Rect cover_area(const SelectLayout& layout, const SongFacts& facts) {
    const bool is_wide = facts.has_video || (facts.song->jacket.empty() && !cover_of(*facts.song).empty());
    const Vec2 shape = is_wide ? Vec2(16, 9) : Vec2(1, 1);
    const Rect& hero = layout.hero;
    const Vec2 size =
        engine::contain(shape, {0, 0, hero.width * (is_wide ? 0.44F : 0.4F), hero.height}).size();
    return {hero.x, hero.bottom() - size.y, size.x, size.y};
}

Rect cd_title_area(const SelectLayout& layout) {
    return {layout.hero.right() - 64, layout.hero.y, 64, 32};
}

void draw_song_hero(Canvas& canvas, const SelectLayout& layout, const SongFacts& facts, const SongArt& art) {
    const Rect room = cover_area(layout, facts);
    Rect cover = engine::contain(art.cover != nullptr ? art.cover->size().vec() : Vec2(1, 1), room);
    cover = cover.moved(room.at(0, 1) - cover.at(0, 1));
    const Colour colour = game_of(*facts.song).colour;
    canvas.box(cover.inset(-2), cover.height * 0.08F + 2,
               {.fill = theme::night, .outline = {colour, 2}, .glow = {colour.faded(0.35F), 22}});
    draw_cover(canvas, cover, *facts.song, art.cover);
    Rect names = layout.hero;
    take_left(names, room.width, layout.metrics.compact ? 16 : 26);
    draw_song_names(canvas, names, facts, layout.metrics.compact);
}

void draw_pack_panel(const ButtonPainter& painter, const SelectLayout& layout,
                     std::span<const library::SongEntry* const> songs, const LampCounts& lamps,
                     const SongArt& art) {
    Canvas& canvas = painter.canvas;
    const bool compact = layout.metrics.compact;
    Rect area = layout.panel;
    Rect buttons = take_bottom(area, layout.scores.height, compact ? 6 : 20);
    constexpr std::string_view label = "Remove pack";
    const Rect remove = take_left(buttons, painter.width_of(Command::remove_pack, label) + 44);
    painter.button(Rect::around(remove.centre(), {remove.width, ui::Metrics::least_target}),
                   Command::remove_pack, ButtonPainter::Emphasis::plain, label);
    draw_lamp_counts(canvas, take_bottom(area, 76, compact ? 6 : 22), lamps, songs.size());
    Rect covers = take_bottom(area, area.height * 0.34F, compact ? 10 : 22);
    for (std::size_t index = 0;
         index < std::min(songs.size(), art.thumbnails.size()) && covers.width >= covers.height; ++index) {
        draw_cover(canvas, take_left(covers, covers.height, 10), *songs[index], art.thumbnails.at(index));
    }
    canvas.text(ui::counted(songs.size(), "song"), take_bottom(area, 28).at(0, 0.5F),
                {.size = 20, .colour = theme::ink, .shadow = hero_shadow});
    draw_hero_title(canvas, area, songs.front()->pack, 28);
    draw_tag(canvas, take_bottom(area, 28).at(0, 0.4F), "Pack", painter.colour);
}

} // namespace tutti::app
