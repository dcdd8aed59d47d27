#include "engine/base/text.h"
#include "game/games/mania/backdrop.h"
#include "game/games/mania/game.h"
#include "game/games/mania/hud.h"
#include "game/games/mania/skins/picture_skin.h"
#include "game/playfields/columns/column_playfield.h"
#include "game/playfields/hud/feedback.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>

namespace tutti::games::mania {
namespace {

/// At speed 1, from the top of the screen to where osu! has its line.
constexpr double seconds_to_the_line = 11.485;
/// What a constant speed counts in: a beat of a dance chart at 1x, in screen heights.
constexpr double height_of_a_beat = 96.0 / 720;

/// Of Tutti's own columns, in pixels. The more there are, the narrower; and they shrink so far to leave the
/// HUD its corners.
float column_width(Vec2 screen, const Look& look, int count, Form form) {
    constexpr float narrowest = 44;
    const float scale = theme::scale_of(screen);
    const float of_bars = std::clamp(110 - 6 * static_cast<float>(count), 52.0F, 86.0F);
    const float between_corners = screen.x - 2 * hud_corner_width * hud_scale(screen, look);
    return std::clamp(between_corners / static_cast<float>(count), narrowest * scale,
                      of_bars * (form == Form::bar ? 1 : 1.16F) * scale);
}

class ManiaPlayfield final : public columns::ColumnPlayfield {
public:
    explicit ManiaPlayfield(const charts::Chart& chart) : ColumnPlayfield(chart), keys_(chart.lanes) {
        wear(std::make_unique<DrawnSkin>(keys_));
    }

    Viewport viewport(Vec2 size, const Look& look) const override {
        // In pitches. Of notes closer than this in one lane, one is drawn.
        constexpr float closest_notes = 1.0F / 14;
        const columns::Layout lanes = layout(size, look);
        const float travel = std::abs(lanes.track(0).travel);
        const NoteSpeed speed = look.speed.value_or(NoteSpeed{speeds.usual});
        const double units_per_screen = speed.constant
                                            ? 60 / height_of_a_beat
                                            : chart().scroll.units_per_second * seconds_to_the_line *
                                                  skin_screen_height / usual_hit_position;
        return {.reach = travel / size.y * units_per_screen / speed.value * look.rate,
                .by_time = speed.constant,
                .behind = lanes.behind(),
                .grain = closest_notes * std::max(lanes.track(0).pitch, size.y / 16) / travel};
    }

    HudLayout hud_layout(Vec2 size, const Look& look) const override {
        const SkinFolder* skin = skin_of(look);
        const auto at_height = [&](std::string_view key, float usual) {
            const float height = skin != nullptr ? skin->section.number(key, usual) : usual;
            const float share = std::clamp(height / skin_screen_height, 0.03F, 0.97F);
            return size * Vec2(0.5F, look.downscroll ? share : 1 - share);
        };
        const Vec2 judgement = at_height("scoreposition", 290);
        // A skin's keys would cover the bar at the screen's edge.
        const Vec2 under_judgement =
            judgement + Vec2(0, (judgement.y < size.y * 0.8F ? 0.08F : -0.08F) * size.y);
        return {.judgement = judgement,
                .combo = at_height("comboposition", 160),
                .hit_error_bar =
                    skin != nullptr ? under_judgement : size * Vec2(0.5F, look.downscroll ? 0.975F : 0.025F),
                .callout_size = 0.8F,
                .callouts_in_lanes = true};
    }

    void draw_scenery(Canvas& canvas, const Frame& frame) override {
        draw_backdrop(canvas, frame, still_scenery_);
    }

    void draw_ground(Canvas& canvas, const Frame& frame, const VisibleNotes& notes) override {
        follow_skin(frame.look);
        ColumnPlayfield::draw_ground(canvas, frame, notes);
    }

    void draw_hud(HudFrame& hud) override {
        // A wider one is no rim but scenery, which the HUD may stand on.
        constexpr float widest_rim = 20;
        const Vec2 size = hud.frame.size;
        const columns::Layout lanes = layout(size, hud.frame.look);
        const float rim = pictures_ != nullptr ? std::min(pictures_->rim(), widest_rim) : 0;
        draw_mania_hud(hud, lanes, std::max(rim * size.y / skin_screen_height, 0.1F * lanes.track(0).pitch));
    }

    void draw_judgement(const HudFrame& hud, Vec2 centre) override {
        const play::Judgement* latest = latest_worded(hud.frame.play);
        if (pictures_ == nullptr || latest == nullptr || !pictures_->draw_judgement(hud, *latest, centre)) {
            draw_judgement_word(hud, centre);
        }
    }

    void draw_combo(const HudFrame& hud, Vec2 centre) override { draw_bare_combo(hud, centre); }

    std::vector<std::string> warnings() const override {
        const std::scoped_lock lock(mutex_);
        return problems_;
    }

private:
    columns::Layout layout(Vec2 size, const Look& look) const override {
        const float scale = theme::scale_of(size);
        const bool has_opponent = !chart().lanes.shared && chart().lanes.sides > 1;
        const float room = has_opponent ? size.x * 0.5F : size.x - 80 * scale;
        const SkinFolder* skin = skin_of(look);
        columns::Measures measures{
            .pitch = std::min(column_width(size, look, keys_.count(), form_of(look)) * look.note_size,
                              room / static_cast<float>(keys_.count())),
            .inset = size.y *
                     (1 - (skin != nullptr ? skin->hit_position : usual_hit_position) / skin_screen_height),
            .falling = look.downscroll};
        if (skin != nullptr && !skin->columns.empty()) {
            measures.pitch =
                skin->pitch * std::min(size.y / skin_screen_height * look.note_size, room / skin->width);
            measures.columns = skin->columns;
        }
        // A skin's note lies wholly behind its spot.
        measures.overhang = measures.pitch * (skin != nullptr ? 1.25F : 0.5F);
        return {chart().lanes, size, measures};
    }

    /// Null for none. It is read when first asked for, and stays, as a layout may still point into it.
    const SkinFolder* skin_of(const Look& look) const {
        if (look.skin.empty()) {
            return nullptr;
        }
        const std::scoped_lock lock(mutex_);
        auto known = skins_.find(look.skin);
        if (known == skins_.end()) {
            known = skins_.try_emplace(look.skin, path_from_utf8(look.skin), chart().lanes).first;
        }
        return &known->second;
    }

    void follow_skin(const Look& look) {
        const SkinFolder* skin = skin_of(look);
        if (std::exchange(worn_, skin) == skin) {
            return;
        }
        std::vector<std::string> problems;
        auto pictures = skin != nullptr ? std::make_unique<PictureSkin>(keys_, *skin) : nullptr;
        pictures_ = pictures.get();
        if (pictures) {
            problems = pictures->problems();
            wear(std::move(pictures));
        } else {
            wear(std::make_unique<DrawnSkin>(keys_));
        }
        const std::scoped_lock lock(mutex_);
        problems_ = std::move(problems);
    }

    Keys keys_;
    engine::Layer still_scenery_;
    const SkinFolder* worn_ = nullptr;
    const PictureSkin* pictures_ = nullptr;

    mutable std::mutex mutex_;
    mutable std::map<std::string, SkinFolder> skins_;
    std::vector<std::string> problems_;
};

} // namespace

std::unique_ptr<Playfield> make_playfield(const charts::Song& /*song*/, const charts::Chart& chart,
                                          const Playfield* /*before*/) {
    return std::make_unique<ManiaPlayfield>(chart);
}

} // namespace tutti::games::mania
