#pragma once

#include <string>

namespace tutti::engine {

/// Waits until it is closed. It needs no OpenGL, and does nothing where there is no display.
void show_error_box(const std::string& title, const std::string& message);

} // namespace tutti::engine
