#pragma once

#include "engine/graphics/geometry.h"

#include <atomic>
#include <memory>
#include <string>
#include <vector>

namespace tutti::engine {

struct WindowOptions {
    std::string title = "Tutti";
    PixelSize size{1280, 720};
    bool fullscreen = false;
    /// Counts from 0; one that is not there means the first.
    int display = 0;
    /// Shows nothing and needs no display: draw into a RenderTarget.
    bool headless = false;
};

/// A window with an OpenGL 3.3 core context, which starts out current on the calling thread.
/// Unless a function says otherwise, call it on the main thread.
class Window {
public:
    /// Throws std::runtime_error saying what is missing: a display, or OpenGL 3.3.
    explicit Window(const WindowOptions& options = {});
    ~Window();

    /// To hand the context to another thread, release it on this one and then acquire it on that one.
    void release_context();
    void acquire_context();
    /// These two belong to the thread that holds the context.
    void present();
    void set_vsync(bool on);

    /// In pixels, as of the last pump of Input. Any thread may ask.
    PixelSize drawable_size() const { return drawable_size_; }
    /// Of the window's display, in hertz; 60 if it does not say. Any thread may ask.
    int refresh_rate() const { return refresh_rate_; }
    /// Whether OpenGL runs on the processor. Any thread may ask.
    bool software_rendered() const { return software_rendered_; }

    /// Borderless, with the screen saver off and the cursor hidden until the mouse moves.
    /// A negative `display` means the one that the window is on.
    void set_fullscreen(bool on, int display = -1);
    bool fullscreen() const;
    std::vector<std::string> display_names() const;

    /// Off at first, because an input method swallows keys while it is on.
    void set_text_input(bool on);
    std::string clipboard() const;
    void set_clipboard(const std::string& text);

    /// Reads the size and refresh rate again. Input calls it when the window changes.
    void measure();
    /// Drawable pixels per unit of the desktop's coordinates: above 1 on a high-DPI screen. Any thread may
    /// ask.
    float pixel_density() const { return pixel_density_; }

private:
    struct Native;
    std::unique_ptr<Native> native_;
    // Aligned as one word, so that every compiler makes it lock-free.
    alignas(sizeof(PixelSize)) std::atomic<PixelSize> drawable_size_;
    std::atomic<int> refresh_rate_ = 0;
    std::atomic<float> pixel_density_ = 1;
    bool software_rendered_ = false;
};

} // namespace tutti::engine
