#include "engine/graphics/gl/program.h"

#include <epoxy/gl.h>
#include <fmt/format.h>

#include <stdexcept>
#include <string>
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

struct Recipe {
    std::string_view file;
    /// For shaders/finish.glsl, and the file itself.
    std::string_view definitions;
};

/// In the order of Shader.
constexpr std::array<Recipe, shader_count> recipes{{{"flat.frag"},
                                                    {"box.frag", "#define UPRIGHT\n"},
                                                    {"ellipse.frag"},
                                                    {"polygon.frag"},
                                                    {"polygon.frag", "#define TRIANGLE\n"},
                                                    {"heart.frag"},
                                                    {"arc.frag"},
                                                    {"glow.frag"},
                                                    {"strip.frag"},
                                                    {"image.frag", "#define IMAGE\n"},
                                                    {"palette.frag"},
                                                    {"glyph.frag", "#define UPRIGHT\n"},
                                                    {"vignette.frag"},
                                                    {"noise.frag"}}};

constexpr Lean lean[] = {{Shader::flat, Finish::plain},        {Shader::image, Finish::plain},
                         {Shader::box, Finish::plain},         {Shader::box, Finish::outlined},
                         {Shader::box, Finish::glowing},       {Shader::ellipse, Finish::plain},
                         {Shader::ellipse, Finish::outlined},  {Shader::strip, Finish::plain},
                         {Shader::glyph, Finish::plain},       {Shader::triangle, Finish::plain},
                         {Shader::triangle, Finish::outlined}, {Shader::arc, Finish::outlined}};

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

std::span<const Lean> lean_programs() {
    return lean;
}

Program::Program(Shader shader, Finish finish)
    : object_(glCreateProgram(), [](unsigned name) { glDeleteProgram(name); }) {
    const auto [file, definitions] = recipes.at(static_cast<std::size_t>(shader));
    const std::string shared = fmt::format("#define FINISH {}\n{}{}", static_cast<int>(finish), definitions,
                                           source_of("finish.glsl"));
    const Object vertex = compile(GL_VERTEX_SHADER, shared.c_str(), "quad.vert");
    const Object fragment = compile(GL_FRAGMENT_SHADER, (shared + source_of("fragment.glsl")).c_str(), file);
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
