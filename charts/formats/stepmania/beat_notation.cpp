#include "charts/formats/stepmania/beat_notation.h"

#include "charts/tempo_map.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tutti::charts::stepmania {

BeatNotation::BeatNotation(TimingTags tags) : tags_(std::move(tags)) {
    for (const ListSyntax& syntax : ssc_lists) {
        for (TimingEntry& entry : tags_.*syntax.list) {
            entry.text = {};
        }
    }
}

std::string BeatNotation::write(SongTime time, const TempoMap& tempo, int steps_per_beat) const {
    const double steps = std::max(steps_per_beat, 1);
    // Adding zero turns -0 into 0.
    return fmt::format("{:.3f}", std::round(tempo.beat_at(time) * steps) / steps + 0.0);
}

std::optional<SongTime> BeatNotation::read(std::string_view text, const TempoMap& tempo) const {
    const std::optional<double> beat = parse_number(text);
    return beat ? std::optional(tempo.time_at(beat_of(row_of(*beat)))) : std::nullopt;
}

const BeatNotation* notation_of(const Chart& chart) {
    return dynamic_cast<const BeatNotation*>(chart.notation.get());
}

} // namespace tutti::charts::stepmania
