#pragma once

#include "engine/graphics/canvas.h"
#include "engine/platform/window.h"
#include "game/games/games.h"
#include "game/play/session.h"
#include "game/playfields/scene.h"
#include "game/ui/theme.h"

#include <doctest/doctest.h>

/// The rig that draws scenes and measures their pictures. Inline, because not every test program links the
/// games.
namespace tutti::tests::studio {

using namespace playfields;
using namespace std::chrono_literals;
using doctest::Approx;
using engine::Colour;
using engine::Image;
using engine::Rect;
using engine::Vec2;
using games::Game;

inline constexpr engine::PixelSize frame_size{480, 270};
inline constexpr Rect whole_frame{0, 0, frame_size.width, frame_size.height};
inline constexpr double frame_pixels = frame_size.width * frame_size.height;
/// Frames start in a colour that nothing is drawn in.
inline constexpr Colour bare = Colour::hex(0xFF00FF);

/// Runs `test` for each game, or for those whose lanes are `upright` or not.
template <typename Test>
void on_every_playfield(Test&& test, std::optional<bool> upright = {}) {
    for (const Game* game : games::all()) {
        if (game->upright == upright.value_or(game->upright)) {
            INFO("playfield ", std::string(game->name));
            test(*game);
        }
    }
}

template <typename Test>
void on_upright_playfields(Test&& test) {
    on_every_playfield(test, true);
}

template <typename Test>
void on_idol_playfields(Test&& test) {
    on_every_playfield(test, false);
}

inline charts::Chart chart_of(int lanes, std::vector<charts::Note> notes = {},
                              std::string rules = "stepmania") {
    charts::Chart chart;
    chart.lanes.count = lanes;
    chart.rules = std::move(rules);
    chart.notes = charts::store_notes(std::move(notes));
    return chart;
}

/// For its geometry. The chart must outlive it.
inline std::unique_ptr<Playfield> playfield_for(const Game& game, const charts::Chart& chart) {
    return game.make_playfield({}, chart, nullptr);
}

inline Look without_hud(std::optional<Colour> key_colour = {}) {
    return {.key_colour = key_colour, .background_dim = 0, .hud = HudMode::off};
}

inline Look keyed_look() {
    return without_hud(theme::chroma);
}

/// A scene of a song's first chart and the state of its play, in which nothing is judged until a test says
/// so.
struct Set {
    Set(const charts::Song& song, const Game& game, Look its_look = without_hud(),
        const Scene* before = nullptr)
        : options(games::own_options(song.charts.front())),
          scene(std::make_shared<charts::Song>(song), 0, *games::find_rules(song.charts.front().rules),
                game.make_playfield, before),
          look(std::move(its_look)) {
        options.playfield = game.field();
        options.autoplay = true;
    }
    Set(const charts::Chart& chart, const Game& game, Look its_look = without_hud())
        : Set(charts::Song{.charts = {chart}}, game, std::move(its_look)) {}

    /// Judges the chart from its start.
    void play_to(SongTime now) const {
        play::Session session(scene.chart(), options);
        session.advance_to(now);
        session.write_snapshot(*snapshot);
    }

    Spot spot(float lane, float approach, int side = 0) const {
        return scene.playfield().spot(frame_size.vec(), look, side, lane, approach);
    }
    Viewport viewport() const { return scene.playfield().viewport(frame_size.vec(), look); }
    /// Where a note is that has this far to go, in the chart's scroll unit.
    Spot spot_ahead(float lane, double distance, int side = 0) const {
        return spot(lane, static_cast<float>(distance / viewport().reach), side);
    }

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

    /// The picture once the chart has been played up to `now`: perfectly, or else with no key touched.
    Image shot(Set&& set, SongTime now, bool autoplay = true) {
        set.options.autoplay = autoplay;
        set.play_to(now);
        return picture(set, now);
    }
};

/// A picture of upright stripes of one width.
inline Image striped(engine::PixelSize size, const std::vector<Colour>& colours) {
    Image image{size};
    for (int pixel = 0; pixel < size.width * size.height; ++pixel) {
        const Colour colour = colours[pixel % size.width * colours.size() / size.width];
        for (const float part : {colour.r, colour.g, colour.b, colour.a}) {
            image.pixels.push_back(static_cast<std::uint8_t>(std::lround(part * 255)));
        }
    }
    return image;
}

inline float difference(Colour one, Colour other) {
    return std::max({std::abs(one.r - other.r), std::abs(one.g - other.g), std::abs(one.b - other.b)});
}

inline bool alike(Colour one, Colour other) {
    return difference(one, other) < 0.04F;
}

inline Colour colour_at(const Image& image, Vec2 point) {
    return image.at(static_cast<int>(point.x), static_cast<int>(point.y));
}

/// The sum of `measure(point)` over the pixels of `area`: for a test, how many pass it.
template <typename Measure>
float sum_over(const Rect& area, Measure&& measure) {
    const Rect inside = area.intersection(whole_frame);
    float sum = 0;
    for (int y = static_cast<int>(inside.y); y < static_cast<int>(std::ceil(inside.bottom())); ++y) {
        for (int x = static_cast<int>(inside.x); x < static_cast<int>(std::ceil(inside.right())); ++x) {
            sum += static_cast<float>(measure(engine::PixelSize{x, y}.vec()));
        }
    }
    return sum;
}

/// Not a number if `area` is off the frame, so that a check on it fails.
template <typename Measure>
float mean_over(const Rect& area, Measure&& measure) {
    float count = 0;
    const float sum = sum_over(area, [&](Vec2 point) {
        ++count;
        return measure(point);
    });
    return sum / count;
}

/// How many pixels have just this colour.
inline float pixels_in(const Image& image, Colour colour, const Rect& area = whole_frame) {
    return sum_over(area, [&](Vec2 point) { return colour_at(image, point) == colour; });
}

/// Of a picture over the chroma colour.
inline float pixels_drawn(const Image& image, const Rect& area = whole_frame) {
    return sum_over(area, [&](Vec2 point) { return colour_at(image, point) != theme::chroma; });
}

/// How many pixels differ at all.
inline float pixels_changed(const Image& one, const Image& other, const Rect& area = whole_frame) {
    return sum_over(area, [&](Vec2 point) { return colour_at(one, point) != colour_at(other, point); });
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

inline Rect square_of(const Spot& spot) {
    return Rect::around(spot.centre, Vec2(spot.size));
}

/// The middle of a note.
inline Rect core_of(const Spot& spot) {
    return Rect::around(spot.centre, Vec2(spot.size * 0.12F));
}

} // namespace tutti::tests::studio
