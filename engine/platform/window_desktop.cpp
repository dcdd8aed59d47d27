#include "engine/graphics/gl/driver.h"
#include "engine/platform/hang_up.h"
#include "engine/platform/subsystem.h"
#include "engine/platform/unseen_driver.h"
#include "engine/platform/window.h"

#include <epoxy/gl.h>
#include <fmt/format.h>

#include <stdexcept>
#include <string_view>

namespace tutti::engine {
namespace {

constexpr PixelSize smallest_window{320, 180};
constexpr int usual_refresh_rate = 60;

/// SDL falls back on a driver that shows nothing, which is right only for someone who asked for it.
bool fell_back_to_no_display() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const char* asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    return (driver == "offscreen" || driver == "dummy") && (asked == nullptr || *asked == '\0');
}

std::unique_ptr<Subsystem> start_video(bool headless) {
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "0");
    // Capture programs need the compositor to stay on.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // SDL turns an interrupt into an event, and with no window nobody reads those.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, headless ? "1" : "0");
    // Without this, Windows shows no list of an input method's candidates.
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    if (headless || offscreen_is_asked_for()) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, unseen_video_driver(), SDL_HINT_OVERRIDE);
    }
    if (!headless) {
        quit_on_hang_up();
    }
    auto video = std::make_unique<Subsystem>(SDL_INIT_VIDEO);
    SDL_ResetHint(SDL_HINT_VIDEODRIVER);
    if (!video->started()) {
        throw std::runtime_error(fmt::format("there is no display to open a window on: {}", SDL_GetError()));
    }
    if (!headless && fell_back_to_no_display()) {
        throw std::runtime_error("there is no display to open a window on; `tutti render` works without one");
    }
    return video;
}

int centred_on(int display) {
    const bool present = display >= 0 && display < SDL_GetNumVideoDisplays();
    return static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(present ? display : 0));
}

SDL_Window* open_window(const WindowOptions& options) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
        SDL_GL_SetAttribute(channel, 8);
    }
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    const bool stands_in =
        offscreen_is_asked_for() && std::string_view(SDL_GetCurrentVideoDriver()) != "offscreen";
    if (options.headless || stands_in) {
        flags |= SDL_WINDOW_HIDDEN;
    } else if (options.fullscreen) {
        flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    }
    const int position = centred_on(options.display);
    return SDL_CreateWindow(options.title.c_str(), position, position, options.size.width,
                            options.size.height, flags);
}

} // namespace

struct Window::Native {
    explicit Native(const WindowOptions& options)
        : video(start_video(options.headless)), window(open_window(options), SDL_DestroyWindow),
          context(window ? SDL_GL_CreateContext(window.get()) : nullptr, SDL_GL_DeleteContext) {}

    std::unique_ptr<Subsystem> video;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window;
    std::unique_ptr<void, void (*)(void*)> context;
};

Window::Window(const WindowOptions& options) : native_(std::make_unique<Native>(options)) {
    if (!native_->context) {
        throw std::runtime_error(fmt::format(
            "Tutti needs OpenGL 3.3, and the graphics driver does not offer it. Install the newest driver "
            "from the maker of your graphics card. The driver says: {}",
            SDL_GetError()));
    }
    software_rendered_ = gl::is_software();
    if (!options.headless) {
        SDL_SetWindowMinimumSize(native_->window.get(), smallest_window.width, smallest_window.height);
    }
    set_text_input(false);
    measure();
}

Window::~Window() = default;

void Window::release_context() {
    SDL_GL_MakeCurrent(native_->window.get(), nullptr);
    // SDL keeps what is current in thread storage, which it frees only for threads of its own making.
    SDL_TLSCleanup();
}

void Window::acquire_context() {
    if (SDL_GL_MakeCurrent(native_->window.get(), native_->context.get()) != 0) {
        throw std::runtime_error(fmt::format("cannot draw on this thread: {}", SDL_GetError()));
    }
}

void Window::present() {
    // macOS shows nothing unless the window's own framebuffer is bound.
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    // With no display a swap does nothing, and the driver would keep every frame's commands.
    glFlush();
    SDL_GL_SwapWindow(native_->window.get());
}

void Window::set_vsync(bool on) {
    SDL_GL_SetSwapInterval(on ? 1 : 0);
}

void Window::set_fullscreen(bool on, int display) {
    if (on && display >= 0 && display != SDL_GetWindowDisplayIndex(native_->window.get())) {
        // Only a window that is not fullscreen can move.
        SDL_SetWindowFullscreen(native_->window.get(), 0);
        SDL_SetWindowPosition(native_->window.get(), centred_on(display), centred_on(display));
    }
    SDL_SetWindowFullscreen(native_->window.get(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    measure();
}

bool Window::fullscreen() const {
    return (SDL_GetWindowFlags(native_->window.get()) & SDL_WINDOW_FULLSCREEN) != 0;
}

std::vector<std::string> Window::display_names() const {
    std::vector<std::string> names;
    for (int display = 0; display < SDL_GetNumVideoDisplays(); ++display) {
        const char* name = SDL_GetDisplayName(display);
        names.emplace_back(name != nullptr ? name : "");
    }
    return names;
}

void Window::set_text_input(bool on) {
    if (on) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

std::string Window::clipboard() const {
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
}

void Window::set_clipboard(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

void Window::measure() {
    PixelSize pixels;
    SDL_GL_GetDrawableSize(native_->window.get(), &pixels.width, &pixels.height);
    drawable_size_ = pixels;
    int width = 0;
    SDL_GetWindowSize(native_->window.get(), &width, nullptr);
    pixel_density_ = static_cast<float>(pixels.width) / static_cast<float>(std::max(width, 1));
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(native_->window.get()), &mode);
    refresh_rate_ = mode.refresh_rate > 0 ? mode.refresh_rate : usual_refresh_rate;
}

} // namespace tutti::engine
