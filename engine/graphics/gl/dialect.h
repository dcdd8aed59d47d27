#pragma once

/// Where WebGL differs from OpenGL 3.3.
namespace tutti::engine::gl {

/// The first lines of every shader.
const char* shader_heading();
/// The order of the colours in a picture that is drawn into.
unsigned target_format();

/// A browser may take the context away, with every object in it, and later give an empty one.
bool can_lose_context();
/// How often that has happened. For the thread that holds the context.
unsigned contexts_lost();

} // namespace tutti::engine::gl
