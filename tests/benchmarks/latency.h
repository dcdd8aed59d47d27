#pragma once

namespace tutti::benchmark {

/// From a key press at the X server to its hit sound in a recording of a PulseAudio sink, and to the first
/// pixel that it changes on the screen.
void print_latency_rows();

} // namespace tutti::benchmark
