#pragma once

#include "engine/base/task_queue.h"
#include "engine/graphics/layer.h"
#include "game/games/game.h"
#include "game/ui/drawing.h"

namespace tutti::app {

/// A game's demo that plays itself in miniature, without sound, to show what a setting does. It belongs in a
/// `MenuScreen`.
class PlayfieldPreview {
public:
    PlayfieldPreview();
    ~PlayfieldPreview();

    /// The demo loads in the background.
    void show(const games::Game& game, playfields::Look look);
    /// Draws it as the whole screen would have it, scaled to the width of `area`.
    void draw(Canvas& canvas, const Rect& area, HostTime now);

private:
    struct Demo;

    const games::Game* game_ = nullptr;
    playfields::Look look_;
    std::unique_ptr<Demo> demo_;
    HostTime drawn_at_{};
    engine::Layer picture_;
    std::uint64_t frame_ = 0;
    Task<std::unique_ptr<Demo>> loading_;
    TaskQueue tasks_;
};

} // namespace tutti::app
