#include "game/games/bandori/band.h"
#include "game/games/bandori/game.h"
#include "game/playfields/idol/scenery/props.h"
#include "game/playfields/idol/scenery/scenery.h"

namespace tutti::games::bandori {

namespace {

constexpr std::array club_colours{theme::pink, theme::violet, theme::cyan, theme::pink, theme::coral};
constexpr float club_floor = 450;
constexpr int meter_cells = 18;
/// The lowest are always lit.
constexpr int steady_cells = 7;

/// A column of the walls of level meters, which grow as they come nearer at the sides.
struct MeterColumn {
    float x = 0;
    float scale = 1;

    explicit MeterColumn(int number)
        : x(-180 + 330 * std::pow(1.062F, static_cast<float>(number))), scale(0.62F + x / 900) {}

    Rect cell(float side, int row) const {
        const float y = 300 + (95 - 15 * static_cast<float>(row)) * scale;
        return Rect::around({side * x, y}, {(x + 180) * 0.046F, 10.5F * scale});
    }
};

template <typename Draw>
void for_each_meter(float half_width, Draw&& draw) {
    for (int number = 0; MeterColumn(number).x < half_width + 20; ++number) {
        draw(number, MeterColumn(number));
    }
}

Colour meter_colour(int row) {
    return mix(theme::violet, theme::pink, static_cast<float>(row) / (meter_cells * 0.6F));
}

void draw_speaker(Canvas& canvas, const Rect& cabinet) {
    const Colour rim = mix(theme::night, theme::violet, 0.3F);
    canvas.box(cabinet, 5, {.fill = theme::dusk, .fill_to = theme::night, .outline = {rim, 1.5F}});
    for (const float across : {0.27F, 0.73F}) {
        const Vec2 cone = cabinet.at(across, 0.5F);
        canvas.circle(cone, cabinet.width * 0.19F,
                      {.fill = theme::night.darker(0.5F), .fill_to = theme::dusk, .outline = {rim, 2}});
        canvas.circle(cone, cabinet.width * 0.06F, {.fill = theme::panel});
    }
}

Vec2 club_lamp(float side, int number) {
    const float x = 130 + 125 * static_cast<float>(number);
    return {side * x, 128 - x * 0.055F};
}

void draw_club(Canvas& canvas, float half_width) {
    const float width = 2 * half_width;
    canvas.fill({-half_width, 0, width, club_floor}, theme::night, Colour::hex(0x24103E));
    canvas.fill({-half_width, club_floor, width, stage_height}, Colour::hex(0x2A1244), theme::night);
    canvas.glow(Rect::around({0, 40}, {760, 420}), theme::violet.faded(0.4F));
    canvas.glow(Rect::around({0, 30}, {240, 130}), theme::cyan.faded(0.5F));
    for (const float side : both_sides) {
        for_each_meter(half_width, [&](int /*number*/, const MeterColumn& column) {
            for (int row = 0; row < meter_cells; ++row) {
                canvas.box(column.cell(side, row), 1.5F,
                           {.fill = meter_colour(row).faded(row < steady_cells ? 0.24F : 0.07F)});
            }
        });
        canvas.glow(Rect::around({side * 470, 440}, {900, 460}), theme::pink.faded(0.3F));
        draw_truss(canvas, {side * 40, 106}, {side * (half_width + 20), 108 - half_width * 0.055F}, 18,
                   mix(theme::night, theme::violet, 0.24F));
        for (int number = 0; std::abs(club_lamp(side, number).x) < half_width + 100; ++number) {
            const Colour colour = number % 2 == 0 ? theme::violet : theme::pink;
            draw_hazy_beam(canvas, {club_lamp(side, number), side * 0.3F, 520, 190, colour.faded(0.2F)});
            draw_lamp(canvas, club_lamp(side, number), 4.5F, colour);
        }
        canvas.glow(Rect::around({side * 560, 540}, {620, 150}), theme::pink.faded(0.42F));
    }
    for (std::size_t member = 0; member < band.size(); ++member) {
        const Vec2 feet = place_in_band(member, half_width);
        canvas.glow(Rect::around(feet - Vec2(0, 90), {260, 300}), band.at(member).clothes.faded(0.25F));
        for (const float row : {0.0F, 1.0F, 2.0F}) {
            draw_speaker(canvas, Rect::around(feet + Vec2(0, 34 + 57 * row), {120, 56}));
        }
        canvas.box(Rect::around(feet + Vec2(0, 2), {136, 10}), 4,
                   {.fill = theme::violet.darker(0.25F), .fill_to = theme::panel});
    }
    draw_bokeh(canvas, {-half_width, 120, width, 420}, 46, club_colours);
    draw_crowd(canvas, half_width, 522, 17, Colour::hex(0x170D2C));
    draw_crowd(canvas, half_width, 566, 25, Colour::hex(0x0D0A1E));
    draw_crowd(canvas, half_width, 636, 36, theme::night.darker(0.5F));
}

void draw_club_lights(const StageFrame& stage) {
    Canvas& canvas = stage.canvas;
    const double beat = stage.beat;
    const float pulse = beat_pulse(beat);
    for_each_meter(stage.half_width, [&](int number, const MeterColumn& column) {
        const float swell = 0.5F + 0.3F * sway(beat + number * 0.9, 8) + 0.2F * sway(beat - number * 1.3, 3);
        const float level = meter_cells * (0.3F + swell * (0.4F + 0.3F * pulse));
        for (int row = steady_cells; static_cast<float>(row) < level; ++row) {
            const Rect cell = column.cell(1, row);
            if (cell.x > road_edge(stage.half_width, cell.bottom())) {
                const Colour colour =
                    meter_colour(row).faded(0.2F * std::min(level - static_cast<float>(row), 1.0F));
                canvas.fill(cell, colour, 1);
                canvas.fill(column.cell(-1, row), colour, 1);
            }
        }
    });
    for (const float side : both_sides) {
        const float tilt = side * (-0.1F + 0.26F * sway(beat, 8));
        draw_beam(canvas, {club_lamp(side, 3), tilt, 380, 110, theme::cyan.faded(0.3F + 0.2F * pulse)});
        draw_lamp(canvas, club_lamp(side, 3), 4 + 2 * pulse, theme::cyan);
    }
    draw_band_members(stage);
    draw_glow_sticks(canvas, stage.half_width, road_edge(stage.half_width, 630), 548, beat, club_colours);
}

} // namespace

constinit const Scenery live_house{draw_club, draw_club_lights, band};

} // namespace tutti::games::bandori
