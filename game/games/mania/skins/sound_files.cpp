#include "game/games/mania/skins/sound_files.h"

#include "charts/formats/reach.h"
#include "game/games/mania/skins/skin_folder.h"

#include <fmt/format.h>

#include <string>
#include <string_view>

namespace tutti::games::mania {

SkinSoundFiles skin_sound_files(const std::filesystem::path& skin) {
    const charts::Reach reach(top_of_skin(skin));
    SkinSoundFiles files;
    const auto add = [&](std::string_view name, std::string_view stem) {
        for (const char* extension : {"wav", "ogg", "mp3"}) {
            if (const std::filesystem::path file = reach.file(fmt::format("{}.{}", stem, extension));
                !file.empty()) {
                files.try_emplace(std::string(name), file);
            }
        }
    };
    for (const char* set : {"normal", "soft", "drum"}) {
        add(plain_hit_sound, fmt::format("{}-hitnormal", set));
        for (const char* sample : {"normal", "whistle", "finish", "clap"}) {
            const std::string name = fmt::format("{}-hit{}", set, sample);
            add(name, name);
        }
    }
    add(combo_break_sound, "combobreak");
    return files;
}

} // namespace tutti::games::mania
