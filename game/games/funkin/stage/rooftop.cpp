#include "game/games/funkin/stage/rooftop.h"

#include "game/games/funkin/stage/skyline.h"
#include "game/playfields/effects/motion.h"
#include "game/ui/theme.h"

namespace tutti::games::funkin {
namespace {

// Lengths are stage pixels from the middle of the floor.

/// Where the camera looks when it takes in both singers.
constexpr Vec2 resting_aim{0, -300};
constexpr float floor_back = -130;
constexpr float wall_top = -230;
constexpr Colour silhouette = Colour::hex(0x1D1745);
constexpr std::array party_colours{theme::pink, theme::gold, theme::cyan, theme::violet};

/// Calls `draw` with the index and the x of each of a row of things that is in view.
template <typename Draw>
void repeat_across(const Rect& view, float spacing, Draw&& draw) {
    constexpr int most = 128;
    const int first = static_cast<int>(std::floor(view.x / spacing)) - 1;
    const int last = std::min(static_cast<int>(std::ceil(view.right() / spacing)), first + most);
    for (int index = first; index <= last; ++index) {
        draw(index, static_cast<float>(index) * spacing);
    }
}

Colour party_colour(double step) {
    return party_colours.at(static_cast<std::size_t>(phase_of(std::floor(step), 4) * 4) %
                            party_colours.size());
}

void draw_water_tower(Canvas& canvas, Vec2 foot) {
    const auto placed = canvas.transform({.translate = foot});
    const Paint iron{.fill = silhouette};
    for (const float side : {-1.0F, 1.0F}) {
        canvas.line({85 * side, 200}, {60 * side, -190}, 12, iron);
        canvas.line({72 * side, -20}, {-62 * side, -160}, 5, iron);
    }
    canvas.box({-88, -350, 176, 170}, 12,
               {.fill = silhouette, .fill_to = Colour::hex(0x4A2C74), .gradient = engine::Gradient::across});
    canvas.shape(Shape::triangle, {-104, -410, 208, 68}, iron);
    for (const float hoop : {-305.0F, -240.0F, -184.0F}) {
        canvas.line({-90, hoop}, {90, hoop}, 7, iron);
    }
}

/// A hoarding whose neon bars jump to the beat.
void draw_neon_sign(Canvas& canvas, Vec2 foot, double beat) {
    const auto placed = canvas.transform({.translate = foot});
    for (const float leg : {-80.0F, 80.0F}) {
        canvas.line({leg, 200}, {leg, -190}, 12, {.fill = silhouette});
    }
    canvas.box({-135, -345, 270, 170}, 20,
               {.fill = silhouette,
                .outline = {theme::pink.darker(0.15F), 4},
                .glow = {theme::pink.faded(0.5F), 18}});
    Scatter scatter(static_cast<std::uint64_t>(phase_of(std::floor(beat), 64) * 64));
    for (int bar = -3; bar <= 3; ++bar) {
        const auto place = static_cast<float>(bar);
        const float height = 14 + scatter.between(30, 96) * (1 - 0.75F * phase_of(beat));
        canvas.line({place * 32, -205}, {place * 32, -205 - height}, 16,
                    {.fill = mix(theme::cyan, theme::violet, (place + 3) / 6).darker(0.15F)});
    }
}

void draw_wall(Canvas& canvas, const Rect& view) {
    constexpr Colour brick = Colour::hex(0x2C2160);
    constexpr Colour coping = Colour::hex(0x54408F);
    canvas.fill(Rect::between({view.x, wall_top}, {view.right(), floor_back}), brick.darker(0.3F), brick);
    repeat_across(view, 130, [&](int index, float x) {
        const float y = wall_top + 42 + static_cast<float>((index % 3 + 3) % 3) * 19;
        canvas.line({x, y}, {x + 38, y}, 13, {.fill = coping.faded(0.35F)});
    });
    canvas.box({view.x, wall_top - 8, view.width, 26}, 0, {.fill = coping, .outline = {silhouette, 4}});
}

void draw_floor(Canvas& canvas, const Rect& view, double beat) {
    constexpr Colour far_boards = Colour::hex(0x43327F);
    constexpr float floor_front = 220;
    canvas.fill(Rect::between({view.x, floor_back}, {view.right(), floor_front}), far_boards, theme::dusk);
    canvas.fill(Rect::between({view.x, floor_front}, view.at(1, 1)), theme::dusk);
    canvas.box({view.x, floor_back - 3, view.width, 6}, 0, {.fill = silhouette});

    // Seams run toward a point behind the camera's aim, which gives the floor its depth as the camera moves.
    const float vanishing = view.centre().x * 0.5F;
    repeat_across(view, 150, [&](int, float x) {
        const Colour seam = silhouette.faded(0.6F);
        const float near = vanishing + (x - vanishing) * 1.9F;
        canvas.quad({{{{x - 1.5F, floor_back}, seam},
                      {{x + 1.5F, floor_back}, seam},
                      {{near + 3, floor_front}, seam.faded(0)},
                      {{near - 3, floor_front}, seam.faded(0)}}});
    });
    const float brightness = 0.3F + 0.25F * beat_pulse(beat);
    canvas.glow(Rect::around({-335, 0}, {640, 170}), theme::pink.faded(brightness));
    canvas.glow(Rect::around({335, 0}, {640, 170}), theme::cyan.faded(brightness));
}

void draw_searchlights(Canvas& canvas, double beat) {
    for (const float side : {-1.0F, 1.0F}) {
        const Vec2 lamp{side * 470, wall_top + 60};
        const float angle = side * (0.1F + 0.3F * sway(beat, 16));
        const Colour light = (side < 0 ? theme::pink : theme::cyan).faded(0.16F + 0.12F * beat_pulse(beat));
        const auto corner = [&](Vec2 offset, float strength) {
            return Corner{lamp + engine::rotated(offset, angle), light.faded(strength)};
        };
        canvas.quad({corner({-12, 0}, 1), corner({12, 0}, 1), corner({75, -600}, 0), corner({-75, -600}, 0)},
                    1);
    }
}

void draw_festoons(Canvas& canvas, const Rect& view, double beat) {
    constexpr float span = 900;
    constexpr int bulbs = 10;
    constexpr float pole_top = -560;
    repeat_across(view.moved({span / 2, 0}), span, [&](int, float x) {
        const float pole = x - span / 2;
        const auto hanging = [&](int bulb) {
            const float along = static_cast<float>(bulb) / bulbs;
            return Vec2(pole + span * along, pole_top + 440 * along * (1 - along));
        };
        canvas.line({pole, wall_top}, {pole, pole_top}, 9, {.fill = silhouette});
        for (int bulb = 1; bulb <= bulbs; ++bulb) {
            canvas.line(hanging(bulb - 1), hanging(bulb), 3, {.fill = silhouette});
        }
        for (int bulb = 1; bulb < bulbs; ++bulb) {
            const Colour colour = party_colour(bulb);
            const float lit = phase_of(beat + bulb, 2) < 0.5F ? 1 - 0.7F * phase_of(beat) : 0.1F;
            canvas.circle(hanging(bulb) + Vec2(0, 9), 8,
                          {.fill = mix(colour.darker(0.25F), colour.lighter(0.7F), lit),
                           .glow = {colour.faded(0.8F * lit), 22}});
        }
    });
}

} // namespace

void Rooftop::draw(Canvas& canvas, const Frame& frame, Shot shot) {
    const auto lit = canvas.light(own_stage_light(frame.look));
    shot.aim -= centre_;
    const float scale = theme::scale_of(frame.size);

    // The city only ever slides, because copying an unzoomed layer costs next to nothing.
    const Vec2 margin{std::round(100 * scale), std::round(60 * scale)};
    const Rect backdrop = Rect::between(-margin, frame.size + margin);
    const Vec2 drift = (resting_aim - shot.aim) * (0.12F * scale) / margin;
    {
        const auto slid =
            canvas.transform({.translate = Vec2(std::tanh(drift.x), std::tanh(drift.y)) * margin * 0.7F});
        canvas.layer(skyline_, backdrop, {.opaque = true}, [&] { draw_skyline(canvas, backdrop, scale); });
    }
    {
        Shot middle_distance = shot;
        middle_distance.aim.x *= 0.55F;
        const auto filmed = canvas.transform(middle_distance.transform());
        const auto above_wall = canvas.clip(Rect::between({-2000, -2000}, {2000, floor_back}));
        draw_searchlights(canvas, frame.beat);
        draw_water_tower(canvas, {-660, -150});
        draw_neon_sign(canvas, {650, -130}, frame.beat);
    }
    const auto filmed = canvas.transform(shot.transform());
    // Wider than the screen, for when it shakes.
    const Rect view = shot.view().inset(-60);
    draw_festoons(canvas, view, frame.beat);
    draw_wall(canvas, view);
    draw_floor(canvas, view, frame.beat);
}

} // namespace tutti::games::funkin
