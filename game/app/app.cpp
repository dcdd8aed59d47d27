#include "game/app/app.h"

#include "engine/base/text.h"
#include "game/app/mat_menus.h"

#include <utility>

namespace tutti::app {

App::App(profile::Profile& profile, const ui::ShellOptions& options) : Shell(options), profile_(profile) {
    follow_settings();
}

InputEvent App::as_menu_input(InputEvent event) const {
    if (auto* pad = std::get_if<PadEvent>(&event.what)) {
        pad->button = menu_button(profile_.settings, *pad);
    }
    return event;
}

void App::after_step(std::span<const std::shared_ptr<ui::Screen>> screens) {
    skins_.step(*this);
    const Announcer* topmost = nullptr;
    for (const auto& screen : screens) {
        const auto* announcer = dynamic_cast<const Announcer*>(screen.get());
        topmost = announcer != nullptr ? announcer : topmost;
    }
    remember_window_mode();
    now_playing_.report(topmost != nullptr ? topmost->now_playing() : NowPlaying{});
    if (topmost == nullptr) {
        follow_settings();
    }
}

void App::remember_window_mode() {
    const bool fullscreen = window().fullscreen();
    if (std::exchange(was_fullscreen_, fullscreen) != fullscreen &&
        profile_.settings.fullscreen != fullscreen) {
        profile_.settings.fullscreen = fullscreen;
        profile_.save(*this);
    }
}

void App::follow_settings() {
    const profile::Settings settings = profile_.in_force();
    now_playing_.set_folder(path_from_utf8(settings.now_playing_folder));
    set_calm(settings.look.reduced_motion);
}

} // namespace tutti::app
