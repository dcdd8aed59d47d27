#pragma once

#include "game/app/clip/clip_exporter.h"
#include "game/app/now_playing/now_playing_files.h"
#include "game/app/skin_installer.h"
#include "game/profile/profile.h"
#include "game/ui/shell.h"

namespace tutti::app {

/// The shell as the player's settings have it: a mat drives its menus, a skin or a backup may be dropped on
/// it, clips are exported behind every screen, and the now-playing files follow its topmost `Announcer`.
class App final : public ui::Shell {
public:
    explicit App(profile::Profile& profile) : App(profile, profile.shell_options()) {}
    App(profile::Profile& profile, const ui::ShellOptions& options);

    /// Null for a plain shell, and where nothing can be exported.
    static ClipExporter* clips_of(ui::Shell& shell);

private:
    InputEvent as_menu_input(InputEvent event) const override;
    bool take_drop(const std::filesystem::path& file) override;
    void after_step(std::span<const std::shared_ptr<ui::Screen>> screens) override;
    void remember_window_mode();
    void follow_settings();

    profile::Profile& profile_;
    bool was_fullscreen_ = window().fullscreen();
    bool is_in_song_ = false;
    SkinInstaller skins_{profile_};
    ClipExporter clips_{*this, profile_.folders().clips};
    NowPlayingFiles now_playing_{[this](const std::string& problem) { notify(problem); }};
};

} // namespace tutti::app
