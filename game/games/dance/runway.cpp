#include "game/games/dance/runway.h"

#include "engine/graphics/canvas.h"
#include "game/playfields/effects/upright_band.h"
#include "game/ui/theme.h"

namespace tutti::playfields::dance {

using engine::Rect;
using engine::Vec2;

void draw_runway(engine::Canvas& canvas, const Frame& frame, const Pad& pad, const Track& track) {
    if (frame.look.key_colour) {
        return;
    }
    draw_upright_band(canvas, frame, track.origin.x, track.width + track.pitch * 0.14F, 0.74F);
    const float line = hairline_of(frame.size);
    const auto upright = [&](float from_middle, float width) {
        return upright_strip(frame, track.origin.x + from_middle, width);
    };
    if (pad.is_double()) {
        canvas.fill(upright(0, line), theme::rule.faded(0.7F));
    }
    if (pad.has_bars()) {
        const auto lanes = static_cast<int>(std::lround(track.width / track.pitch));
        for (int lane = 1; lane < lanes; ++lane) {
            canvas.fill(upright(static_cast<float>(lane) * track.pitch - track.width / 2, line),
                        theme::rule.faded(0.4F));
        }
    }
}

void draw_bar_lines(engine::Canvas& canvas, const Frame& frame, const charts::Chart& chart,
                    const Track& track, const VisibleNotes& notes) {
    // A chart may scroll backwards, so a line off the screen does not end the search.
    constexpr int bars_searched = 48;
    constexpr double beats_behind = 8;
    const float closest = track.pitch / 2;
    const float thickness = 2 * theme::scale_of(frame.size);
    const engine::Colour colour = frame.look.key_colour ? theme::rule : theme::ink_faint.faded(0.4F);

    float last_y = -frame.size.y;
    double beat = std::max(chart.tempo.beat_at(frame.now) - beats_behind, 0.0);
    for (int count = 0; count < bars_searched; ++count) {
        const charts::Bar bar = chart.tempo.bar_at(beat);
        const SongTime time = chart.tempo.time_at(bar.first_beat);
        if (time > chart.notes->summary().last) {
            break;
        }
        const float approach = notes.approach_of(time);
        const Vec2 middle = track.point(track.middle_lane, approach);
        if (notes.on_screen(approach) && std::abs(middle.y - last_y) >= closest) {
            canvas.box(Rect::around(middle, {track.width, thickness}), thickness / 2, {.fill = colour});
            last_y = middle.y;
        }
        // Just inside the next bar, whatever the rounding.
        beat = bar.end_beat + 1e-6;
    }
}

} // namespace tutti::playfields::dance
