#include "engine/platform/terminal.h"

#include <unistd.h>

namespace tutti::engine {

struct StandardStreams::State {};

StandardStreams::StandardStreams() = default;

StandardStreams::~StandardStreams() = default;

bool errors_go_to_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

} // namespace tutti::engine
