#include "engine/platform/terminal.h"

#include "engine/platform/subsystem.h"

#include <SDL.h>
#include <unistd.h>

namespace tutti::engine {

bool errors_go_to_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

InterruptWatch::InterruptWatch() : events_(std::make_unique<Subsystem>(SDL_INIT_EVENTS)) {}

InterruptWatch::~InterruptWatch() = default;

bool InterruptWatch::interrupted() const {
    return SDL_QuitRequested();
}

} // namespace tutti::engine
