#pragma once

#include "engine/graphics/colour.h"

namespace tutti::engine {

struct Image;

/// OBS's Chroma Key filter, as it comes, takes away some of any colour that is nearer to its key than this.
inline constexpr float keyer_reach = 0.48F;

/// As a keyer measures it: in the Cb and Cr of BT.709, whatever the brightness.
float chroma_distance(Colour one, Colour other);

/// `colour`, made just pale enough to survive a keyer. The key itself stays as it is, and so does everything
/// if the key is so dull that even grey is within reach.
Colour clear_of_key(Colour colour, Colour key);
/// The same for every pixel, those of the key's own colour too.
void keep_clear_of(Image& image, Colour key);

} // namespace tutti::engine
