#pragma once

#include "game/games/mania/skins/drawn_skin.h"
#include "game/games/mania/skins/skin_hud.h"
#include "game/games/mania/skins/skin_pictures.h"

#include <vector>

namespace tutti::games::mania {

/// A player's osu! skin, over Tutti's own look. Making one decodes its pictures, on the drawing thread.
class PictureSkin final : public DrawnSkin {
public:
    /// Both must outlive it.
    PictureSkin(const Keys& keys, const SkinFolder& skin);

    Style style() const override;
    void draw_ground(const columns::Field& field) override;
    void draw_hold(const columns::Field& field, const VisibleNote& hold,
                   std::span<const Vec2> points) override;
    void draw_node(const columns::Field& field, const VisibleNote& hold, const charts::Node& node,
                   const Spot& spot) override;
    void draw_head(const columns::Field& field, const VisibleNote& note) override;
    void draw_hits(const columns::Field& field) override;

    /// The columns and the sides of the stage, which go under `draw_ground`.
    void draw_still_ground(Canvas& canvas, const Frame& frame, const columns::Layout& lanes) const;
    const SkinHud& hud() const { return hud_; }
    /// How far its picture of the stage's right side reaches, in its own lengths.
    float rim() const {
        return right_ != nullptr ? right_->size.x * right_->frames.front().painted.right() : 0;
    }
    std::vector<std::string> problems() const { return pictures_.problems(); }

private:
    /// A sprite, or null, and whether it turns over when notes rise.
    struct Piece {
        const Sprite* sprite = nullptr;
        bool flips = true;
    };
    struct ColumnArt {
        Piece note, head, body, tail, key, key_down;
        bool stretches_body = false;
        Colour ground;
        Colour light;
    };

    ColumnArt art_for(std::size_t column);
    const ColumnArt& art_of(float lane) const { return columns_[keys().column_of(lane)]; }

    void draw_beam(const columns::Field& field, const columns::Receptor& receptor) const override;
    void draw_key(const columns::Field& field, const columns::Receptor& receptor) const override;
    void draw_hit_light(const columns::Field& field, const columns::Receptor& receptor,
                        float age) const override;
    void draw_hold_light(const columns::Field& field, const columns::Receptor& receptor,
                         float age) const override;

    void draw_column(Canvas& canvas, const Frame& frame, const columns::Track& track, float lane) const;
    void draw_stage(const columns::Field& field, const columns::Track& stage) const;
    void draw_light(const columns::Field& field, const columns::Receptor& receptor, const SpriteFrame& frame,
                    Vec2 size, std::string_view width_key, float opacity) const;
    /// Of a note, a head or a tail that is `width` pixels wide.
    float height_of(const Piece& piece, float lane, float width) const;
    void draw_piece(const columns::Field& field, const VisibleNote& note, const Piece& piece,
                    const Spot& spot, bool is_tail) const;

    const SkinFolder& skin_;
    SkinPictures pictures_;
    std::vector<ColumnArt> columns_;
    const Sprite* left_ = pictures_.find("stageleft", "mania-stage-left");
    const Sprite* right_ = pictures_.find("stageright", "mania-stage-right");
    const Sprite* bottom_ = pictures_.find("stagebottom", "mania-stage-bottom");
    const Sprite* hint_ = pictures_.find("stagehint", "mania-stage-hint");
    const Sprite* beam_ = pictures_.find("stagelight", "mania-stage-light");
    const Sprite* hit_light_ = pictures_.find("lightingn", "lightingn");
    const Sprite* hold_light_ = pictures_.find("lightingl", "lightingl");
    SkinHud hud_{skin_, pictures_};
};

} // namespace tutti::games::mania
