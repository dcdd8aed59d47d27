// A mod's own notes, with Tutti's in place of any that it lacks.

#include "engine/graphics/canvas.h"
#include "engine/graphics/keying.h"
#include "game/games/funkin/skins/key_art.h"
#include "game/games/funkin/skins/key_sprites.h"
#include "game/games/funkin/skins/mod_art.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>

namespace tutti::games::funkin {
namespace {

using engine::AtlasFrame;

engine::ImageStyle style_of(const KeySprite& sprite, const Piece& piece) {
    engine::ImageStyle style{.tint = engine::white.darker(piece.shade).faded(piece.keyed ? 1 : sprite.alpha),
                             .palette = sprite.palette};
    if (style.palette && piece.key_colour) {
        style.palette->red = engine::clear_of_key(style.palette->red, *piece.key_colour);
        style.palette->blue = engine::clear_of_key(style.palette->blue, *piece.key_colour);
    }
    return style;
}

void draw_centred(Canvas& canvas, const KeySprite& sprite, const Piece& piece, float age = 0) {
    const float shown =
        std::min(age * sprite.frames_per_second, static_cast<float>(sprite.frames.size() - 1));
    const AtlasFrame& frame = sprite.frames[static_cast<std::size_t>(shown)];
    canvas.sprite(*sprite.texture, frame,
                  Rect::around(piece.spot.centre, frame.size * sprite.scale * piece.spot.size),
                  style_of(sprite, piece));
}

class AtlasKeys final : public KeyArt {
public:
    AtlasKeys(ModSkin skin, ModArt& art)
        : keys_(std::move(skin.keys)), art_(art), others_(make_drawn_keys(skin.is_pixel)) {
        for (const KeySprites& key : keys_) {
            for (const KeySprite* sprite :
                 {&key.head, &key.hold, &key.receptor.back(), key.splashes.data()}) {
                if (sprite != nullptr && !sprite->empty() && !sprite->palette) {
                    own_coloured_.insert(sprite->texture);
                }
            }
        }
    }

    void add_type(const std::string& type, ModSkin skin) {
        auto keys = std::make_unique<AtlasKeys>(std::move(skin), art_);
        own_coloured_.merge(keys->own_coloured_);
        types_.emplace(type, std::move(keys));
    }

    const KeyArt* of_type(std::string_view type) const override {
        const auto found = types_.find(type);
        return found == types_.end() ? nullptr : found->second.get();
    }

    void keep_clear_of(std::optional<Colour> key_colour) const override {
        for (const engine::Texture* texture : own_coloured_) {
            art_.keep_clear_of(*texture, key_colour);
        }
    }

    void draw_receptor(Canvas& canvas, const Piece& piece, ReceptorState state, float age) const override {
        const KeySprite& sprite = key_of(piece).receptor.at(static_cast<std::size_t>(state));
        sprite.empty() ? others_->draw_receptor(canvas, piece, state, age)
                       : draw_centred(canvas, sprite, piece, age);
    }

    void draw_head(Canvas& canvas, const Piece& piece) const override {
        const KeySprite& sprite = key_of(piece).head;
        sprite.empty() ? others_->draw_head(canvas, piece) : draw_centred(canvas, sprite, piece);
    }

    void draw_sustain(Canvas& canvas, const Piece& piece, std::span<const Vec2> points) const override {
        const KeySprites& key = key_of(piece);
        if (key.hold.empty() || key.hold_end.empty() || points.front().x != points.back().x ||
            points.size() > 2) {
            others_->draw_sustain(canvas, piece, points);
            return;
        }
        const float run = points.back().y - points.front().y;
        const auto placed =
            canvas.transform({.translate = points.front(), .stretch = {1, run < 0 ? -1.0F : 1.0F}});
        const AtlasFrame& end = key.hold_end.frames.front();
        const Vec2 cap = end.size * key.hold_end.scale * piece.spot.size;
        const float body = std::max(std::abs(run) - cap.y, 0.0F);

        // Stretching the piece's first and last rows would smear in their neighbours on the sheet.
        const AtlasFrame& whole = key.hold.frames.front();
        AtlasFrame middle{
            .source = whole.source, .size = whole.size, .offset = whole.offset, .rotated = whole.rotated};
        if (!middle.rotated && middle.source.height > 2) {
            middle.source = middle.source.inset(0, 1);
            middle.size.y = middle.source.height;
            middle.offset.y = 0;
        }
        const float width = middle.size.x * key.hold.scale * piece.spot.size;
        canvas.sprite(*key.hold.texture, middle, {-width / 2, 0, width, body + 1}, style_of(key.hold, piece));
        canvas.sprite(*key.hold_end.texture, end, {-cap.x / 2, body, cap.x, std::abs(run) - body},
                      style_of(key.hold_end, piece));
    }

    bool draw_splash(Canvas& canvas, const Piece& piece, float age, std::uint64_t seed) const override {
        const std::vector<KeySprite>& splashes = key_of(piece).splashes;
        if (splashes.empty()) {
            return false;
        }
        const KeySprite& splash = splashes[seed % splashes.size()];
        if (age * splash.frames_per_second < static_cast<float>(splash.frames.size())) {
            draw_centred(canvas, splash, piece, age);
        }
        return true;
    }

    float block(float note_size) const override { return others_->block(note_size); }

private:
    const KeySprites& key_of(const Piece& piece) const { return keys_.at(piece.key.lane); }

    std::vector<KeySprites> keys_;
    ModArt& art_;
    std::unique_ptr<KeyArt> others_;
    std::map<std::string, std::unique_ptr<KeyArt>, std::less<>> types_;
    /// The pictures that are not tinted.
    std::set<const engine::Texture*> own_coloured_;
};

} // namespace

std::unique_ptr<KeyArt> make_key_art(const charts::Chart& chart, ModArt& art) {
    auto keys = std::make_unique<AtlasKeys>(load_mod_skin(chart, art), art);
    for (auto& [type, skin] : load_type_skins(chart, art)) {
        keys->add_type(type, std::move(skin));
    }
    return keys;
}

} // namespace tutti::games::funkin
