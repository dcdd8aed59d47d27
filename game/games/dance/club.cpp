#include "game/games/dance/club.h"

#include "engine/graphics/canvas.h"
#include "game/play/events/event_state.h"
#include "game/playfields/effects/motion.h"
#include "game/ui/theme.h"

namespace tutti::games::dance {
namespace {

constexpr int meter_cells = 22;
constexpr int floor_rows = 6;
constexpr std::array floor_lights{theme::pink, theme::cyan, theme::violet};

/// Where the wall's cells and the floor's tiles are. Columns count outward from the middle, both ways.
class Room {
public:
    explicit Room(Vec2 screen) : screen_(screen), unit_(screen.y / 720), horizon_(screen.y * 0.68F) {}

    float unit() const { return unit_; }
    float horizon() const { return horizon_; }
    int meters_each_way() const { return count_to_edge(meter_pitch); }
    int tiles_each_way(int row) const {
        return count_to_edge(tile_width * nearness(static_cast<float>(row)));
    }

    Rect cell(int column, int level) const {
        const Vec2 centre(screen_.x / 2 + (static_cast<float>(column) + 0.5F) * meter_pitch * unit_,
                          horizon_ - (static_cast<float>(level) + 1.2F) * cell_pitch * unit_);
        return Rect::around(centre, Vec2(meter_pitch - 9, cell_pitch - 7) * unit_);
    }

    /// Row 0 meets the wall. The colours are those of its far and near edges.
    std::array<Corner, 4> tile(int column, int row, Colour far, Colour near) const {
        constexpr float seam = 0.04F;
        const auto corner = [&](float across, float toward) {
            const float scale = nearness(static_cast<float>(row) + toward);
            const float down = (scale - nearness(0)) / (1 - nearness(0));
            return Vec2(screen_.x / 2 + (static_cast<float>(column) + across) * tile_width * unit_ * scale,
                        horizon_ + down * (screen_.y - horizon_));
        };
        return {{{corner(seam, seam), far},
                 {corner(1 - seam, seam), far},
                 {corner(1 - seam, 1 - seam), near},
                 {corner(seam, 1 - seam), near}}};
    }

private:
    // In pixels of a 720-high screen.
    static constexpr float meter_pitch = 40;
    static constexpr float cell_pitch = 17;
    static constexpr float tile_width = 230;

    /// 1 at the bottom of the screen.
    static float nearness(float row) { return 1 / (1 + (floor_rows - row) * 0.32F); }

    int count_to_edge(float pitch) const {
        constexpr float most = 64;
        return static_cast<int>(std::min(screen_.x / 2 / (pitch * unit_) + 1, most));
    }

    Vec2 screen_;
    float unit_;
    float horizon_;
};

Colour meter_colour(int level) {
    const float height = static_cast<float>(level) / meter_cells;
    return height < 0.35F ? mix(theme::cyan, theme::violet, height / 0.35F)
                          : mix(theme::violet, theme::pink, (height - 0.35F) / 0.35F);
}

/// The same for one beat and place, and unrelated to its neighbours'.
Scatter dice_for(double beat, int place) {
    constexpr double beats_before_repeating = 4096;
    constexpr std::uint64_t places = 1024;
    const auto count = static_cast<std::uint64_t>(phase_of(std::floor(beat), beats_before_repeating) *
                                                  beats_before_repeating);
    return Scatter(count * places + static_cast<std::uint64_t>(place));
}

void draw_room(Canvas& canvas, const Room& room, Vec2 screen) {
    const float horizon = room.horizon();
    canvas.fill({0, 0, screen.x, horizon}, theme::night, mix(theme::dusk, theme::violet, 0.1F));
    canvas.glow(Rect::around({0, horizon}, screen * Vec2(0.9F, 1.2F)), theme::pink.faded(0.22F));
    canvas.glow(Rect::around({screen.x, horizon}, screen * Vec2(0.9F, 1.2F)), theme::cyan.faded(0.18F));
    for (int column = -room.meters_each_way(); column < room.meters_each_way(); ++column) {
        for (int level = 0; level < meter_cells; ++level) {
            const float fade = 1 - static_cast<float>(level) / meter_cells;
            canvas.box(room.cell(column, level), 2 * room.unit(), {.fill = theme::rule.faded(0.3F * fade)});
        }
    }
    canvas.fill({0, horizon, screen.x, screen.y - horizon}, theme::night);
    for (int row = 0; row < floor_rows; ++row) {
        for (int column = -room.tiles_each_way(row); column < room.tiles_each_way(row); ++column) {
            const Colour tile = (row + column) % 2 == 0 ? theme::dusk : theme::dusk.darker(0.3F);
            canvas.quad(room.tile(column, row, tile, tile.darker(0.25F)));
        }
    }
    canvas.glow(Rect::around({screen.x / 2, horizon}, {screen.x * 1.8F, screen.y * 0.3F}),
                theme::violet.faded(0.4F));
    canvas.line({0, horizon}, {screen.x, horizon}, 2 * room.unit(),
                {.fill = theme::pink,
                 .fill_to = theme::cyan,
                 .gradient = engine::Gradient::across,
                 .glow = {theme::violet.faded(0.5F), 12 * room.unit()}});
}

/// They leap on the beat and sink until the next, tallest at the screen's edges.
void draw_meters(Canvas& canvas, const Room& room, double beat) {
    const int each_way = room.meters_each_way();
    const float sunk = 1 - 0.45F * phase_of(beat);
    for (int column = 0; column < each_way; ++column) {
        const float outward = static_cast<float>(column + 1) / static_cast<float>(each_way);
        const float height = meter_cells * outward * dice_for(beat, column).between(0.45F, 1) * sunk;
        for (int level = 0; static_cast<float>(level) < height; ++level) {
            const Colour colour =
                meter_colour(level).faded(0.42F * std::min(height - static_cast<float>(level), 1.0F));
            for (const int mirrored : {column, -column - 1}) {
                canvas.fill(room.cell(mirrored, level), colour, 1);
            }
        }
    }
}

void draw_floor_lights(Canvas& canvas, const Room& room, double beat) {
    constexpr float lit_share = 0.22F;
    const float level = 0.34F * (1 - 0.8F * phase_of(beat));
    for (int row = 0; row < floor_rows; ++row) {
        for (int column = 0; column < room.tiles_each_way(row); ++column) {
            Scatter dice = dice_for(beat, (column + 1) * floor_rows + row);
            if (dice.next() < lit_share) {
                const Colour colour = dice.among(floor_lights).faded(level);
                canvas.quad(room.tile(column, row, colour, colour.faded(0.45F)), 1);
                canvas.quad(room.tile(-column - 1, row, colour, colour.faded(0.45F)), 1);
            }
        }
    }
}

} // namespace

void draw_club(Canvas& canvas, const Frame& frame, engine::Layer& still) {
    const auto lit = canvas.light(own_stage_light(frame.look));
    const Room room(frame.size);
    canvas.layer(still, canvas.bounds(), {.opaque = true}, [&] { draw_room(canvas, room, frame.size); });
    const double beat = danceable_beat(frame.beat, frame.events.bpm);
    draw_meters(canvas, room, beat);
    draw_floor_lights(canvas, room, beat);
}

} // namespace tutti::games::dance
