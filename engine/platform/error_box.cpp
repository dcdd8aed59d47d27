#include "engine/platform/error_box.h"

#include "engine/platform/unseen_driver.h"

#include <SDL.h>

namespace tutti::engine {

void show_error_box(const std::string& title, const std::string& message) {
    if (!offscreen_is_asked_for()) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title.c_str(), message.c_str(), nullptr);
    }
}

} // namespace tutti::engine
