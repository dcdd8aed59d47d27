#include "engine/base/text.h"
#include "engine/platform/page/page.h"
#include "engine/platform/window.h"

namespace tutti::engine {

struct Window::Native {
    bool is_fullscreen = false;
};

Window::Window(const WindowOptions& options) : native_(std::make_unique<Native>()) {
    // No browser tells, and none draws faster than its display.
    constexpr int fastest_refresh_rate = 500;
    refresh_rate_ = fastest_refresh_rate;
    set_fullscreen(options.fullscreen);
}

Window::~Window() = default;

// The context is made by the thread that draws, and the browser shows what that drew.
void Window::release_context() {}
void Window::acquire_context() {}
void Window::present() {}
void Window::set_vsync(bool /*on*/) {}

void Window::set_fullscreen(bool on, int /*display*/) {
    page::ask(on ? "enterFullscreen" : "leaveFullscreen");
    measure();
}

bool Window::fullscreen() const {
    return native_->is_fullscreen;
}

std::vector<std::string> Window::display_names() const {
    return {};
}

void Window::set_text_input(bool on) {
    page::ask(on ? "startTyping" : "stopTyping");
}

/// What is pasted arrives as typed text.
std::string Window::clipboard() const {
    return {};
}

void Window::set_clipboard(const std::string& text) {
    page::ask("copy", text);
}

void Window::measure() {
    const std::string answer = page::ask("measure");
    const std::vector<std::string_view> fields = split(answer, ',');
    const auto number = [&](std::size_t field) { return parse_number(fields.at(field)).value_or(1); };
    drawable_size_ = PixelSize{static_cast<int>(number(0)), static_cast<int>(number(1))};
    pixel_density_ = static_cast<float>(number(2));
    native_->is_fullscreen = fields.at(3) == "true";
}

} // namespace tutti::engine
