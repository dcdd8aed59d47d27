#pragma once

#include <SDL.h>

namespace tutti::engine {

/// Keeps one of SDL's subsystems running, if it would start.
class Subsystem {
public:
    explicit Subsystem(Uint32 flags) : flags_(flags), started_(SDL_InitSubSystem(flags) == 0) {}
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;
    ~Subsystem() {
        if (started_) {
            SDL_QuitSubSystem(flags_);
        }
    }

    bool started() const { return started_; }

private:
    Uint32 flags_;
    bool started_;
};

} // namespace tutti::engine
