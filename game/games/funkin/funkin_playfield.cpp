#include "charts/song.h"
#include "game/games/funkin/cast/troupe.h"
#include "game/games/funkin/game.h"
#include "game/games/funkin/health_bar.h"
#include "game/games/funkin/skins/mod_art.h"
#include "game/games/funkin/skins/skin.h"
#include "game/games/funkin/stage/camera.h"
#include "game/games/funkin/stage/rooftop.h"
#include "game/games/funkin/stage/scenery.h"
#include "game/playfields/columns/column_playfield.h"
#include "game/playfields/figures/limelight.h"
#include "game/playfields/hud/feedback.h"
#include "game/ui/theme.h"

namespace tutti::games::funkin {
namespace {

// In pixels of a 720-high screen.
constexpr float full_pitch = 112;
constexpr float receptor_inset = 106;
constexpr float room_for_line = 640;
/// A second, for a chart that does not measure its scroll in pixels.
constexpr double usual_pixels_per_second = 810;
/// What a constant speed counts in: a beat of a dance chart at 1x.
constexpr double pixels_per_beat = 96;

constexpr int most_strumlines = 4;
/// How much of its room a strumline may fill.
constexpr float fullness = 0.86F;
/// Notes less than a twelfth of their height apart are drawn as one.
constexpr float note_grain = 1.0F / 76;

void arrange_strumlines(std::span<columns::Track> lines, Vec2 screen, const Look& look) {
    const float scale = theme::scale_of(screen);
    const float keys = lines[0].breadth;
    const auto put = [&](std::size_t line, float left, float room, float widest) {
        if (line < lines.size()) {
            const float most = room * fullness / keys;
            lines[line].origin.x = left + room / 2;
            lines[line].pitch = std::min(std::min(widest * scale, most) * look.note_size, most);
        }
    };
    if (lines.size() == 1) {
        put(0, 0, screen.x, full_pitch);
    } else if (look.middle_scroll) {
        // The others shrink into the margins: left, right, then left again.
        put(0, screen.x * 0.18F, screen.x * 0.64F, full_pitch);
        const float margin = (screen.x - lines[0].pitch * (keys + 0.5F)) / 2;
        const float left_room = lines.size() == most_strumlines ? margin / 2 : margin;
        put(1, 0, left_room, full_pitch / 2);
        put(2, screen.x - margin, margin, full_pitch / 2);
        put(3, left_room, left_room, full_pitch / 2);
    } else {
        // The opponent is on the left, the player on the right, and any others between them.
        const auto count = static_cast<float>(lines.size());
        const float room =
            std::min(screen.x / count, std::max(room_for_line, keys * full_pitch / fullness) * scale);
        for (std::size_t line = 0; line < lines.size(); ++line) {
            const auto place = static_cast<float>((line + lines.size() - 1) % lines.size());
            put(line, screen.x / 2 + (place - count / 2) * room, room, full_pitch);
        }
    }
}

class FunkinPlayfield final : public columns::ColumnPlayfield {
public:
    FunkinPlayfield(const charts::Song& song, const charts::Chart& chart, const FunkinPlayfield* before)
        : ColumnPlayfield(chart), keys_(chart.lanes),
          art_(song.folder, before != nullptr ? &before->art_ : nullptr, chart.cast.base_game),
          key_art_(make_key_art(chart, art_)), stage_(charts::mod::load_stage(chart, art_.folders())),
          scenery_(stage_, art_), troupe_(chart, keys_, stage_, art_),
          camera_(chart, troupe_, stage_.camera_speed), rooftop_(troupe_.centre()) {
        wear(make_skin(keys_, *key_art_));
    }

    Viewport viewport(Vec2 size, const Look& look) const override {
        const columns::Layout lines = layout(size, look);
        const NoteSpeed speed = look.speed.value_or(NoteSpeed{});
        const double pixels =
            std::abs(lines.track(0).travel) / theme::scale_of(size) * look.rate / speed.value;
        const charts::Scroll& scroll = chart().scroll;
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

    HudLayout hud_layout(Vec2 size, const Look& look) const override {
        constexpr float slant = 0.12F;
        const float unit = hud_scale(size, look);
        const columns::Layout lines = layout(size, look);
        const columns::Track& player = lines.track(0);
        const float edge_row = look.downscroll ? size.y - 26 * unit : 26 * unit;
        // Words go beside the player's strumline: toward the opponent's, or to the right of one in the
        // middle.
        const bool centred = is_centred(lines, look);
        const float aside = player.width() / 2 + callout_extent.x / 2 * unit;
        const Vec2 words(player.origin.x + (centred ? aside : -aside), size.y * (centred ? 0.36F : 0.53F));
        if (words.x + callout_extent.x / 2 * unit > size.x) {
            const Vec2 middle(size.x / 2, edge_row);
            return {.judgement = middle - Vec2(170 * unit, 0),
                    .combo = middle + Vec2(170 * unit, 0),
                    .hit_error_bar = middle,
                    .callout_size = 0.6F,
                    .callout_slant = slant,
                    .panels_at_bottom = !look.downscroll};
        }
        return {.judgement = words,
                .combo = words + Vec2(0, 64 * unit),
                .hit_error_bar = {size.x / 2, edge_row},
                .callout_slant = slant,
                .panels_at_bottom = !look.downscroll};
    }

    bool has_camera() const override { return true; }

    void draw_scenery(Canvas& canvas, const Frame& frame) override {
        art_.upload();
        const Shot shot = camera_.shot(frame);
        if (!scenery_.fills_view()) {
            rooftop_.draw(canvas, frame, shot);
        }
        scenery_.draw_backdrop(canvas, frame, shot);
    }

    void draw_performers(Canvas& canvas, const Frame& frame) override {
        art_.upload();
        const auto lit =
            canvas.light(scenery_.fills_view() ? background_light(frame.look) : limelight(frame.look));
        scenery_.draw_foreground(canvas, frame, camera_.shot(frame), troupe_);
    }

    void draw_ground(Canvas& canvas, const Frame& frame, const VisibleNotes& notes) override {
        // Under a key colour there were no performers to do it.
        art_.upload();
        if (const columns::Pointer chosen = columns::pointer_of(frame.look); chosen != pointer_) {
            // A shape that the player chose stands in for a mod's own notes too.
            pointer_ = chosen;
            chosen_art_ = chosen == columns::Pointer::arrow ? nullptr : make_drawn_keys(false, chosen);
            wear(make_skin(keys_, chosen_art_ ? *chosen_art_ : *key_art_));
        }
        ColumnPlayfield::draw_ground(canvas, frame, notes);
    }

    void draw_hud(HudFrame& hud) override {
        draw_health_bar(hud, troupe_.actor(charts::Role::player, hud.frame),
                        troupe_.actor(charts::Role::opponent, hud.frame));
    }

    std::vector<std::string> warnings() const override { return art_.warnings(); }

private:
    columns::Layout layout(Vec2 size, const Look& look) const override {
        const float scale = theme::scale_of(size);
        columns::Layout layout(chart().lanes, size,
                               {.pitch = full_pitch * scale,
                                .inset = receptor_inset * scale,
                                .overhang = 0.6F * full_pitch * scale * std::max(look.note_size, 1.0F),
                                .falling = look.downscroll,
                                .most_tracks = most_strumlines});
        arrange_strumlines(layout.tracks(), size, look);
        return layout;
    }

    Keys keys_;
    ModArt art_;
    std::unique_ptr<KeyArt> key_art_;
    columns::Pointer pointer_ = columns::Pointer::arrow;
    std::unique_ptr<KeyArt> chosen_art_;
    charts::mod::Stage stage_;
    /// Before the troupe, so that where memory runs out it is a late change of character that goes without.
    Scenery scenery_;
    Troupe troupe_;
    Camera camera_;
    Rooftop rooftop_;
};

} // namespace

std::unique_ptr<Playfield> make_funkin_playfield(const charts::Song& song, const charts::Chart& chart,
                                                 const Playfield* before) {
    return std::make_unique<FunkinPlayfield>(song, chart, dynamic_cast<const FunkinPlayfield*>(before));
}

} // namespace tutti::games::funkin
