#pragma once

#include "game/games/funkin/keys.h"
#include "game/games/game.h"

#include <optional>

namespace tutti::games::funkin {

/// What a character does in place of idling.
struct Move {
    enum class Kind : std::uint8_t { sing, sing_alt, miss, hey };

    Kind kind = Kind::sing;
    Way way = Way::up;
    /// Song seconds since it began, and until it ends.
    float age = 0;
    float left = 0;
    /// The animation that an event asked for by name, if one did.
    std::string_view name;
};

/// What a character is doing at one moment.
struct Act {
    std::optional<Move> move;
    double beat = 0;
    float seconds_per_beat = 0.5F;
    /// As `play::CharacterState` has them.
    std::string_view idle_animation;
    int dance_beats = 0;
};

/// For the character at an index of the cast, who holds a pose for `sing_steps` sixteenth notes.
Act act_of(const Frame& frame, const charts::Chart& chart, const Keys& keys, std::size_t character,
           float sing_steps);

/// The nearest of the moves that every character has to an animation's name, such as `singLEFT-alt`.
/// Nothing for a kind of idling.
std::optional<Move> move_named(std::string_view name);

} // namespace tutti::games::funkin
