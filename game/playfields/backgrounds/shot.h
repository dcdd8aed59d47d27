#pragma once

#include "game/playfields/backgrounds/picture_store.h"

namespace tutti::engine {
class Canvas;
}

namespace tutti::playfields::backgrounds {

/// A change with its pictures, as it can be drawn in this frame.
struct Shot {
    /// Null for no shot at all.
    const charts::BackgroundChange* change = nullptr;
    std::array<Picture, 2> pictures;
    /// Black shows around and through the pictures.
    bool backed = false;
    /// What is left of a file that flashes, from 1 to 0.
    float flash = 0;

    bool is_coming() const;
    void draw(engine::Canvas& canvas) const;
    /// What is left of it when a transition has run for `progress`, from 0 to 1.
    void draw_leaving(engine::Canvas& canvas, charts::BackgroundChange::Transition transition,
                      float progress) const;
};

} // namespace tutti::playfields::backgrounds
