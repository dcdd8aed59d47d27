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
    /// By `Finish`, what draws it. Each more costs time to compile, so only those that many pixels use are here.
    std::array<Finish, finish_count> finishes{Finish::full, Finish::full, Finish::full, Finish::full};
    std::string_view definitions;
};

constexpr std::array every_finish{Finish::plain, Finish::outlined, Finish::glowing, Finish::full};
constexpr std::array up_to_outlined{Finish::plain, Finish::outlined, Finish::full, Finish::full};
constexpr std::array always_plain{Finish::plain, Finish::plain, Finish::plain, Finish::plain};
constexpr std::array only_plain{Finish::plain, Finish::full, Finish::full, Finish::full};

/// In the order of Shader.
constexpr std::array<Recipe, shader_count> recipes{{{"flat.frag"},
                                                    {"box.frag", every_finish, "#define UPRIGHT\n"},
                                                    {"ellipse.frag", up_to_outlined},
                                                    {"polygon.frag"},
                                                    {"polygon.frag", up_to_outlined, "#define TRIANGLE\n"},
                                                    {"heart.frag"},
                                                    {"arc.frag", up_to_outlined},
                                                    {"glow.frag"},
                                                    {"strip.frag", only_plain},
                                                    {"image.frag", only_plain, "#define IMAGE\n"},
                                                    {"palette.frag"},
                                                    {"glyph.frag", always_plain, "#define UPRIGHT\n"},
                                                    {"vignette.frag"},
                                                    {"noise.frag"}}};

const Recipe& recipe_of(Shader shader) {
    return recipes.at(static_cast<std::size_t>(shader));
}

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
    const std::array<const char*, 4> parts{"#version 330 core\n", prelude, "#line 1\n", source_of(file)};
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

Finish finish_for(Shader shader, Finish needed) {
    return recipe_of(shader).finishes.at(static_cast<std::size_t>(needed));
}

Program::Program(Shader shader, Finish finish) : object_(glCreateProgram(), [](unsigned name) { glDeleteProgram(name); }) {
    const std::string_view file = recipe_of(shader).file;
    const std::string shared = fmt::format("#define FINISH {}\n{}{}", static_cast<int>(finish),
                                           recipe_of(shader).definitions, source_of("finish.glsl"));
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
