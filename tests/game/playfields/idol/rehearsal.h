#pragma once

#include "charts/song.h"
#include "engine/graphics/canvas.h"
#include "engine/platform/window.h"
#include "game/play/events/event_state.h"
#include "game/play/session.h"
#include "game/playfields/hud/hud.h"
#include "game/ui/theme.h"

namespace tutti::playfields {

inline constexpr std::array idol_kinds{charts::PlayfieldKind::bandori, charts::PlayfieldKind::sif,
                                       charts::PlayfieldKind::ensemble};

inline charts::Chart chart_with(int lanes, std::vector<charts::Note> notes = {}) {
    charts::Chart chart;
    chart.lanes.count = lanes;
    chart.notes = charts::store_notes(std::move(notes));
    return chart;
}

inline Look keyed_look() {
    return {.key_colour = theme::chroma, .hud = HudMode::off};
}

/// One moment of a play.
struct Take {
    charts::PlayfieldKind kind = charts::PlayfieldKind::bandori;
    double seconds = 0;
    Look look = keyed_look();
    bool autoplay = true;
};

/// A test fixture that plays a chart and draws its field and HUD.
struct Rehearsal {
    static constexpr engine::PixelSize size{640, 360};

    engine::Window window{{.size = size, .headless = true}};
    engine::Canvas canvas;
    engine::RenderTarget target{size};

    engine::Image picture(const charts::Chart& chart, const Take& take) {
        const SongTime now = from_seconds(take.seconds);
        play::Session session(chart,
                              {.rules = chart.rules, .playfield = take.kind, .autoplay = take.autoplay});
        session.advance_to(now);
        const auto snapshot = std::make_unique<play::Snapshot>();
        session.write_snapshot(*snapshot);

        const charts::Song song{.title = "Rehearsal"};
        const auto field = make_playfield(take.kind, song, chart);
        const play::EventState events;
        const Frame frame{now, size.vec(), *snapshot, events, take.look};
        VisibleNotes notes(chart);
        notes.update(now, *snapshot, field->viewport(frame.size, take.look), take.look.mirror);

        canvas.begin_frame(target, take.look.key_colour.value_or(engine::black));
        if (!take.look.key_colour) {
            field->draw_scenery(canvas, frame);
        }
        const Hud hud(song, chart, chart.rules);
        const HudLayout layout = field->hud_layout(frame.size, take.look);
        field->draw_ground(canvas, frame, notes);
        hud.draw_callouts(canvas, frame, layout);
        field->draw_field(canvas, frame, notes);
        hud.draw_panels(canvas, frame, layout, 0.5F);
        canvas.end_frame();
        return target.read();
    }

    /// A note's width around the place in a lane that is `seconds` from the line.
    static engine::Rect area_of(const charts::Chart& chart, charts::PlayfieldKind kind, float lane,
                                double seconds) {
        const auto field = make_playfield(kind, {}, chart);
        const auto approach = static_cast<float>(seconds / field->viewport(size.vec(), {}).reach);
        const Spot spot = field->spot(size.vec(), {}, 0, lane, approach);
        return engine::Rect::around(spot.centre, engine::Vec2(spot.size));
    }
};

/// How many pixels of `area` pass `test(x, y)`.
template <typename Test>
int count_pixels(const engine::Rect& area, Test&& test) {
    const engine::Rect inside = area.intersection(engine::Rect::between({}, Rehearsal::size.vec()));
    int count = 0;
    for (int y = static_cast<int>(inside.y); y < static_cast<int>(inside.bottom()); ++y) {
        for (int x = static_cast<int>(inside.x); x < static_cast<int>(inside.right()); ++x) {
            count += test(x, y) ? 1 : 0;
        }
    }
    return count;
}

inline constexpr engine::Rect whole_picture{0, 0, Rehearsal::size.width, Rehearsal::size.height};

inline int pixels_changed(const engine::Image& one, const engine::Image& other,
                          const engine::Rect& area = whole_picture) {
    return count_pixels(area, [&](int x, int y) { return one.at(x, y) != other.at(x, y); });
}

/// Of a picture over the chroma colour.
inline int pixels_drawn(const engine::Image& image, const engine::Rect& area = whole_picture) {
    return count_pixels(area, [&](int x, int y) { return image.at(x, y) != theme::chroma; });
}

} // namespace tutti::playfields
