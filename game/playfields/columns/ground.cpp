#include "game/playfields/columns/ground.h"

#include "game/playfields/effects/motion.h"
#include "game/ui/theme.h"

namespace tutti::playfields::columns {
namespace {

/// The width of the thinnest line, in whole pixels so that it stays sharp.
float hairline_of(const Frame& frame) {
    return std::max(std::round(theme::scale_of(frame.size)), 1.0F);
}

/// It reaches far enough past the screen's top and bottom for a chart that zooms out.
void fill_strip(Canvas& canvas, const Frame& frame, float middle, float width, Colour colour) {
    if (!frame.look.key_colour) {
        canvas.fill(Rect::around({middle, frame.size.y / 2}, {width, 4 * frame.size.y}), colour);
    }
}

} // namespace

void draw_underlay(const Field& field, const Track& track, float margin, float opacity) {
    fill_strip(field.canvas, field.frame, track.origin.x, track.width() + margin * track.pitch,
               theme::night.faded(underlay_opacity(field.frame.look, opacity)));
}

void draw_band(const Field& field, const Track& track, float margin, float opacity) {
    draw_underlay(field, track, margin, opacity);
    const float width = track.width() + margin * track.pitch;
    const Colour rail = mix(theme::rule, theme::violet, 0.25F + 0.6F * beat_pulse(field.frame.beat));
    for (const float edge : {track.origin.x - width / 2, track.origin.x + width / 2}) {
        fill_strip(field.canvas, field.frame, edge, 2 * hairline_of(field.frame), rail);
    }
}

void draw_divider(Canvas& canvas, const Frame& frame, float x, Colour colour) {
    fill_strip(canvas, frame, x, hairline_of(frame), colour);
}

void draw_bar_lines(const Field& field, const Track& track, Colour colour, float weight) {
    const auto& [canvas, frame, notes, chart, layout] = field;
    // A chart may scroll backwards, so a line off the screen does not end the search.
    constexpr int bars_searched = 48;
    constexpr double beats_behind = 8;
    const float closest = track.pitch / 2;
    const float thickness = weight * theme::scale_of(frame.size);

    float last_y = -frame.size.y;
    double beat = std::max(chart.tempo.beat_at(frame.now) - beats_behind, 0.0);
    for (int count = 0; count < bars_searched; ++count) {
        const charts::Bar bar = chart.tempo.bar_at(beat);
        const SongTime time = chart.tempo.time_at(bar.first_beat);
        if (time > chart.notes->summary().last) {
            break;
        }
        const float approach = notes.approach_of(time);
        const Vec2 middle = track.origin + Vec2(0, approach * track.travel);
        if (bar.has_line() && notes.on_screen(approach) && std::abs(middle.y - last_y) >= closest) {
            canvas.box(Rect::around(middle, {track.width(), thickness}), thickness / 2, {.fill = colour});
            last_y = middle.y;
        }
        // Just inside the next bar, whatever the rounding.
        beat = bar.end_beat + 1e-6;
    }
}

} // namespace tutti::playfields::columns
