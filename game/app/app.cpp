#include "game/app/app.h"

#include "engine/base/text.h"
#include "game/app/backup/backup_dialogs.h"
#include "game/app/mat_menus.h"
#include "game/profile/backup/backup.h"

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

bool App::take_drop(const std::filesystem::path& file) {
    if (!profile::is_backup(file)) {
        return skins_.install(file);
    }
    if (is_in_song_) {
        notify("Leave the song first, then load the backup");
    } else {
        open_backup_loading(*this, profile_, file);
    }
    return true;
}

void App::after_step(std::span<const std::shared_ptr<ui::Screen>> screens) {
    skins_.step(*this);
    const Announcer* topmost = nullptr;
    for (const auto& screen : screens) {
        const auto* announcer = dynamic_cast<const Announcer*>(screen.get());
        topmost = announcer != nullptr ? announcer : topmost;
    }
    is_in_song_ = topmost != nullptr;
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
    now_playing_.set_folder(path_from_utf8(profile_.in_force().now_playing_folder));
}

} // namespace tutti::app
