#include "game/app/select/song_panel.h"

#include "engine/base/text.h"
#include "game/app/results/result_card.h"
#include "game/app/select/labels.h"
#include "game/app/select/song_pictures.h"
#include "game/ui/figures.h"
#include "game/ui/theme.h"

namespace tutti::app {

using engine::Align;
using engine::Colour;
using engine::Font;
using engine::Rect;
using engine::Vec2;
using playfields::ShortText;

namespace {

constexpr float panel_margin = 24;
constexpr float cover_height = 176;
constexpr engine::TextStyle small_heading{
    .size = 11, .font = Font::bold, .colour = theme::ink_faint, .tracking = 0.08F};

void draw_cover(engine::Canvas& canvas, const Rect& area, const SongFacts& facts, const SongArt& art) {
    const Rect place = engine::contain(art.cover != nullptr ? art.cover->size().vec() : Vec2(1, 1), area);
    canvas.box(place, place.height * 0.08F, {.fill = theme::night, .glow = {engine::black.faded(0.4F), 14}});
    if (art.cover != nullptr) {
        canvas.image(*art.cover, place);
    } else {
        draw_song_tile(canvas, place, *facts.song);
    }
}

/// At the top right of the panel's inside, or of any part that shares that corner.
Rect cd_title_place(const Rect& area) {
    return {area.right() - 60, area.y - 8, 64, 36};
}

void draw_song_heading(engine::Canvas& canvas, const Rect& area, const library::SongEntry& song,
                       const SongArt& art) {
    const Rect cd_title = cd_title_place(area);
    const float after_tag =
        area.x + draw_tag(canvas, area.at(0, 0) + Vec2(0, 10), game_of(song).title, game_of(song).colour) +
        10;
    canvas.text(
        ui::dotted({song.pack, song.genre}), {after_tag, area.y + 10},
        {.size = 13,
         .colour = theme::ink_soft,
         .max_width = std::max((art.cd_title != nullptr ? cd_title.x - 8 : area.right()) - after_tag, 1.0F)});

    engine::TextStyle title{.size = 36, .font = Font::heavy, .colour = theme::ink, .line_height = 1.2F};
    title.size = canvas.text_width(song.title, title) > area.width ? 25 : title.size;
    float y = area.y + 34;
    y += canvas.paragraph(song.title, {area.x, y, area.width, 62}, title) + 4;
    const auto line = [&](std::string_view text, float size, Colour colour) {
        if (!text.empty() && y + size < area.bottom() + 6) {
            canvas.text(text, {area.x, y + size / 2},
                        {.size = size, .colour = colour, .max_width = area.width});
            y += size + 9;
        }
    };
    line(song.subtitle, 16, theme::ink_soft);
    line(song.artist, 19, theme::ink);
    line(song.credit.empty() ? "" : "by " + song.credit, theme::caption_size, theme::ink_soft);
    line(ui::dotted({song.title_translit, song.artist_translit}), theme::caption_size, theme::ink_faint);
}

void draw_chart_chip(engine::Canvas& canvas, const Rect& area, const library::ChartEntry& chart, bool chosen,
                     bool hovered) {
    const Colour colour = chart_colour(chart);
    canvas.box(area, 12,
               chosen ? engine::Paint{.fill = colour.lighter(0.15F),
                                      .fill_to = colour,
                                      .glow = {colour.faded(0.35F), 10}}
                      : engine::Paint{.fill = colour.faded(hovered ? 0.22F : 0.08F),
                                      .outline = {colour.faded(0.45F), 1.2F}});
    engine::TextStyle style{.size = 25,
                            .font = Font::heavy,
                            .colour = chosen ? theme::night : colour,
                            .align = Align::centre,
                            .max_width = area.width - 8};
    const std::string name = to_upper(chart.difficulty.empty() ? "chart" : chart.difficulty);
    const bool has_level = chart.level > 0;
    if (has_level) {
        canvas.text(level_text(chart), area.at(0.5F, 0.37F), style);
    }
    style.size = has_level ? 11 : 14;
    style.font = Font::bold;
    canvas.text(name, area.at(0.5F, has_level ? 0.76F : 0.5F), style);
}

/// A dot for each lane, which tells singles from doubles.
void draw_lane_marks(engine::Canvas& canvas, Vec2 middle, const library::ChartEntry& chart) {
    const float pitch = std::min(6.0F, 64 / static_cast<float>(std::max(chart.lanes, 1)));
    for (int lane = 0; lane < chart.lanes; ++lane) {
        const float across = (static_cast<float>(2 * lane - chart.lanes) + 1) / 2;
        canvas.circle(middle + Vec2(across * pitch, 0), pitch * 0.3F, {.fill = theme::ink_soft});
    }
}

/// As many as fit, around the chosen one. The arrows at the ends lead to the rest.
void draw_chart_chips(const ButtonPainter& painter, Rect area, const SongFacts& facts) {
    constexpr float gap = 8;
    constexpr float least_pitch = 88;
    constexpr float most_pitch = 128;
    constexpr float arrow_room = 28;
    const std::vector<library::ChartEntry>& entries = facts.song->charts;
    const bool all_fit = static_cast<float>(entries.size()) * least_pitch <= area.width + gap;
    area = area.inset(all_fit ? 0 : arrow_room, 0);
    const std::size_t shown =
        std::min(entries.size(), static_cast<std::size_t>((area.width + gap) / least_pitch));
    const std::size_t first =
        std::min(facts.chart_index - std::min(facts.chart_index, shown / 2), entries.size() - shown);
    const float pitch = std::min((area.width + gap) / static_cast<float>(shown), most_pitch);
    for (std::size_t index = first; index < first + shown; ++index) {
        const Rect chip{area.x + static_cast<float>(index - first) * pitch, area.y, pitch - gap, area.height};
        draw_chart_chip(painter.canvas, chip, entries[index], index == facts.chart_index,
                        painter.add({chip, index}));
        if (entries.front().lanes != entries.back().lanes) {
            draw_lane_marks(painter.canvas, chip.at(0.5F, 1) + Vec2(0, 5), entries[index]);
        }
    }
    const auto arrow = [&](float x, float side, std::size_t index) {
        const Rect place{x, area.y, arrow_room, area.height};
        painter.canvas.shape(engine::Shape::chevron, Rect::around(place.centre(), {18, 11}),
                             {.fill = painter.add({place, index}) ? theme::ink : theme::ink_soft,
                              .rotation = side * engine::quarter_turn});
    };
    if (first > 0) {
        arrow(area.x - arrow_room, -1, first - 1);
    }
    if (first + shown < entries.size()) {
        arrow(area.right(), 1, first + shown);
    }
}

void draw_chart_line(engine::Canvas& canvas, const Rect& area, const library::ChartEntry& chart) {
    Vec2 pen = area.at(0, 0.5F);
    const auto clipped = canvas.clip(area);
    for (const std::string& badge : chart.badges) {
        pen.x += draw_tag(canvas, pen, badge, badge_colour(badge)) + 6;
    }
    const std::string style =
        chart.style.empty() ? ui::counted(static_cast<std::size_t>(chart.lanes), "lane") : chart.style;
    canvas.text(ui::dotted({style, chart.name, chart.credit.empty() ? "" : "charted by " + chart.credit}),
                pen,
                {.size = theme::caption_size, .colour = theme::ink_soft, .max_width = area.right() - pen.x});
}

void draw_chart_figures(engine::Canvas& canvas, const Rect& area, const library::ChartEntry& chart) {
    float x = area.x;
    const auto figure = [&](std::string_view name, std::string_view value, float share) {
        engine::TextStyle style{.size = 21, .font = Font::bold, .colour = theme::ink};
        style.size *=
            std::min((area.width * share - 10) / std::max(canvas.text_width(value, style), 1.0F), 1.0F);
        canvas.text(name, {x, area.y + 6}, small_heading);
        canvas.text(value, {x, area.y + 29}, style);
        x += area.width * share;
    };
    figure("BPM", chart.bpm_text, 0.28F);
    figure("LENGTH", ui::clock_words(chart.length), 0.24F);
    figure("NOTES", ui::grouped(static_cast<std::int64_t>(chart.note_count)), 0.25F);
    figure("PEAK", ShortText("{:.0f}/s", chart.peak_notes_per_second), 0.23F);
}

void draw_best(engine::Canvas& canvas, const Rect& area, const std::optional<profile::PersonalBest>& best) {
    if (!best) {
        canvas.text("No score yet", area.at(0, 0.5F), {.size = 16, .colour = theme::ink_faint});
        return;
    }
    const Colour colour = grade_colour(best->grade);
    const Vec2 medal{area.x + 23, area.centre().y};
    canvas.circle(medal, 23, {.fill = colour.faded(0.14F), .outline = {colour, 2}});
    canvas.text(best->grade, medal,
                {.size = 21, .font = Font::heavy, .colour = colour, .align = Align::centre});
    const float room = area.width - 64;
    canvas.text(ui::grouped(best->score), medal + Vec2(34, -9),
                {.size = 20, .font = Font::bold, .colour = theme::ink, .max_width = room});
    canvas.text(ui::dotted({ui::percent_words(best->accuracy), best->full_combo ? "FC" : "",
                            best->paused ? "paused" : "", best->earlier_rules ? "old rules" : ""}),
                medal + Vec2(34, 13), {.size = 13, .colour = theme::ink_soft, .max_width = room});
}

/// Says that the music is missing, and else which options are on.
void draw_remark(const ButtonPainter& painter, const Rect& area, const SongFacts& facts) {
    Rect words = area;
    if (!facts.has_music && !facts.song->charts[facts.chart_index].video_id.empty()) {
        const Rect button{area.right() - 136, area.y - 2, 136, area.height + 4};
        painter.button(button, Command::fetch, ButtonPainter::Emphasis::plain,
                       facts.is_fetching ? "Fetching…" : "");
        words.width -= button.width + 8;
    }
    const std::string_view missing = facts.has_music ? "" : "No music: drop an audio file here";
    painter.canvas.text(ui::dotted({missing, facts.options}), words.at(0, 0.5F),
                        {.size = theme::caption_size,
                         .font = Font::bold,
                         .colour = facts.has_music ? theme::cyan : theme::gold,
                         .max_width = words.width});
}

} // namespace

Rect cover_area(const Rect& panel, const SongFacts& facts) {
    const bool is_wide = facts.has_video || (facts.song->jacket.empty() && !cover_of(*facts.song).empty());
    return {panel.x + panel_margin, panel.y + panel_margin, is_wide ? panel.width * 0.44F : cover_height,
            cover_height};
}

Rect cd_title_area(const Rect& panel) {
    return cd_title_place(panel.inset(panel_margin));
}

void draw_song_panel(const ButtonPainter& painter, const Rect& panel, const SongFacts& facts,
                     const SongArt& art) {
    constexpr float radar_width = 176;
    engine::Canvas& canvas = painter.canvas;
    const library::SongEntry& song = *facts.song;
    const library::ChartEntry& chart = song.charts[facts.chart_index];
    const Colour colour = song.colour || cover_of(song).empty() ? song_colour(song) : game_of(song).colour;
    canvas.box(panel, 22,
               {.fill = mix(theme::dusk, colour, 0.22F),
                .fill_to = mix(theme::night, theme::dusk, 0.4F),
                .outline = {mix(theme::rule, colour, 0.2F), 1.2F}});

    const Rect inner = panel.inset(panel_margin);
    const Rect cover = cover_area(panel, facts);
    draw_cover(canvas, cover, facts, art);
    draw_song_heading(canvas, Rect::between({cover.right() + 22, cover.y}, {inner.right(), cover.bottom()}),
                      song, art);

    const Rect chips{inner.x, cover.bottom() + 18, inner.width, 58};
    draw_chart_chips(painter, chips, facts);
    const Rect line{inner.x, chips.bottom() + 10, inner.width, 26};
    draw_chart_line(canvas, line, chart);
    const Rect figures{inner.x, line.bottom() + 8, inner.width - radar_width - 8, 42};
    draw_chart_figures(canvas, figures, chart);
    const Rect density{inner.x, figures.bottom() + 8, figures.width, 66};
    draw_density(canvas, density, chart);
    draw_radar(
        canvas,
        Rect::between({inner.right() - radar_width, figures.y - 10}, {inner.right(), density.bottom() + 6}),
        chart);

    const Rect play{inner.right() - 150, inner.bottom() - 44, 150, 48};
    const Rect options{play.x - 130, play.y, 120, play.height};
    draw_remark(painter, {inner.x, density.bottom() + 11, inner.width, 26}, facts);
    draw_best(canvas, Rect::between({inner.x, play.y}, options.at(0, 1)), facts.best);
    painter.button(options, Command::options);
    painter.button(play, Command::play, ButtonPainter::Emphasis::primary, facts.is_loading ? "Loading" : "");
}

} // namespace tutti::app
