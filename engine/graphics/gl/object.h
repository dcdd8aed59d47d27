#pragma once

#include "engine/graphics/gl/dialect.h"

#include <utility>

namespace tutti::engine::gl {

/// Owns the name of an OpenGL object.
class Object {
public:
    using Deleter = void (*)(unsigned name);

    Object() = default;
    Object(unsigned name, Deleter deleter) : name_(name), deleter_(deleter), context_(contexts_lost()) {}
    Object(Object&& other) noexcept
        : name_(std::exchange(other.name_, 0)), deleter_(other.deleter_), context_(other.context_) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(name_, other.name_);
        std::swap(deleter_, other.deleter_);
        std::swap(context_, other.context_);
        return *this;
    }
    ~Object() {
        if (name_ != 0 && !is_lost()) {
            deleter_(name_);
        }
    }

    unsigned name() const { return name_; }
    /// It went with its context, and must be made again.
    bool is_lost() const { return name_ != 0 && context_ != contexts_lost(); }

private:
    unsigned name_ = 0;
    Deleter deleter_ = nullptr;
    unsigned context_ = 0;
};

Object make_texture();
Object make_framebuffer();
Object make_buffer();
Object make_vertex_array();

/// Binds a texture, clamped to its edges, with these two OpenGL filters.
void bind_with_filter(unsigned texture, int shrinking, int enlarging);

} // namespace tutti::engine::gl
