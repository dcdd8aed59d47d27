#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace tutti::charts {

enum class PlayfieldKind : std::uint8_t { bandori, sif, ensemble, funkin, dance };
enum class RulesKind : std::uint8_t {
    bandori,
    sif,
    ensemble,
    psych,
    vslice,
    funkin_view,
    stepmania,
    itg,
    pump
};

/// The public names, in the order of the enumerations.
inline constexpr std::array<std::string_view, 5> playfield_names{"bandori", "sif", "ensemble", "funkin",
                                                                 "dance"};
inline constexpr std::array<std::string_view, 9> rules_names{
    "bandori", "sif", "ensemble", "psych", "vslice", "funkin-view", "stepmania", "itg", "pump"};

constexpr std::string_view name_of(PlayfieldKind kind) {
    return playfield_names.at(static_cast<std::size_t>(kind));
}

constexpr std::string_view name_of(RulesKind kind) {
    return rules_names.at(static_cast<std::size_t>(kind));
}

/// The enumerator whose place in `names` holds `name`.
template <typename Enum, std::size_t Count>
constexpr std::optional<Enum> enum_named(const std::array<std::string_view, Count>& names,
                                         std::string_view name) {
    const auto found = std::find(names.begin(), names.end(), name);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

/// The game that rules belong to. A chart can be judged by any rules of its own game.
constexpr PlayfieldKind game_of(RulesKind rules) {
    switch (rules) {
    case RulesKind::bandori: return PlayfieldKind::bandori;
    case RulesKind::sif: return PlayfieldKind::sif;
    case RulesKind::ensemble: return PlayfieldKind::ensemble;
    case RulesKind::psych:
    case RulesKind::vslice:
    case RulesKind::funkin_view: return PlayfieldKind::funkin;
    case RulesKind::stepmania:
    case RulesKind::itg:
    case RulesKind::pump: break;
    }
    return PlayfieldKind::dance;
}

} // namespace tutti::charts
