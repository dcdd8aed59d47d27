#pragma once

#include "game/games/funkin/skins/key_art.h"

namespace tutti::games::funkin {

/// The head of a note of any kind and type. Each differs from a plain one in shape as well as colour.
/// `direction` is a flick's, as the player sees it.
void draw_typed_head(Canvas& canvas, const KeyArt& art, const Piece& piece, const VisibleNote& note,
                     std::string_view type, charts::Direction direction, double beat);

/// The chevrons that ask for a flick.
void draw_flick_mark(Canvas& canvas, const KeyArt& art, const Piece& piece, charts::Direction direction);

/// A small diamond: a judged point of a slide, or a stud on a roll.
void draw_knot(Canvas& canvas, const KeyArt& art, const Piece& piece);

} // namespace tutti::games::funkin
