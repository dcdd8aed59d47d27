#include "game/stage/skin_sounds.h"

#include "charts/formats/blank_sound.h"
#include "engine/base/text.h"
#include "engine/media/media_error.h"

#include <fmt/format.h>

namespace tutti::stage {

SkinSounds::SkinSounds(const games::Game& playfield, const std::string& folder)
    : playfield_(&playfield), folder_(folder) {
    if (folder.empty() || playfield.skin_sounds == nullptr) {
        return;
    }
    for (const auto& [name, file] : playfield.skin_sounds(path_from_utf8(folder))) {
        try {
            sounds_.try_emplace(name,
                                charts::is_blank_sound(file) ? engine::Sound() : engine::Sound::load(file));
        } catch (const engine::MediaError&) {
            // Its own message has the whole path, which is not for a screen that may be streamed.
            warnings_.push_back(
                fmt::format("the skin's {} cannot be played", printable(utf8_of(file.filename()))));
        }
    }
}

const engine::Sound* SkinSounds::find(std::string_view name) const {
    const auto found = sounds_.find(name);
    return found == sounds_.end() ? nullptr : &found->second;
}

} // namespace tutti::stage
