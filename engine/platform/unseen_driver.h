#pragma once

#include <SDL.h>

#include <string_view>

namespace tutti::engine {

/// By `SDL_VIDEODRIVER`.
inline bool offscreen_is_asked_for() {
    const char* asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    return asked != nullptr && std::string_view(asked) == "offscreen";
}

/// SDL's name for the video driver that gives OpenGL with nothing on the screen.
const char* unseen_video_driver();

} // namespace tutti::engine
