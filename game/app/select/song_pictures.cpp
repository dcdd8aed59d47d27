#include "game/app/select/song_pictures.h"

#include "engine/base/text.h"
#include "game/app/select/labels.h"
#include "game/ui/theme.h"

#include <algorithm>
#include <cmath>

namespace tutti::app {

using engine::Colour;
using engine::Rect;
using engine::Vec2;

namespace {

std::string_view without_leading_marks(std::string_view title) {
    const std::size_t first = title.find_first_not_of(" !\"#'(*-.<[_{~");
    return first == std::string_view::npos ? title : title.substr(first);
}

} // namespace

std::string_view cover_of(const library::SongEntry& song) {
    return !song.jacket.empty() ? song.jacket : !song.banner.empty() ? song.banner : song.background;
}

void draw_song_tile(engine::Canvas& canvas, const Rect& area, const library::SongEntry& song) {
    const float side = area.height;
    const bool is_large = side > 100;
    const Colour colour = song_colour(song);
    const Vec2 centre = area.centre();
    canvas.box(area, side * (is_large ? 0.08F : 0.16F),
               {.fill = mix(colour, theme::dusk, 0.2F),
                .fill_to = mix(mix(colour, theme::violet, 0.6F), theme::night, 0.7F)});

    const auto& density = song.charts.back().density;
    const std::size_t stride = is_large ? 1 : 4;
    for (std::size_t part = 0; part < density.size(); part += stride) {
        const float turned = static_cast<float>(part) / static_cast<float>(density.size());
        const Vec2 out = engine::direction(turned * engine::full_turn - engine::quarter_turn) * side;
        const float reach = 0.325F + 0.1F * static_cast<float>(density[part]) / 255;
        canvas.line(centre + out * 0.32F, centre + out * reach, side * (is_large ? 0.014F : 0.045F),
                    {.fill = colour.lighter(0.65F).faded(0.85F)});
    }
    canvas.circle(centre, side * 0.27F, {.fill = theme::night.faded(0.6F)});
    canvas.text(to_upper(initial_of(without_leading_marks(song.title))), centre,
                {.size = side * 0.31F,
                 .font = engine::Font::heavy,
                 .colour = theme::ink,
                 .align = engine::Align::centre,
                 .colour_to = colour.lighter(0.4F)});
}

float cd_title_turn(std::chrono::duration<double> age) {
    constexpr double period_seconds = 4;
    constexpr double turn_seconds = 2;
    const auto share =
        static_cast<float>(std::fmod(std::max(age.count(), 0.0), period_seconds) / turn_seconds);
    return share < 1 ? share * share * (3 - 2 * share) : 0;
}

void draw_cd_title(engine::Canvas& canvas, const Rect& area, const engine::Texture& picture, float turn) {
    const float facing = std::cos(turn * engine::full_turn);
    const Rect whole = engine::contain(picture.size().vec(), area);
    const float light = facing < 0 ? 0.35F : 0.6F + 0.4F * facing;
    canvas.image(picture, Rect::around(whole.centre(), {whole.width * std::abs(facing), whole.height}),
                 {.tint = {light, light, light, 1}, .flip_x = facing < 0});
}

void draw_density(engine::Canvas& canvas, const Rect& area, const library::ChartEntry& chart) {
    const Colour colour = chart_colour(chart);
    const float pitch = area.width / static_cast<float>(chart.density.size());
    const float width = pitch * 0.64F;
    float x = area.x;
    for (const std::uint8_t notes : chart.density) {
        const float share = static_cast<float>(notes) / 255;
        const float height = std::max(area.height * share, width);
        canvas.box({x, area.bottom() - height, width, height}, width / 2,
                   {.fill = notes == 0 ? theme::rule : colour.lighter(share - 0.7F),
                    .fill_to = colour.faded(0.25F)});
        x += pitch;
    }
}

void draw_radar(engine::Canvas& canvas, const Rect& area, const library::ChartEntry& chart) {
    constexpr std::array<std::string_view, 5> axes{"STREAM", "VOLTAGE", "AIR", "FREEZE", "CHAOS"};
    const Colour colour = chart_colour(chart);
    const Vec2 centre = area.centre() + Vec2(0, 4);
    const float radius = std::min(area.height / 2 - 16, area.width / 2 - 28);
    const auto point = [&](std::size_t axis, float reach) {
        const float turned = static_cast<float>(axis) / axes.size();
        return centre +
               engine::direction(-turned * engine::full_turn - engine::quarter_turn) * radius * reach;
    };
    const auto value = [&](std::size_t axis) {
        return point(axis, 0.12F + 0.88F * chart.radar[axis % axes.size()]);
    };
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        canvas.line(centre, point(axis, 1), 1, {.fill = theme::rule.faded(0.7F)});
        canvas.line(point(axis, 0.5F), point(axis + 1, 0.5F), 1, {.fill = theme::rule.faded(0.7F)});
        canvas.line(point(axis, 1), point(axis + 1, 1), 1.2F, {.fill = theme::rule});
        const Vec2 corner = point(axis, 1);
        const float aside =
            std::abs(corner.x - centre.x) > radius * 0.8F ? std::copysign(18.0F, corner.x - centre.x) : 0;
        canvas.text(axes[axis], corner + Vec2(aside, corner.y > centre.y ? 11 : -13),
                    {.size = 10,
                     .font = engine::Font::bold,
                     .colour = theme::ink_faint,
                     .align = engine::Align::centre});
    }
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        const engine::Corner middle{centre, colour.faded(0.15F)};
        canvas.quad(
            {middle, middle, {value(axis), colour.faded(0.5F)}, {value(axis + 1), colour.faded(0.5F)}});
        canvas.line(value(axis), value(axis + 1), 2, {.fill = colour});
    }
}

float draw_tag(engine::Canvas& canvas, Vec2 left, std::string_view word, Colour colour) {
    const engine::TextStyle style{
        .size = 12, .font = engine::Font::bold, .colour = colour, .tracking = 0.04F};
    const float width = canvas.text_width(word, style) + 16;
    canvas.box({left.x, left.y - 10, width, 20}, 10, {.fill = colour.faded(0.16F)});
    canvas.text(word, left + Vec2(8, 0), style);
    return width;
}

} // namespace tutti::app
