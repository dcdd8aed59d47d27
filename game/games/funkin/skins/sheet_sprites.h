#pragma once

#include "game/games/funkin/skins/key_sprites.h"
#include "game/games/funkin/skins/sheet.h"

#include <array>
#include <cstddef>
#include <initializer_list>
#include <string_view>

/// How the engines name and lay out the pictures of a note skin in a sheet.
namespace tutti::games::funkin {

/// The engines' keys are 112 pixels apart. They draw a skin at 0.7 of its size, and pixel art at 6.
inline constexpr float engine_pitch = 112;
inline constexpr float smooth_scale = 0.7F / engine_pitch;
inline constexpr float pixel_scale = 6 / engine_pitch;

/// One of the nine kinds of note that a sheet may have. Forks with more keys name them by letter too.
struct NoteColour {
    std::string_view name;
    char letter;
    std::string_view way;
};
inline constexpr std::array<NoteColour, 9> note_colours{{{"purple", 'A', "left"},
                                                         {"blue", 'B', "down"},
                                                         {"green", 'C', "up"},
                                                         {"red", 'D', "right"},
                                                         {"white", 'E', "space"},
                                                         {"yellow", 'F', "left"},
                                                         {"violet", 'G', "down"},
                                                         {"black", 'H', "up"},
                                                         {"dark", 'I', "right"}}};
/// Indices into those, by the number of keys.
inline constexpr std::array<std::string_view, 10> colour_rows{
    "", "4", "03", "043", "0123", "01423", "023518", "0234518", "01235678", "012345678"};

KeySprite sprite_of(const Clip& clip, float scale);
/// Cells of one column of a picture that is a grid.
KeySprite cells_of(const Sheet& sheet, Vec2 grid, std::size_t column, std::initializer_list<float> rows,
                   float scale);
KeySprites named_sprites(const Sheet& sheet, const NoteColour& colour);

} // namespace tutti::games::funkin
