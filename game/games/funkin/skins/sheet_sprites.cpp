#include "game/games/funkin/skins/sheet_sprites.h"

#include "engine/base/text.h"

#include <fmt/format.h>

#include <string>

namespace tutti::games::funkin {
namespace {

KeySprite first_named(const Sheet& sheet, std::initializer_list<std::string> prefixes) {
    for (const std::string& prefix : prefixes) {
        if (const Clip clip = sheet.clip(prefix); !clip.empty()) {
            return sprite_of(clip, smooth_scale);
        }
    }
    return {};
}

} // namespace

KeySprite sprite_of(const Clip& clip, float scale) {
    KeySprite sprite{.frames_per_second = static_cast<float>(clip.frames_per_second()), .scale = scale};
    for (const auto& [texture, frame] : clip.stills()) {
        if (sprite.empty() || texture == sprite.texture) {
            sprite.texture = texture;
            sprite.frames.push_back(*frame);
        }
    }
    return sprite;
}

KeySprite cells_of(const Sheet& sheet, Vec2 grid, std::size_t column, std::initializer_list<float> rows,
                   float scale) {
    const Vec2 size = sheet.first_size() / grid;
    KeySprite sprite{.texture = sheet.pages().front().texture, .frames_per_second = 12, .scale = scale};
    for (const float row : rows) {
        sprite.frames.push_back(
            {.source = {size.x * static_cast<float>(column), size.y * row, size.x, size.y}, .size = size});
    }
    return sprite;
}

KeySprites named_sprites(const Sheet& sheet, const NoteColour& colour) {
    const auto after = [](auto start, std::string_view end) { return fmt::format("{}{}", start, end); };
    const auto lit = [&](std::string_view state) {
        return first_named(
            sheet, {after(colour.name, state), after(colour.letter, state), after(colour.way, state)});
    };
    return {.head = first_named(
                sheet, {after(colour.name, "0"), after(colour.letter, "0"), after(colour.name, " alone")}),
            .hold = first_named(sheet, {after(colour.name, " hold piece"), after(colour.letter, " hold"),
                                        after(colour.name, " hold0")}),
            // The original skin misspells its purple, and so do its descendants.
            .hold_end =
                first_named(sheet, {after(colour.name, " hold end"), after(colour.letter, " tail"),
                                    after(colour.name, " tail"),
                                    after(colour.letter == 'A' ? "pruple" : colour.name, " end hold")}),
            .receptor = {first_named(sheet, {after("arrow", to_upper(colour.way))}), lit(" press"),
                         lit(" confirm")}};
}

} // namespace tutti::games::funkin
