#include "engine/platform/hang_up.h"

#include <csignal>

namespace tutti::engine {

void quit_on_hang_up() {
    if (std::signal(SIGHUP, [](int) { std::raise(SIGTERM); }) == SIG_IGN) {
        std::signal(SIGHUP, SIG_IGN);
    }
}

} // namespace tutti::engine
