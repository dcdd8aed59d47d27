#include "game/app/app.h"

#include "engine/base/text.h"
#include "game/app/backup/backup_dialogs.h"
#include "game/app/mat_menus.h"
#include "game/profile/backup/backup.h"

#include <utility>

namespace tutti::app {
namespace {

template <typename Role>
Role* topmost(std::span<const std::shared_ptr<ui::Screen>> screens) {
    Role* found = nullptr;
    for (auto screen = screens.rbegin(); screen != screens.rend() && found == nullptr; ++screen) {
        found = dynamic_cast<Role*>(screen->get());
    }
    return found;
}

} // namespace

App::App(profile::Profile& profile, const ui::ShellOptions& options) : Shell(options), profile_(profile) {
    follow_settings();
}

ClipExporter* App::clips_of(ui::Shell& shell) {
    auto* app = dynamic_cast<App*>(&shell);
    return app != nullptr && app->clips_.is_possible() ? &app->clips_ : nullptr;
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
    remember_window_mode();
    const auto* announcer = topmost<Announcer>(screens);
    is_in_song_ = announcer != nullptr;
    NowPlaying now = announcer != nullptr ? announcer->now_playing() : NowPlaying{};
    if (auto* lineup = topmost<Lineup>(screens)) {
        now.next = lineup->next_song();
    }
    now_playing_.report(now);
    if (announcer == nullptr) {
        follow_settings();
    }
    clips_.step();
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
