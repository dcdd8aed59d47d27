#pragma once

#include "engine/graphics/style.h"
#include "game/playfields/playfield.h"
#include "game/ui/theme.h"

#include <functional>

namespace tutti::playfields {

/// How a playfield's notes look on the overview of a chart. Lanes are as the player sees them.
struct OverviewMarks {
    std::function<Colour(const charts::Note& note, float lane)> colour =
        [](const charts::Note& note, float /*lane*/) { return note.hold ? theme::mint : theme::cyan; };
    /// The outline of a note in an upright lane. Other playfields have gems.
    std::function<void(Canvas& canvas, float lane, const Spot& spot, Paint paint)> draw_face;
    /// Gems are bars, not discs.
    bool bars = false;
    Colour skill = theme::gold;
};

} // namespace tutti::playfields
