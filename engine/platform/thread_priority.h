#pragma once

namespace tutti::engine {

/// Lets every other thread go before the calling one and the software renderer's own, which otherwise
/// delay input by several milliseconds on a small machine. Call it from the drawing thread when
/// Window::software_rendered. It cannot be undone, and on a busy machine, where such threads would never
/// run, it does nothing. Returns whether it acted.
bool yield_drawing_to_input();

} // namespace tutti::engine
