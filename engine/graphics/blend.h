#pragma once

#include <cstdint>

namespace tutti::engine {

/// How what is drawn meets what is already there.
enum class Blend : std::uint8_t {
    over,
    /// Only darkens: white leaves the picture as it was.
    multiply,
    /// Only lightens: black leaves the picture as it was.
    screen,
};

} // namespace tutti::engine
