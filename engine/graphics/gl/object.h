#pragma once

#include <utility>

namespace tutti::engine::gl {

/// Owns the name of an OpenGL object.
class Object {
public:
    using Deleter = void (*)(unsigned name);

    Object() = default;
    Object(unsigned name, Deleter deleter) : name_(name), deleter_(deleter) {}
    Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)), deleter_(other.deleter_) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(name_, other.name_);
        std::swap(deleter_, other.deleter_);
        return *this;
    }
    ~Object() {
        if (name_ != 0) {
            deleter_(name_);
        }
    }

    unsigned name() const { return name_; }

private:
    unsigned name_ = 0;
    Deleter deleter_ = nullptr;
};

Object make_texture();
Object make_framebuffer();
Object make_buffer();
Object make_vertex_array();

/// Binds a texture, clamped to its edges, with these two OpenGL filters.
void bind_with_filter(unsigned texture, int shrinking, int enlarging);

} // namespace tutti::engine::gl
