#pragma once

#include "engine/graphics/canvas.h"
#include "engine/platform/window.h"
#include "game/playfields/scene.h"
#include "game/stage/take.h"

namespace tutti::stage {

/// The frames of a play, drawn with no display.
class OfflinePicture {
public:
    /// `setup` is autoplay or a replay. The progress bar is full at `end`.
    OfflinePicture(const PlaySetup& setup, const playfields::Look& look, engine::PixelSize size,
                   SongTime end);

    /// Times must not go back.
    void draw(SongTime time, engine::Image& image);
    engine::Image frame_at(SongTime time);

    const playfields::Scene& scene() const { return scene_; }

private:
    engine::Window window_{{.headless = true}};
    engine::Canvas canvas_;
    engine::RenderTarget target_;
    playfields::Scene scene_;
    playfields::Look look_;
    Take take_;
    SongTime start_;
    SongTime end_;
    play::Snapshot snapshot_;
    bool has_drawn_ = false;
};

} // namespace tutti::stage
