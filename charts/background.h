#pragma once

#include "charts/song_time.h"

#include <array>
#include <cstdint>
#include <filesystem>

namespace tutti::charts {

/// From `time` on, a layer shows this image or video.
struct BackgroundChange {
    enum class Layer : std::uint8_t { back, second, front };
    enum class Placement : std::uint8_t {
        cover,
        /// What does not fit is cropped from the right.
        cover_from_left,
        centred,
        upper_left,
        /// In each quarter of the screen. A second file takes two of them, crosswise.
        checkerboard,
        /// In each quarter, mirrored about the middle of the screen.
        kaleidoscope,
    };
    /// How a file meets what is behind it. A flash fades out in its first second.
    struct Blend {
        bool additive = false;
        bool flash = false;
    };
    /// `rewind` loops too, but starts again even if the same video is already showing.
    enum class Motion : std::uint8_t { loop, once, rewind, paused };
    /// How the picture before this one leaves.
    enum class Transition : std::uint8_t {
        cut,
        cross_fade,
        slide_left,
        slide_right,
        slide_up,
        slide_down,
        wipe_left,
        wipe_right,
        wipe_up,
        wipe_down,
        wipe_inward_horizontal,
        wipe_inward_vertical,
    };
    /// Red, green, blue and alpha from 0 to 1.
    using Tint = std::array<float, 4>;

    SongTime time{};
    Layer layer = Layer::back;
    /// Empty shows the song's own background on the back layer, and nothing on the others.
    std::filesystem::path file;
    Tint tint{1, 1, 1, 1};
    /// Drawn over `file`.
    std::filesystem::path second_file;
    Tint second_tint{1, 1, 1, 1};
    double rate = 1;
    Placement placement = Placement::cover;
    Motion motion = Motion::loop;
    Blend blend;
    Blend second_blend;
    Transition transition = Transition::cut;
    SongTime transition_length{};
};

} // namespace tutti::charts
