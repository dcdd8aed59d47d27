#include "game/app/select/song_row.h"

#include "engine/base/text.h"
#include "game/app/results/result_card.h"
#include "game/app/select/button_painter.h"
#include "game/app/select/labels.h"
#include "game/app/select/select_layout.h"
#include "game/app/select/song_pictures.h"
#include "game/ui/song_art.h"

#include <algorithm>

namespace tutti::app {
namespace {

/// The levels round the row's own chart, which is lit, taken from the right of `line`.
void draw_levels(Canvas& canvas, Rect& line, const SongRow& row) {
    const std::vector<library::ChartEntry>& entries = row.song.charts;
    const std::size_t count = std::min<std::size_t>(entries.size(), line.width > 320   ? 6
                                                                    : line.width > 220 ? 4
                                                                                       : 3);
    const std::size_t first =
        std::min(row.chart_index - std::min(row.chart_index, count / 2), entries.size() - count);
    for (std::size_t index = first + count; index-- > first;) {
        const library::ChartEntry& chart = entries[index];
        const bool is_lit = index == row.chart_index;
        const Colour colour = chart_colour(chart);
        const TextStyle style{.size = theme::caption_size,
                              .font = Font::heavy,
                              .colour = is_lit ? theme::night : colour.lighter(0.15F),
                              .align = Align::centre};
        const playfields::ShortText level =
            chart.level > 0 || chart.difficulty.empty()
                ? level_text(chart)
                : playfields::ShortText("{}", to_upper(ui::initial_of(chart.difficulty)));
        const Rect place = take_right(line, std::max(canvas.text_width(level, style) + 9, 24.0F), 3);
        canvas.box(place, 6, {.fill = colour.faded(is_lit ? 1 : 0.14F)});
        canvas.text(level, place.centre(), style);
    }
}

} // namespace

void draw_song_row(Canvas& canvas, const Rect& area, const RowLight& light, const SongRow& row,
                   const Records& records) {
    const library::SongEntry& song = row.song;
    const std::optional<profile::PersonalBest> best = records.best_on(song.charts[row.chart_index]);
    draw_row_plate(canvas, area, light);
    Rect room = area.inset(0, 9);
    draw_lamp(canvas, take_left(room, 34).at(0.54F, 0.5F), 18, best ? best->lamp : play::Lamp::none);
    draw_cover(canvas, take_left(room, room.height, 12), song, row.thumbnail);
    take_right(room, 12);
    if (best) {
        canvas.text(
            best->grade, take_right(room, 38, 6).centre(),
            {.size = 25, .font = Font::heavy, .colour = grade_colour(best->grade), .align = Align::centre});
    }
    Rect lower = take_bottom(room, 21);
    Rect& upper = room;

    TextStyle lesser{
        .size = theme::caption_size, .font = Font::bold, .colour = light.colour, .align = Align::right};
    if (upper.width > 270) {
        take_right(upper, canvas.text(game_of(song).title, upper.at(1, 0.45F), lesser), 10);
    }
    if (row.is_favourite) {
        canvas.shape(engine::Shape::heart, Rect::around(take_right(upper, 16, 6).at(0.5F, 0.45F), {16, 15}),
                     {.fill = theme::pink});
    }
    const TextStyle title{.size = 20, .font = Font::bold, .colour = theme::ink, .max_width = upper.width};
    take_left(upper, canvas.text(song.title, upper.at(0, 0.45F), title), 8);
    lesser = {.size = theme::caption_size,
              .colour = mix(theme::ink_soft, theme::ink, light.chosen),
              .max_width = upper.width};
    if (upper.width > 48) {
        canvas.text(song.subtitle, upper.at(0, 0.52F), lesser);
    }

    draw_levels(canvas, lower, row);
    if (!row.has_music && lower.width > 170) {
        take_right(lower,
                   canvas.text("No music", lower.at(1, 0.5F) - Vec2(4, 0),
                               {.size = theme::caption_size, .colour = theme::gold, .align = Align::right}),
                   12);
    }
    lesser.max_width = std::max(lower.width - 4, 1.0F);
    canvas.text(song.artist.empty() ? song.pack : song.artist, lower.at(0, 0.5F), lesser);
}

void draw_pack_header(Canvas& canvas, const Rect& area, const RowLight& light, std::string_view pack,
                      std::size_t songs, bool is_folded) {
    Rect room = area.inset(0, 8);
    const float lit = std::max(light.chosen, light.is_hovered ? 0.2F : 0.0F);
    canvas.box(room, room.height / 2,
               {.fill = mix(mix(theme::night, light.colour, 0.42F), light.colour.lighter(0.2F), lit),
                .fill_to = mix(mix(theme::night, light.colour, 0.2F), light.colour, lit),
                .gradient = engine::Gradient::across,
                .glow = {light.colour.faded(0.35F * light.chosen), 8 * light.chosen}});
    const Colour ink = light.chosen > 0.5F ? theme::night : theme::ink;
    canvas.shape(engine::Shape::chevron, Rect::around(take_left(room, 50).at(0.54F, 0.5F), {18, 11}),
                 {.fill = ink, .rotation = is_folded ? engine::quarter_turn : engine::half_turn});
    take_right(room, 20);
    take_right(
        room,
        canvas.text(ui::counted(songs, "song"), room.at(1, 0.5F),
                    {.size = theme::caption_size, .font = Font::bold, .colour = ink, .align = Align::right}),
        10);
    canvas.text(pack, room.at(0, 0.5F),
                {.size = 20, .font = Font::heavy, .colour = ink, .max_width = room.width});
}

void draw_row_plate(Canvas& canvas, const Rect& area, const RowLight& light) {
    const Colour ground = light.is_hovered ? theme::panel : theme::night;
    const float opacity = 0.78F + 0.2F * light.chosen;
    canvas.box(area.inset(0, 3), 14,
               {.fill = mix(ground, light.colour, 0.1F + 0.28F * light.chosen).faded(opacity),
                .fill_to = mix(ground, light.colour, 0.1F * light.chosen).faded(opacity),
                .gradient = engine::Gradient::across,
                .outline = {light.colour.lighter(0.3F * light.chosen).faded(0.2F + 0.8F * light.chosen),
                            1 + 1.5F * light.chosen},
                .glow = {light.colour.faded(0.35F * light.chosen), 10 * light.chosen}});
}

} // namespace tutti::app
