#pragma once

#include "engine/base/host_clock.h"

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

/// The web page, for `_web.cpp` files. Each of Tutti's threads is a worker, and the page's own thread runs
/// only the functions that are named `tutti_...`. packaging/web/workers/bridge.js is the other side.
namespace tutti::engine::page {

/// Calls a function of packaging/web/page/services.js, and waits for its answer. Any thread may.
std::string ask(std::string_view service, std::string_view argument = {});

/// Takes over a text that the page has allocated.
std::string take_text(char* text);

/// From the milliseconds that the page counts in.
inline HostTime host_time(double stamp) {
    return HostTime(
        std::chrono::duration_cast<HostClock::duration>(std::chrono::duration<double, std::milli>(stamp)));
}

/// The folders that have come since the last call, each with all that was dropped or picked at once.
std::vector<std::filesystem::path> take_deliveries();

/// Gives the calling thread the canvas. Once the thread's function has returned, `frame` is called on it for
/// each refresh of the display while there is a context, until it returns false.
void draw_each_refresh(std::function<bool()> frame);

// For that thread.
/// Starts a frame of this size.
void clear_canvas(int width, int height);
bool is_context_lost();

} // namespace tutti::engine::page
