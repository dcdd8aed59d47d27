#pragma once

#include "game/app/now_playing/now_playing_files.h"
#include "game/profile/profile.h"
#include "game/ui/shell.h"

namespace tutti::app {

/// The shell as the player's settings have it: a mat drives its menus, and the now-playing files follow its
/// topmost `Announcer`.
class App final : public ui::Shell {
public:
    explicit App(const profile::Profile& profile) : App(profile, profile.shell_options()) {}
    App(const profile::Profile& profile, const ui::ShellOptions& options);

private:
    InputEvent as_menu_input(InputEvent event) const override;
    void after_step(std::span<const std::shared_ptr<ui::Screen>> screens) override;
    void follow_settings();

    const profile::Profile& profile_;
    NowPlayingFiles now_playing_{[this](const std::string& problem) { notify(problem); }};
};

} // namespace tutti::app
