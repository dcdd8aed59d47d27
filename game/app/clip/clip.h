#pragma once

#include "engine/graphics/geometry.h"
#include "game/profile/settings/settings.h"
#include "game/stage/play_setup.h"

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <stop_token>

namespace tutti::app {

/// A part of a play, to be made into a video.
struct Clip {
    stage::PlaySetup setup;
    std::shared_ptr<const play::Replay> replay;
    /// How it looks and sounds.
    profile::Settings settings;
    SongTime chart_offset{};

    /// In song time.
    std::chrono::seconds from{};
    std::chrono::seconds to{};
    engine::PixelSize size{1280, 720};
    int fps = 60;
};

/// Whether there is a `tutti` to start, which a browser lacks.
bool can_render_clips();

/// Has `tutti render` write the clip into `folder`, under a name that nothing has, and returns the file. In a
/// process of its own it has its own OpenGL context and a low priority, and so takes nothing from a play.
/// `progress` hears the percent done, on another thread. If it fails or is stopped it leaves nothing, and
/// throws with the reason.
std::filesystem::path render_clip(const Clip& clip, const std::filesystem::path& folder,
                                  const std::function<void(int)>& progress, const std::stop_token& stop);

/// `Night Circuit - Hard 0m42s`, as any system takes it for a file's name.
std::string name_of_clip(const Clip& clip);

} // namespace tutti::app
