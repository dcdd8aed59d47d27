#pragma once

#include "game/games/funkin/skins/key_art.h"
#include "game/playfields/columns/note_skin.h"

namespace tutti::games::funkin {

/// The player's strumline is in the middle of the screen.
inline bool is_centred(const columns::Layout& layout, const Look& look) {
    return layout.tracks().size() == 1 || look.middle_scroll;
}

/// Strumlines with every note type, sustains and splashes. `keys` and `art` must outlive it.
std::unique_ptr<columns::NoteSkin> make_skin(const Keys& keys, const KeyArt& art);

} // namespace tutti::games::funkin
