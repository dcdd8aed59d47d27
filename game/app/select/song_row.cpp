#include "game/app/select/song_row.h"

#include "game/app/select/labels.h"
#include "game/app/select/song_pictures.h"

namespace tutti::app {

namespace {

/// A dot in the colour of each chart, leftwards from `right`. Returns their width.
float draw_chart_dots(Canvas& canvas, Vec2 right, const library::SongEntry& song) {
    constexpr std::size_t most_dots = 8;
    constexpr float pitch = 11;
    const std::size_t count = std::min(song.charts.size(), most_dots);
    for (std::size_t dot = 0; dot < count; ++dot) {
        canvas.circle({right.x - static_cast<float>(count - dot - 1) * pitch - 4, right.y}, 3.5F,
                      {.fill = chart_colour(song.charts[dot * song.charts.size() / count])});
    }
    return static_cast<float>(count) * pitch;
}

} // namespace

void draw_song_row(Canvas& canvas, const Rect& area, const SongRow& row) {
    const library::SongEntry& song = row.song;
    draw_row_plate(canvas, area, row.is_chosen, row.is_hovered);
    const Rect cover = Rect::around({area.x + 34, area.centre().y}, {50, 50});
    if (row.thumbnail != nullptr) {
        canvas.image(*row.thumbnail, cover);
    } else {
        draw_song_tile(canvas, cover, song);
    }

    const float left = cover.right() + 14;
    const float upper = area.centre().y - 10;
    const float lower = area.centre().y + 13;
    float right = area.right() - 16;
    TextStyle mark{.size = 12, .font = Font::bold, .colour = game_of(song).colour, .align = Align::right};
    right -= canvas.text(game_of(song).title, {right, upper}, mark) + 12;
    if (row.is_favourite) {
        canvas.shape(engine::Shape::heart, Rect::around({right - 6, upper}, {15, 14}), {.fill = theme::pink});
        right -= 24;
    }
    TextStyle title{.size = 19,
                    .font = Font::bold,
                    .colour = row.is_chosen ? theme::ink : mix(theme::ink, theme::ink_soft, 0.35F),
                    .max_width = right - left};
    const float after_title = left + canvas.text(song.title, {left, upper}, title) + 8;
    TextStyle small{.size = theme::caption_size,
                    .colour = row.is_chosen ? theme::ink_soft : theme::ink_faint,
                    .max_width = right - after_title};
    if (small.max_width > 48) {
        canvas.text(song.subtitle, {after_title, upper + 2}, small);
    }

    right = area.right() - 16;
    right -= draw_chart_dots(canvas, {right, lower}, song) + 8;
    if (!row.has_music) {
        mark.colour = theme::ink_faint;
        right -= canvas.text("No music", {right, lower}, mark) + 12;
    }
    small.max_width = right - left;
    canvas.text(song.artist.empty() ? song.pack : song.artist, {left, lower}, small);
}

void draw_row_plate(Canvas& canvas, const Rect& area, bool is_chosen, bool is_hovered) {
    if (is_chosen) {
        canvas.box(area.inset(1, 2), 14,
                   {.fill = mix(theme::panel, theme::cyan, 0.24F),
                    .fill_to = theme::panel,
                    .gradient = engine::Gradient::across,
                    .outline = {theme::cyan, 1.5F}});
    } else if (is_hovered) {
        canvas.box(area.inset(1, 2), 14, {.fill = theme::panel.faded(0.8F)});
    }
}

} // namespace tutti::app
