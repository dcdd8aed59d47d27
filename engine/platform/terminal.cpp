#include "engine/platform/terminal.h"

#include "engine/platform/subsystem.h"

#include <SDL.h>

namespace tutti::engine {

InterruptWatch::InterruptWatch() : events_(std::make_unique<Subsystem>(SDL_INIT_EVENTS)) {}

InterruptWatch::~InterruptWatch() = default;

bool InterruptWatch::interrupted() const {
    return SDL_QuitRequested();
}

} // namespace tutti::engine
