#pragma once

#include "engine/graphics/blend.h"
#include "engine/graphics/colour.h"
#include "engine/graphics/geometry.h"

#include <array>
#include <cstddef>

namespace tutti::engine::gl {

/// Each is the file of that name in shaders/. A triangle is a polygon with two edges to a side.
enum class Shader {
    flat,
    box,
    ellipse,
    polygon,
    triangle,
    heart,
    arc,
    glow,
    strip,
    image,
    palette,
    glyph,
    vignette,
    noise
};
inline constexpr std::size_t shader_count = static_cast<std::size_t>(Shader::noise) + 1;

/// How much of its shader a quad needs. Each can draw all that those before it can. A software renderer pays
/// for every instruction at every pixel, so there a shader is also built without the rest.
enum class Finish {
    /// One colour or gradient; of a picture, no tint.
    plain,
    outlined,
    glowing,
    full,
};
inline constexpr std::size_t finish_count = static_cast<std::size_t>(Finish::full) + 1;

/// Quads of one material can share a draw call.
struct Material {
    Shader shader = Shader::flat;
    unsigned texture = 0;
    Blend blend = Blend::over;
    Finish finish = Finish::full;

    bool operator==(const Material&) const = default;
};

struct Vertex {
    /// Pixels from the target's top left.
    Vec2 position{};
    /// What the fragment shader measures or samples at.
    Vec2 local{};
    Colour colour;
};

/// In order round the quad.
using Corners = std::array<Vertex, 4>;

/// What is constant over a quad; shaders/fragment.glsl tells the meanings.
struct Parameters {
    Colour outline;
    Colour inner_outline;
    Colour glow;
    std::array<float, 4> widths{};
    std::array<float, 12> form{};
};

/// Colours are premultiplied.
struct Quad {
    Corners corners;
    Parameters parameters;
};

/// A quad that is ready to draw.
struct Piece {
    Material material;
    Quad quad;
    /// Upright, in pixels.
    Rect bounds;
};

/// A corner, laid out as shaders/quad.vert reads it.
struct ShaderInput {
    Vertex corner;
    Parameters parameters;
};

} // namespace tutti::engine::gl
