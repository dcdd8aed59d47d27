#include "game/app/skin_installer.h"

#include "engine/base/text.h"
#include "game/profile/skins.h"

#include <fmt/format.h>

namespace tutti::app {

bool SkinInstaller::install(const std::filesystem::path& archive) {
    const games::Game* game = profile::game_of_skin(archive);
    if (game != nullptr) {
        const std::filesystem::path parent = profile::skins_folder(profile_.folders().data, *game);
        pending_.push_back({game, tasks_.run([archive, parent](const std::stop_token& stop) {
                                return library::import_pack(archive, parent, {}, stop);
                            })});
    }
    return game != nullptr;
}

void SkinInstaller::step(ui::Shell& shell) {
    for (; !pending_.empty() && pending_.front().unpacking.ready(); pending_.pop_front()) {
        const games::Game& game = *pending_.front().game;
        const library::ImportedPack skin = pending_.front().unpacking.take();
        if (!skin.problem) {
            profile_.settings.of(game).skin = utf8_of(skin.folder.filename());
            profile_.save(shell);
        }
        shell.notify(skin.problem.value_or(
            fmt::format("{} is now the {} skin", utf8_of(skin.folder.filename()), game.title)));
    }
}

} // namespace tutti::app
