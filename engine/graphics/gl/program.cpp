#include "engine/graphics/gl/program.h"

#include <epoxy/gl.h>
#include <fmt/format.h>

#include <stdexcept>
#include <string_view>

namespace tutti::engine::gl {
namespace {

struct ShaderFile {
    std::string_view name;
    const char* source;
};

constexpr ShaderFile shader_files[] = {
#include "shaders.inc"
};

/// In the order of Shader.
constexpr std::array<std::string_view, shader_count> fragment_files{
    "flat.frag",  "round.frag", "polygon.frag", "heart.frag", "arc.frag",      "glow.frag",
    "strip.frag", "image.frag", "palette.frag", "glyph.frag", "vignette.frag", "noise.frag"};

const char* source_of(std::string_view name) {
    for (const ShaderFile& file : shader_files) {
        if (file.name == name) {
            return file.source;
        }
    }
    throw std::logic_error(fmt::format("shaders/{} is not built in", name));
}

Object compile(GLenum stage, const char* prelude, std::string_view file) {
    Object shader(glCreateShader(stage), [](unsigned name) { glDeleteShader(name); });
    const std::array<const char*, 4> parts{shader_heading(), prelude, "#line 1\n", source_of(file)};
    glShaderSource(shader.name(), parts.size(), parts.data(), nullptr);
    glCompileShader(shader.name());
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader.name(), GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        std::array<char, 1024> log{};
        glGetShaderInfoLog(shader.name(), log.size(), nullptr, log.data());
        throw std::runtime_error(fmt::format("the graphics driver cannot compile {}: {}", file, log.data()));
    }
    return shader;
}

} // namespace

Program::Program(Shader shader) : object_(glCreateProgram(), [](unsigned name) { glDeleteProgram(name); }) {
    const std::string_view file = fragment_files[static_cast<std::size_t>(shader)];
    const Object vertex = compile(GL_VERTEX_SHADER, "", "quad.vert");
    const Object fragment = compile(GL_FRAGMENT_SHADER, source_of("fragment.glsl"), file);
    glAttachShader(object_.name(), vertex.name());
    glAttachShader(object_.name(), fragment.name());
    glLinkProgram(object_.name());
    GLint linked = GL_FALSE;
    glGetProgramiv(object_.name(), GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 1024> log{};
        glGetProgramInfoLog(object_.name(), log.size(), nullptr, log.data());
        throw std::runtime_error(fmt::format("the graphics driver cannot link {}: {}", file, log.data()));
    }
    projection_location_ = glGetUniformLocation(object_.name(), "projection");
}

void Program::use(const Surface& surface) {
    glUseProgram(object_.name());
    if (std::exchange(projected_, surface) != surface) {
        const Vec2 size = surface.size.vec();
        const float down = surface.bottom_first() ? -1 : 1;
        glUniform4f(projection_location_, 2 / size.x, 2 * down / size.y, -1, -down);
    }
}

} // namespace tutti::engine::gl
