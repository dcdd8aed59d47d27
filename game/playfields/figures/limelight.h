#pragma once

#include "game/playfields/look.h"

#include <cmath>

namespace tutti::playfields {

/// The `Canvas::light` of those who perform on Tutti's own stages. They dim with the stage, but stand out
/// from it.
inline float limelight(const Look& look) {
    return std::sqrt(background_light(look));
}

} // namespace tutti::playfields
