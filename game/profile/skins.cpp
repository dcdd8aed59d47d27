#include "game/profile/skins.h"

#include "charts/formats/file_name.h"
#include "charts/formats/listing.h"
#include "engine/base/text.h"
#include "game/games/games.h"
#include "game/profile/settings/settings.h"

#include <algorithm>

namespace tutti::profile {

const games::Game* game_of_skin(const std::filesystem::path& archive) {
    const std::string extension = to_lower(utf8_of(archive.extension()));
    const auto found = std::ranges::find(games::all(), extension, &games::Game::skin_extension);
    return extension.empty() || found == games::all().end() ? nullptr : *found;
}

std::filesystem::path skins_folder(const std::filesystem::path& data, const games::Game& game) {
    return data / "skins" / path_from_utf8(game.name);
}

playfields::Look look_with_skin(const Settings& settings, const std::filesystem::path& data,
                                const games::Game& game) {
    playfields::Look look = settings.look_on(game);
    const std::filesystem::path installed = skins_folder(data, game) / path_from_utf8(look.skin);
    if (std::error_code ignored; !look.skin.empty() && std::filesystem::is_directory(installed, ignored)) {
        look.skin = utf8_of(installed);
    }
    return look;
}

std::vector<std::filesystem::path> installed_skins(const std::filesystem::path& data,
                                                   const games::Game& game) {
    const std::filesystem::path parent = skins_folder(data, game);
    std::vector<std::filesystem::path> skins;
    for (const auto& [key, name] : charts::Listing(parent).names) {
        if (std::error_code ignored;
            !charts::is_hidden_name(key) && std::filesystem::is_directory(parent / name, ignored)) {
            skins.push_back(parent / name);
        }
    }
    return skins;
}

} // namespace tutti::profile
