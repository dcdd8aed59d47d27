#include "game/app/select/song_pictures.h"

#include "game/app/results/result_card.h"
#include "game/app/select/button_painter.h"
#include "game/app/select/labels.h"
#include "game/ui/song_art.h"

#include <algorithm>
#include <cmath>

namespace tutti::app {

std::string_view cover_of(const library::SongEntry& song) {
    return !song.jacket.empty() ? song.jacket : !song.banner.empty() ? song.banner : song.background;
}

void draw_cover(engine::Canvas& canvas, const Rect& area, const library::SongEntry& song,
                const engine::Texture* picture) {
    if (picture != nullptr) {
        canvas.image(*picture, area);
    } else {
        ui::draw_stand_in(canvas, area, song.title, song_colour(song));
    }
}

void draw_lamp(engine::Canvas& canvas, Vec2 centre, float size, play::Lamp lamp) {
    const Colour colour = lamp_colour(lamp);
    const auto stroke = [&](Vec2 from, Vec2 to) {
        canvas.line(centre + from * size, centre + to * size, size * 0.2F, {.fill = colour});
    };
    const Paint lit{
        .fill = colour.lighter(0.4F), .fill_to = colour, .glow = {colour.faded(0.5F), size * 0.35F}};
    switch (lamp) {
    case play::Lamp::none: canvas.circle(centre, size * 0.14F, {.fill = theme::ink.faded(0.25F)}); break;
    case play::Lamp::failed:
        stroke({-0.28F, -0.28F}, {0.28F, 0.28F});
        stroke({-0.28F, 0.28F}, {0.28F, -0.28F});
        break;
    case play::Lamp::clear:
        stroke({-0.36F, 0.02F}, {-0.1F, 0.28F});
        stroke({-0.1F, 0.28F}, {0.38F, -0.28F});
        break;
    case play::Lamp::full_combo:
        canvas.shape(engine::Shape::diamond, Rect::around(centre, Vec2(0.85F, 1.05F) * size), lit);
        break;
    case play::Lamp::all_perfect:
        canvas.shape(engine::Shape::star, Rect::around(centre, Vec2(size * 1.2F)), lit);
        break;
    }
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
    const auto& density = chart.density;
    const auto top = [&](std::size_t part) {
        const std::size_t before = part - std::min<std::size_t>(part, 1);
        const std::size_t after = std::min(part + 1, density.size() - 1);
        const float share =
            static_cast<float>(density[before] + 4 * density[part] + density[after]) / (6 * 255);
        return engine::Corner{
            area.at(static_cast<float>(part) / static_cast<float>(density.size() - 1), 1 - share),
            colour.faded(0.15F + 0.6F * share)};
    };
    const auto foot = [&](std::size_t part) {
        return engine::Corner{{top(part).position.x, area.bottom()}, colour.faded(0.15F)};
    };
    for (std::size_t part = 1; part < density.size(); ++part) {
        canvas.quad({top(part - 1), top(part), foot(part), foot(part - 1)});
    }
    for (std::size_t part = 1; part < density.size(); ++part) {
        canvas.line(top(part - 1).position, top(part).position, 2, {.fill = colour.lighter(0.3F)});
    }
}

void draw_radar(engine::Canvas& canvas, const Rect& area, const library::ChartEntry& chart) {
    constexpr std::array<std::string_view, 5> axes{"Stream", "Voltage", "Air", "Freeze", "Chaos"};
    const Colour colour = chart_colour(chart);
    const Vec2 centre = area.centre() + Vec2(0, 8);
    const float radius = std::min(area.height / 2 - 20, area.width / 2 - 28);
    const auto point = [&](std::size_t axis, float reach) {
        const float turned = static_cast<float>(axis) / axes.size();
        return centre +
               engine::direction(-turned * engine::full_turn - engine::quarter_turn) * radius * reach;
    };
    const auto value = [&](std::size_t axis) {
        return point(axis, 0.12F + 0.88F * chart.radar[axis % axes.size()]);
    };
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        canvas.line(centre, point(axis, 1), 1, {.fill = theme::ink.faded(0.16F)});
        canvas.line(point(axis, 0.5F), point(axis + 1, 0.5F), 1, {.fill = theme::ink.faded(0.16F)});
        canvas.line(point(axis, 1), point(axis + 1, 1), 1.2F, {.fill = theme::ink.faded(0.35F)});
        const Vec2 corner = point(axis, 1);
        const float aside =
            std::abs(corner.x - centre.x) > radius * 0.8F ? std::copysign(24.0F, corner.x - centre.x) : 0;
        canvas.text(axes[axis], corner + Vec2(aside, corner.y > centre.y ? 11 : -13),
                    {.size = theme::caption_size, .colour = ink_on_art, .align = engine::Align::centre});
    }
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        const engine::Corner middle{centre, colour.faded(0.15F)};
        canvas.quad(
            {middle, middle, {value(axis), colour.faded(0.5F)}, {value(axis + 1), colour.faded(0.5F)}});
        canvas.line(value(axis), value(axis + 1), 2, {.fill = colour});
    }
}

float draw_tag(engine::Canvas& canvas, Vec2 left, std::string_view word, Colour colour) {
    const TextStyle style{.size = theme::caption_size, .font = Font::heavy, .colour = theme::night};
    const float width = canvas.text_width(word, style) + 16;
    canvas.box({left.x, left.y - 10.5F, width, 21}, 7, {.fill = colour});
    canvas.text(word, left + Vec2(8, 0), style);
    return width;
}

} // namespace tutti::app
