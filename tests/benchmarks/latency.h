#pragma once

namespace tutti::benchmark {

/// Of twenty key presses.
struct Latency {
    double median_ms = 0;
    double most_ms = 0;
};

struct SoundLatency {
    Latency delay;
    double underruns = 0;
};

/// From a key press at the X server to its hit sound in a recording of a PulseAudio sink.
SoundLatency key_to_sound(int buffer_frames);

/// From a key press to the first pixel that it changes on the X server's screen.
Latency key_to_pixel(int frames_a_second);

} // namespace tutti::benchmark
