#include "game/ui/sound_bank.h"

#include "engine/platform/process.h"

namespace tutti::ui {

SoundBank::SoundBank() {
    // clang-format off
    static constexpr std::array<const char*, effect_count> names{
        "tap", "tap_weak", "wood", "wood_weak", "drum", "drum_weak", "pop", "pop_weak",
        "flick", "tick", "skill", "miss", "mine", "full_combo", "all_perfect",
        "clap", "metronome", "metronome_bar",
        "count_3", "count_2", "count_1", "count_go",
        "menu_move", "menu_accept", "menu_back", "game_over", "result",
    };
    // clang-format on
    const std::filesystem::path folder = engine::assets_folder() / "sounds";
    for (std::size_t index = 0; index < effect_count; ++index) {
        sounds_.at(index) = engine::Sound::load((folder / names.at(index)).replace_extension(".wav"));
    }
}

} // namespace tutti::ui
