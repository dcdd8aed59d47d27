#pragma once

#include "engine/audio/sound.h"

#include <array>

namespace tutti::ui {

/// Tutti's own short sounds. Each is the file of its name in `assets/sounds`.
// clang-format off
enum class Effect : std::uint8_t {
    tap, tap_weak, wood, wood_weak, drum, drum_weak, pop, pop_weak,
    flick, tick, skill, miss, mine, full_combo, all_perfect,
    clap, metronome, metronome_bar,
    count_3, count_2, count_1, count_go,
    menu_move, menu_accept, menu_back, game_over, result,
};
// clang-format on
inline constexpr std::size_t effect_count = static_cast<std::size_t>(Effect::result) + 1;

/// By `HitSound`: for a clean hit, and for a poor one.
inline constexpr std::array hit_effects{Effect::tap, Effect::wood, Effect::drum, Effect::pop};
inline constexpr std::array weak_hit_effects{Effect::tap_weak, Effect::wood_weak, Effect::drum_weak,
                                             Effect::pop_weak};

/// By the step of a countdown.
inline constexpr std::array countdown_effects{Effect::count_3, Effect::count_2, Effect::count_1,
                                              Effect::count_go};

class SoundBank {
public:
    /// Throws if the assets are not installed.
    SoundBank();

    const engine::Sound& operator[](Effect effect) const {
        return sounds_.at(static_cast<std::size_t>(effect));
    }

private:
    std::array<engine::Sound, effect_count> sounds_;
};

} // namespace tutti::ui
