// Tutti's own notes: bold shapes with a dark and a light outline, smooth or in blocks.

#include "engine/graphics/canvas.h"
#include "game/games/funkin/skins/key_art.h"
#include "game/playfields/effects/motion.h"
#include "game/playfields/figures/stamps.h"
#include "game/ui/theme.h"

#include <utility>

namespace tutti::games::funkin {
namespace {

class DrawnKeys final : public KeyArt {
public:
    DrawnKeys(bool pixel, columns::Pointer pointer) : pixel_(pixel), pointer_(pointer) {}

    void draw_receptor(Canvas& canvas, const Piece& piece, ReceptorState state, float age) const override {
        constexpr Colour steel = Colour::hex(0x8D97C4);
        constexpr float settle_seconds = 0.14F;
        const float kick = 1 - ease_out(share_of(age, settle_seconds));
        const Colour colour = piece.key.colour;
        switch (state) {
        case ReceptorState::resting:
            stamp_key(canvas, piece, 0.96F, face(piece, steel.darker(0.4F), steel.darker(0.55F), steel));
            break;
        case ReceptorState::pressed:
            draw_key(canvas, piece, 0.88F - 0.04F * kick,
                     face(piece, colour.darker(0.4F), colour.darker(0.6F), mix(colour, steel, 0.4F)));
            break;
        case ReceptorState::confirming:
            if (!piece.keyed) {
                canvas.glow(piece.spot.centre, piece.spot.size * (0.85F + 0.15F * kick), colour, 0.8F);
            }
            draw_key(canvas, piece, 1.02F + 0.14F * kick,
                     face(piece, colour.lighter(0.45F + 0.35F * kick), colour.lighter(0.1F + 0.3F * kick),
                          engine::white));
            break;
        }
    }

    void draw_head(Canvas& canvas, const Piece& piece) const override {
        const Colour colour = piece.key.colour.darker(piece.shade);
        Paint paint =
            face(piece, colour.lighter(0.12F), colour.darker(0.12F), engine::white.darker(piece.shade));
        if (!piece.keyed && !piece.crowded && !pixel_) {
            // A shadow lifts it off the singers behind it.
            paint.glow = {theme::night.faded(0.75F), piece.spot.size * 0.12F};
        }
        piece.shade > 0 ? draw_key(canvas, piece, 1, paint) : stamp_key(canvas, piece, 1, paint);
    }

    void draw_sustain(Canvas& canvas, const Piece& piece, std::span<const Vec2> points) const override {
        const float width = piece.spot.size * 0.38F;
        const float rim = stroke(piece.spot.size);
        const Colour colour = piece.key.colour.darker(piece.shade);
        const auto trace = [&](float thickness, Paint paint) {
            paint.pixelate = block(piece.spot.size);
            for (std::size_t index = 1; index < points.size(); ++index) {
                canvas.line(points[index - 1], points[index], thickness, paint);
            }
        };
        trace(width, {.fill = colour, .outline = {theme::night, rim}});
        if (points.size() > 2) {
            // This hides the outlines inside the joints.
            trace(width - 2 * rim, {.fill = colour});
        }
        trace(2 * rim, {.fill = piece.key.colour.lighter(0.6F).darker(piece.shade)});
    }

    float block(float note_size) const override {
        constexpr float blocks_across = 19;
        return pixel_ ? std::max(std::round(note_size / blocks_across), 2.0F) : 0;
    }

private:
    float stroke(float note_size) const { return pixel_ ? block(note_size) : note_size * 0.045F; }

    Paint face(const Piece& piece, Colour tip, Colour tail, Colour rim) const {
        const float width = stroke(piece.spot.size);
        return {.fill = tip,
                .fill_to = pixel_ ? tip : tail,
                .outline = {theme::night, width},
                .inner_outline = {rim, width},
                .rotation = piece.key.rotation,
                .pixelate = block(piece.spot.size)};
    }

    void draw_key(Canvas& canvas, const Piece& piece, float zoom, const Paint& paint) const {
        const Spot spot{piece.spot.centre, piece.spot.size * zoom};
        if (pointer_ == columns::Pointer::arrow || piece.key.shape != Shape::arrow) {
            canvas.shape(piece.key.shape, Rect::around(spot.centre, Vec2(spot.size)), paint);
            return;
        }
        columns::draw_pointer(canvas, pointer_, spot, paint);
        columns::draw_pointer_mark(canvas, pointer_, spot,
                                   {.fill = paint.inner_outline.colour, .rotation = paint.rotation});
    }

    /// For a key that is not changing its size or its colours.
    void stamp_key(Canvas& canvas, Piece piece, float zoom, const Paint& paint) const {
        if (pixel_) {
            // Its blocks would blur when the interface bops.
            draw_key(canvas, piece, zoom, paint);
            return;
        }
        const auto placed = canvas.transform({.translate = std::exchange(piece.spot.centre, {})});
        const Vec2 turn = engine::direction(paint.rotation);
        const float side = piece.spot.size * zoom * (std::abs(turn.x) + std::abs(turn.y));
        const Rect bounds = Rect::around({}, Vec2(side)).inset(-paint.glow.width - 2);
        const Colour fill = paint.fill;
        stamps_.show(canvas, bounds,
                     {static_cast<float>(piece.key.shape), paint.rotation, piece.spot.size, zoom, fill.r,
                      fill.g, fill.b, paint.glow.width, piece.keyed ? 1.0F : 0.0F},
                     [&] { draw_key(canvas, piece, zoom, paint); });
    }

    bool pixel_;
    columns::Pointer pointer_;
    mutable Stamps stamps_;
};

} // namespace

std::unique_ptr<KeyArt> make_drawn_keys(bool pixel, columns::Pointer pointer) {
    return std::make_unique<DrawnKeys>(pixel, pointer);
}

} // namespace tutti::games::funkin
