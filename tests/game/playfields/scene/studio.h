#pragma once

#include "engine/graphics/canvas.h"
#include "engine/platform/window.h"
#include "game/play/session.h"
#include "game/playfields/scene.h"
#include "game/ui/theme.h"

#include <doctest/doctest.h>

namespace tutti::playfields::studio {

using charts::PlayfieldKind;
using engine::Colour;
using engine::Image;
using engine::Rect;
using engine::Vec2;

inline constexpr engine::PixelSize frame_size{480, 270};
inline constexpr Rect whole_frame{0, 0, frame_size.width, frame_size.height};
/// Frames start in a colour that nothing is drawn in.
inline constexpr Colour bare = Colour::hex(0xFF00FF);

/// Runs `test` for each of the five playfields.
template <typename Test>
void on_every_playfield(Test&& test) {
    for (std::size_t index = 0; index < charts::playfield_names.size(); ++index) {
        const auto kind = static_cast<PlayfieldKind>(index);
        INFO("playfield ", std::string(charts::name_of(kind)));
        test(kind);
    }
}

inline charts::Chart chart_of(int lanes, std::vector<charts::Note> notes = {}) {
    charts::Chart chart;
    chart.lanes.count = lanes;
    chart.rules = charts::RulesKind::stepmania;
    chart.notes = charts::store_notes(std::move(notes));
    return chart;
}

inline Look without_hud(std::optional<Colour> key_colour = {}) {
    return {.key_colour = key_colour, .background_dim = 0, .hud = HudMode::off};
}

/// A scene and the state of its play, in which nothing is judged until a test says so.
struct Set {
    Set(charts::Chart chart, PlayfieldKind kind, Look its_look = without_hud(), charts::Art art = {},
        const Scene* before = nullptr)
        : options{.rules = chart.rules, .playfield = kind, .autoplay = true},
          scene(std::make_shared<charts::Song>(
                    charts::Song{.art = std::move(art), .charts = {std::move(chart)}}),
                0, options, before),
          look(std::move(its_look)) {}

    Spot spot(float lane, float approach, int side = 0) const {
        return scene.playfield().spot(frame_size.vec(), look, side, lane, approach);
    }
    Viewport viewport() const { return scene.playfield().viewport(frame_size.vec(), look); }

    play::PlayOptions options;
    Scene scene;
    Look look;
    std::unique_ptr<play::Snapshot> snapshot = std::make_unique<play::Snapshot>();
};

/// A test fixture that draws whole scenes.
struct Studio {
    engine::Window window{{.size = frame_size, .headless = true}};
    engine::Canvas canvas;
    engine::RenderTarget target{frame_size};

    void draw(Set& set, SongTime now, bool exact = true) {
        canvas.begin_frame(target, bare);
        set.scene.draw(canvas, {.now = now, .play = *set.snapshot, .look = set.look, .exact = exact});
        canvas.end_frame();
    }

    Image picture(Set& set, SongTime now, bool exact = true) {
        draw(set, now, exact);
        return target.read();
    }
};

inline float difference(Colour one, Colour other) {
    return std::max({std::abs(one.r - other.r), std::abs(one.g - other.g), std::abs(one.b - other.b)});
}

inline bool alike(Colour one, Colour other) {
    return difference(one, other) < 0.04F;
}

inline Colour colour_at(const Image& image, Vec2 point) {
    return image.at(static_cast<int>(point.x), static_cast<int>(point.y));
}

/// The mean of `measure(point)` over the pixels of `area`: for a test, the share that pass it.
template <typename Measure>
float mean_over(const Rect& area, Measure&& measure) {
    const Rect inside = area.intersection(whole_frame);
    float sum = 0;
    float count = 0;
    for (int y = static_cast<int>(inside.y); y < static_cast<int>(std::ceil(inside.bottom())); ++y) {
        for (int x = static_cast<int>(inside.x); x < static_cast<int>(std::ceil(inside.right())); ++x) {
            sum += static_cast<float>(measure(engine::PixelSize{x, y}.vec()));
            ++count;
        }
    }
    return sum / count;
}

/// The share of `area` in which `after` is not `before` moved by `shift`.
inline float changed(const Image& before, const Image& after, const Rect& area = whole_frame,
                     Vec2 shift = {}) {
    return mean_over(
        area, [&](Vec2 point) { return !alike(colour_at(before, point - shift), colour_at(after, point)); });
}

inline float brightness(const Image& image, const Rect& area) {
    return mean_over(area, [&](Vec2 point) {
        const Colour colour = colour_at(image, point);
        return (colour.r + colour.g + colour.b) / 3;
    });
}

/// A row of pixels across a note, which meets it whether it is a bar, an arrow or a ring.
inline Rect row_through(const Spot& spot) {
    return {spot.centre.x - spot.size / 2, std::floor(spot.centre.y), spot.size, 1};
}

/// The middle of a note.
inline Rect core_of(const Spot& spot) {
    return Rect::around(spot.centre, Vec2(spot.size * 0.12F));
}

} // namespace tutti::playfields::studio
