#pragma once

#include "game/app/select/button_painter.h"
#include "game/app/select/select_layout.h"
#include "game/app/select/selection.h"

#include <string>

/// The parts of song select that stand round the song and the list. Lengths are in units.
namespace tutti::app {

/// What the page says of the list, and of what is under way.
struct ListFacts {
    std::string summary;
    bool is_scanning = false;
    bool is_favourite = false;
    bool is_loading = false;
};

/// The header, the search field, the buttons, and what stands in for an empty list.
void draw_select_frame(const ButtonPainter& painter, const SelectLayout& layout, const Selection& selection,
                       const ListFacts& facts);

/// What a search takes, in a sentence or two.
inline constexpr std::string_view search_help =
    "Words find titles, artists and packs. Narrow them with level>10, bpm<180, length<2:00, game:dance, "
    "unplayed, cleared or fullcombo.";

} // namespace tutti::app
