#include "engine/base/text.h"
#include "engine/platform/process.h"
#include "game/app/app.h"
#include "game/app/select/select_screen.h"
#include "game/cli/commands.h"
#include "game/cli/open_song.h"
#include "game/library/songs/pack_import.h"
#include "game/profile/skins.h"

#include <utility>

namespace tutti::cli {

int run_select(const SelectCommandOptions& options) {
    app::SelectOptions select{.path = path_from_utf8(options.path),
                              .demos = engine::assets_folder() / "demos"};
    std::filesystem::path skin;
    if (profile::game_of_skin(select.path) != nullptr) {
        skin = std::exchange(select.path, {});
    } else if (std::error_code ignored; std::filesystem::is_directory(select.path, ignored)) {
        select.built_in.push_back(select.path);
    } else if (!select.path.empty()) {
        const bool is_one_word = !select.path.has_parent_path() && !select.path.has_extension();
        if (is_one_word && !std::filesystem::exists(select.path, ignored)) {
            throw UsageError("'" + options.path + "' is no command, chart or folder (see --help)");
        }
        if (!library::is_pack(select.path)) {
            // So that a chart that cannot be read opens no window.
            open_song(select.path);
        }
    }
    profile::Profile profile(library::user_folders(), options.overrides);
    print_diagnostics(profile.warnings());

    // Declared after the profile, which the library must not outlive.
    app::SelectOptions ahead = std::move(select);
    ahead.library = app::open_library(profile, ahead);
    app::App shell(profile);
    shell.open<app::SelectScreen>(shell, profile, std::move(ahead));
    if (!skin.empty()) {
        shell.dispatch({.what = engine::DropEvent{skin}});
    }
    shell.run();
    return profile.has_unsaved_score ? exit_failed : exit_done;
}

} // namespace tutti::cli
