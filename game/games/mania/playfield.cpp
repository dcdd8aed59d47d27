#include "engine/base/text.h"
#include "game/games/mania/backdrop.h"
#include "game/games/mania/game.h"
#include "game/games/mania/hud.h"
#include "game/games/mania/skins/picture_skin.h"
#include "game/playfields/columns/column_playfield.h"
#include "game/playfields/hud/feedback.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

namespace tutti::games::mania {
namespace {

/// At speed 1, from the top of the screen to the line. With a skin, it is to where osu! usually has it.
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

/// From the edge of the screen to Tutti's own line, in pixels.
float own_inset(Vec2 screen, float hud_unit) {
    return std::min(key_depth * theme::scale_of(screen) + judgement_deck_height * hud_unit, screen.y / 2);
}

/// Where the skin puts it, or as near to that as leaves the HUD its corner, on a screen narrower than the
/// skin was made for. `width` is as drawn.
float middle_of_stage(Vec2 screen, float hud_unit, const SkinFolder& skin, float width) {
    constexpr float usual_start = 136;
    const float wanted =
        (skin.section.number("columnstart", usual_start) + skin.width / 2) * screen.y / skin_screen_height;
    const float rightmost = std::max(screen.x - hud_corner_width * hud_unit - width / 2, screen.x / 2);
    return std::max(std::min(wanted, rightmost), width / 2);
}

bool has_callouts_in_lanes(const Look& look) {
    return look.callouts_in_lanes || !look.skin.empty();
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
        const double line = look.skin.empty() ? 1 - own_inset(size, hud_scale(size, look)) / size.y
                                              : usual_hit_position / skin_screen_height;
        const double units_per_screen = speed.constant
                                            ? 60 / height_of_a_beat
                                            : chart().scroll.units_per_second * seconds_to_the_line / line;
        return {.reach = travel / size.y * units_per_screen / speed.value * look.rate,
                .by_time = speed.constant,
                .behind = lanes.behind(),
                .grain = closest_notes * std::max(lanes.track(0).pitch, size.y / 16) / travel};
    }

    HudLayout hud_layout(Vec2 size, const Look& look) const override {
        const float scale = hud_scale(size, look);
        return has_callouts_in_lanes(look) ? layout_in_lanes(size, scale, layout(size, look), skin_of(look))
                                           : layout_clear_of_notes(size, scale, layout(size, look));
    }

    void draw_scenery(Canvas& canvas, const Frame& frame) override {
        draw_backdrop(canvas, frame, still_scenery_);
    }

    std::optional<std::uint64_t> keep_ground_with_picture(const Frame& frame) override {
        follow_skin(frame.look);
        // Events may shake or zoom the lanes apart from the picture.
        ground_is_kept_ = pictures_ != nullptr && chart().events.empty();
        if (!ground_is_kept_) {
            return std::nullopt;
        }
        const columns::Track player = layout(frame.size, frame.look).track(0);
        std::uint64_t key = std::hash<std::string>()(frame.look.skin);
        for (const float measure : {player.origin.x, player.travel, player.pitch, frame.look.underlay}) {
            key = key * 0x100'0000'01B3 + std::bit_cast<std::uint32_t>(measure);
        }
        return key;
    }

    void draw_still_ground(Canvas& canvas, const Frame& frame) override {
        if (pictures_ != nullptr && !frame.look.key_colour) {
            pictures_->draw_still_ground(canvas, frame, layout(frame.size, frame.look));
        }
    }

    void draw_ground(Canvas& canvas, const Frame& frame, const VisibleNotes& notes) override {
        follow_skin(frame.look);
        if (!std::exchange(ground_is_kept_, false)) {
            draw_still_ground(canvas, frame);
        }
        ColumnPlayfield::draw_ground(canvas, frame, notes);
    }

    void draw_hud(HudFrame& hud) override {
        // A wider one is no rim but scenery, which the HUD may stand on.
        constexpr float widest_rim = 20;
        const Vec2 size = hud.frame.size;
        const columns::Layout lanes = layout(size, hud.frame.look);
        const float rim = pictures_ != nullptr ? std::min(pictures_->rim(), widest_rim) : 0;
        draw_mania_hud(hud, lanes, std::max(rim * size.y / skin_screen_height, 0.1F * lanes.track(0).pitch),
                       pictures_ != nullptr ? &pictures_->hud() : nullptr);
    }

    void draw_judgement(const HudFrame& hud, Vec2 centre) override {
        const play::Judgement* latest = latest_worded(hud.frame.play);
        if (latest == nullptr) {
            return;
        }
        const auto draw_at = [&](Vec2 place) {
            if (pictures_ == nullptr || !pictures_->hud().draw_judgement(hud, *latest, place)) {
                draw_judgement_word(hud, place);
            }
        };
        if (worn_ == nullptr || worn_->stages.size() < 2) {
            draw_at(centre);
            return;
        }
        const columns::Track player = layout(hud.frame.size, hud.frame.look).track(0);
        const float hit = (player.spot(latest->lane, 0).centre.x - player.origin.x) / player.pitch;
        for (const auto& [middle, width] : worn_->stages) {
            if (std::abs(hit - middle) <= width / 2 || worn_->section.number("separatescore", 1) == 0) {
                draw_at(centre + Vec2(middle * player.pitch / hud.scale, 0));
            }
        }
    }

    void draw_combo(const HudFrame& hud, Vec2 centre) override {
        if (!has_callouts_in_lanes(hud.frame.look)) {
            draw_combo_count(hud, centre);
        } else if (pictures_ == nullptr || !pictures_->hud().draw_combo(hud, centre)) {
            draw_bare_combo(hud, centre);
        }
    }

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
            .inset = skin != nullptr ? size.y * (1 - skin->hit_position / skin_screen_height)
                                     : own_inset(size, hud_scale(size, look)),
            .falling = look.downscroll && (skin == nullptr || skin->section.number("upsidedown", 0) == 0)};
        if (skin != nullptr && !skin->columns.empty()) {
            measures.pitch =
                skin->pitch * std::min(size.y / skin_screen_height * look.note_size, room / skin->width);
            measures.columns = skin->columns;
        }
        // A skin's note lies wholly behind its spot.
        measures.overhang = measures.pitch * (skin != nullptr ? 1.25F : 0.5F);
        columns::Layout lanes(chart().lanes, size, measures);
        if (skin != nullptr && !skin->columns.empty() && !has_opponent && !look.middle_scroll) {
            columns::Track& player = lanes.tracks().front();
            player.origin.x = middle_of_stage(size, hud_scale(size, look), *skin, player.width());
        }
        return lanes;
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
    /// In this frame.
    bool ground_is_kept_ = false;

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
