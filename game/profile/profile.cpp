#include "game/profile/profile.h"

namespace tutti::profile {

Profile::Profile(library::UserFolders folders, Overrides overrides)
    : folders_(std::move(folders)), overrides_(std::move(overrides)), file_(folders_), shelf_(folders_) {
    settings = file_.settings();
}

void Profile::save(ui::Shell& shell) {
    shell.report(file_.save(settings));
}

ui::ShellOptions Profile::shell_options() const {
    const Settings now = in_force();
    return {.window = {.size = {now.window_width, now.window_height},
                       .fullscreen = now.fullscreen,
                       .display = now.display},
            .audio = {.device = now.audio_device, .buffer_frames = now.audio_buffer_frames},
            .frame_rate = {.vsync = now.vsync, .cap = now.max_fps},
            .menu_volume = static_cast<float>(now.menu_volume)};
}

} // namespace tutti::profile
