// SDL_mixer's functions, for a program that is not linked with it: see tutti_load_late in
// cmake/Targets.cmake.

#pragma once

#include "engine/base/late_library.h"

#include <SDL_mixer.h>

#define TUTTI_FROM_MIXER(name) TUTTI_LOAD_LATE("libSDL2_mixer-2.0.so.0", name)

namespace tutti::engine {

// NOLINTBEGIN(readability-identifier-naming): the names are the library's.
TUTTI_FROM_MIXER(Mix_CloseAudio);
TUTTI_FROM_MIXER(Mix_HookMusic);
TUTTI_FROM_MIXER(Mix_OpenAudioDevice);
TUTTI_FROM_MIXER(Mix_QuerySpec);
// NOLINTEND(readability-identifier-naming)

} // namespace tutti::engine
