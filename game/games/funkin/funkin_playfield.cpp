#include "game/games/funkin/funkin_playfield.h"

#include "charts/song.h"
#include "engine/graphics/canvas.h"
#include "game/games/funkin/cast/troupe.h"
#include "game/games/funkin/field.h"
#include "game/games/funkin/health_bar.h"
#include "game/games/funkin/skins/mod_art.h"
#include "game/games/funkin/stage/camera.h"
#include "game/games/funkin/stage/rooftop.h"
#include "game/playfields/effects/upright_band.h"
#include "game/playfields/touch_zones.h"
#include "game/ui/theme.h"

namespace tutti::playfields {
namespace funkin {
namespace {

using engine::Canvas;
using engine::Vec2;

// In pixels of a 720-high screen.
/// A second, for a chart that does not measure its scroll in pixels.
constexpr double usual_pixels_per_second = 810;
/// What a constant speed counts in: a beat of a dance chart at 1x.
constexpr double pixels_per_beat = 96;

/// Notes less than a twelfth of their height apart are drawn as one.
constexpr float note_grain = 1.0F / 76;

std::filesystem::path folder_of(const charts::Song& song, const charts::Chart& chart) {
    return (chart.files.empty() ? song.folder : chart.files.front().parent_path()) / ".";
}

class FunkinPlayfield final : public Playfield {
public:
    FunkinPlayfield(const charts::Song& song, const charts::Chart& chart, const FunkinPlayfield* before)
        : chart_(chart), keys_(chart.lanes),
          art_(folder_of(song, chart), before != nullptr ? &before->art_ : nullptr),
          skin_(make_note_skin(chart, art_)), troupe_(chart, keys_, art_), camera_(chart, troupe_),
          rooftop_(troupe_.centre()) {}

    Viewport viewport(Vec2 size, const Look& look) const override {
        const Strumlines lines(chart_.lanes, size, look);
        const NoteSpeed speed = look.speed.value_or(NoteSpeed{});
        const double pixels = lines.travel() / theme::scale_of(size) * look.rate / speed.value;
        const charts::Scroll& scroll = chart_.scroll;
        double units_per_pixel = scroll.units_per_second / usual_pixels_per_second;
        if (speed.constant) {
            units_per_pixel = 60 / pixels_per_beat;
        } else if (scroll.unit == charts::ScrollUnit::pixels) {
            units_per_pixel = 1;
        }
        return {.reach = pixels * units_per_pixel,
                .by_time = speed.constant,
                .behind = lines.behind(),
                .grain = note_grain};
    }

    Spot spot(Vec2 size, const Look& look, int side, float lane, float approach) const override {
        return Strumlines(chart_.lanes, size, look).spot(side, lane, approach);
    }

    play::TouchPoint touch_point(Vec2 size, const Look& look, Vec2 pixel) const override {
        return TouchZones(chart_.lanes, size).touch_point(pixel, spot(size, look, 0, 0, 0).centre.y);
    }

    HudLayout hud_layout(Vec2 size, const Look& look) const override {
        const float scale = theme::scale_of(size);
        const Strumlines lines(chart_.lanes, size, look);
        // Words keep out of the way of notes: between two strumlines, or beside a lone one if there is room.
        const Spot last = lines.spot(0, static_cast<float>(chart_.lanes.count - 1), 0);
        const float beside = last.centre.x + last.size / 2 + 120 * scale;
        const bool aside = lines.is_centred() && beside + 110 * scale < size.x;
        const Vec2 words = aside ? Vec2(beside, size.y * 0.3F) : Vec2(size.x / 2, size.y * 0.64F);
        const float callout_size = lines.is_centred() && !aside ? 0.75F : 1;
        return {.judgement = words,
                .combo = words + Vec2(0, 66 * callout_size * scale),
                .hit_error_bar = {size.x / 2, look.downscroll ? size.y - 22 * scale : 24 * scale},
                .callout_size = callout_size,
                .own_life_bar = true,
                .panels_at_bottom = !look.downscroll};
    }

    bool has_camera() const override { return true; }

    void draw_scenery(Canvas& canvas, const Frame& frame) override {
        rooftop_.draw(canvas, frame, camera_.shot(frame));
    }

    void draw_performers(Canvas& canvas, const Frame& frame) override {
        art_.upload();
        const auto filmed = canvas.transform(camera_.shot(frame).transform());
        troupe_.draw(canvas, frame);
    }

    void draw_touch_zones(Canvas& canvas, const Frame& frame) const override {
        const TouchZones zones(chart_.lanes, frame.size);
        for (int lane = zones.first_lane(); lane < zones.end_lane(); ++lane) {
            const KeyFace& key = keys_.at(static_cast<float>(lane));
            const Spot emblem = zones.emblem_spot(lane);
            engine::Paint paint = zones.emblem_paint(frame, lane, key.colour);
            paint.rotation = key.rotation;
            zones.draw(canvas, frame, lane, key.colour);
            canvas.shape(key.shape, engine::Rect::around(emblem.centre, Vec2(emblem.size)), paint);
        }
    }

    /// A strumline in the middle runs across the singers, so they are shaded behind it.
    void draw_ground(Canvas& canvas, const Frame& frame, const VisibleNotes& /*notes*/) override {
        const Strumlines lines(chart_.lanes, frame.size, frame.look);
        if (lines.is_centred()) {
            const Spot first = lines.spot(0, static_cast<float>(chart_.lanes.hidden_at_edges), 0);
            const float width = frame.size.x - 2 * first.centre.x + 1.2F * first.size;
            draw_upright_band(canvas, frame, frame.size.x / 2, width, 0.5F);
        }
    }

    void draw_field(Canvas& canvas, const Frame& frame, const VisibleNotes& notes) override {
        art_.upload();
        Field{canvas, frame, notes, chart_, keys_, *skin_, {chart_.lanes, frame.size, frame.look}}.draw();
    }

    void draw_own_hud(Canvas& canvas, const Frame& frame) override {
        draw_health_bar(canvas, frame, troupe_.actor(charts::Role::player, frame),
                        troupe_.actor(charts::Role::opponent, frame));
    }

    std::vector<std::string> warnings() const override { return art_.warnings(); }

private:
    const charts::Chart& chart_;
    Keys keys_;
    ModArt art_;
    std::unique_ptr<NoteSkin> skin_;
    Troupe troupe_;
    Camera camera_;
    Rooftop rooftop_;
};

} // namespace
} // namespace funkin

std::unique_ptr<Playfield> make_funkin_playfield(const charts::Song& song, const charts::Chart& chart,
                                                 const Playfield* before) {
    return std::make_unique<funkin::FunkinPlayfield>(song, chart,
                                                     dynamic_cast<const funkin::FunkinPlayfield*>(before));
}

} // namespace tutti::playfields
