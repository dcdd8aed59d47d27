#pragma once

#include "charts/chart.h"
#include "game/play/judgement.h"
#include "game/playfields/drawing.h"
#include "game/ui/theme.h"

#include <array>

/// Colours that mean the same on every playfield and screen.
namespace tutti::playfields {

inline Colour colour_of(play::Verdict verdict) {
    constexpr std::array<Colour, play::verdict_count> colours{theme::gold, theme::pink,      theme::mint,
                                                              theme::cyan, theme::violet,    theme::ink_faint,
                                                              theme::gold, theme::ink_faint, theme::coral};
    return colours.at(static_cast<std::size_t>(verdict));
}

inline Colour colour_of(charts::Tier tier) {
    constexpr std::array colours{theme::ink_soft, theme::cyan, theme::mint,  theme::gold,
                                 theme::coral,    theme::pink, theme::violet};
    return colours.at(static_cast<std::size_t>(tier));
}

/// Of each player of a routine.
inline Colour colour_of_side(std::size_t side) {
    constexpr std::array colours{theme::cyan, theme::coral,  theme::gold,
                                 theme::mint, theme::violet, theme::pink};
    return colours.at(side % colours.size());
}

} // namespace tutti::playfields
