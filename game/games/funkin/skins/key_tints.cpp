#include "game/games/funkin/skins/key_tints.h"

#include "engine/graphics/image.h"
#include "game/games/funkin/skins/mod_art.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace tutti::games::funkin {
namespace {

/// What a tinted sheet's red and blue become, by `Way`.
constexpr std::array<engine::Palette, classic_keys> way_palettes{
    {{.red = Colour::hex(0xC24B99), .blue = Colour::hex(0x3C1F56)},
     {.red = Colour::hex(0x00FFFF), .blue = Colour::hex(0x1542B7)},
     {.red = Colour::hex(0x12FA05), .blue = Colour::hex(0x0A4447)},
     {.red = Colour::hex(0xF9393F), .blue = Colour::hex(0x651038)}}};

/// Of what is opaque in an area.
Colour mean_colour(const engine::Image& image, const Rect& area) {
    constexpr int samples = 24;
    const Rect inside = area.intersection(Rect::between({}, image.size.vec() - 1.0F));
    Colour sum;
    for (int sample = 0; sample < samples * samples && !inside.empty(); ++sample) {
        const Vec2 share =
            (engine::PixelSize{sample % samples, sample / samples}.vec() + 0.5F) / float{samples};
        const Vec2 point = inside.at(share.x, share.y);
        const Colour pixel = image.at(static_cast<int>(point.x), static_cast<int>(point.y));
        sum = {sum.r + pixel.r * pixel.a, sum.g + pixel.g * pixel.a, sum.b + pixel.b * pixel.a,
               sum.a + pixel.a};
    }
    return sum.a > 0 ? Colour{sum.r / sum.a, sum.g / sum.a, sum.b / sum.a, 1} : sum;
}

template <typename Choose>
bool are_masks(std::span<KeySprites> keys, ModArt& art, Choose sprite_in) {
    constexpr float tolerance = 0.12F;
    engine::Image image;
    std::vector<Colour> colours;
    for (KeySprites& key : keys) {
        if (const KeySprite* sprite = sprite_in(key); sprite != nullptr && !sprite->empty()) {
            if (colours.empty()) {
                image = art.pixels_of(*sprite->texture);
            }
            colours.push_back(mean_colour(image, sprite->frames.front().source));
        }
    }
    return colours.size() > 1 && std::ranges::all_of(colours, [&](Colour colour) {
               return std::hypot(colour.r - colours[0].r, colour.g - colours[0].g, colour.b - colours[0].b) <
                      tolerance;
           });
}

engine::Palette palette_of(const Keys& faces, std::size_t lane, std::size_t lanes) {
    const KeyFace& face = faces.at(static_cast<float>(lane));
    return lanes <= classic_keys ? way_palettes.at(static_cast<std::size_t>(face.way))
                                 : engine::Palette{.red = face.colour, .blue = face.colour.darker(0.65F)};
}

} // namespace

void tint_notes(std::span<KeySprites> keys, const Keys& faces, ModArt& art) {
    if (!are_masks(keys, art, [](KeySprites& key) { return &key.head; })) {
        return;
    }
    for (std::size_t lane = 0; lane < keys.size(); ++lane) {
        KeySprites& key = keys[lane];
        // A resting receptor keeps its grey.
        for (KeySprite* sprite : {&key.head, &key.hold, &key.hold_end, &key.receptor[1], &key.receptor[2]}) {
            sprite->palette = palette_of(faces, lane, keys.size());
        }
    }
}

void tint_splashes(std::span<KeySprites> keys, const Keys& faces, ModArt& art) {
    if (!are_masks(keys, art,
                   [](KeySprites& key) { return key.splashes.empty() ? nullptr : &key.splashes.front(); })) {
        return;
    }
    for (std::size_t lane = 0; lane < keys.size(); ++lane) {
        for (KeySprite& splash : keys[lane].splashes) {
            splash.palette = palette_of(faces, lane, keys.size());
        }
    }
}

} // namespace tutti::games::funkin
