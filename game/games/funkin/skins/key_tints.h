#pragma once

#include "game/games/funkin/skins/key_sprites.h"

#include <cstddef>
#include <span>

/// A sheet that has one colour for all its lanes is meant to be tinted. These give such sprites the colours
/// of their lanes, and leave others alone.
namespace tutti::games::funkin {

inline constexpr std::size_t classic_keys = 4;

void tint_notes(std::span<KeySprites> keys, const Keys& faces, ModArt& art);
void tint_splashes(std::span<KeySprites> keys, const Keys& faces, ModArt& art);

} // namespace tutti::games::funkin
