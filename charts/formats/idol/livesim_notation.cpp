#include "charts/formats/idol/livesim_notation.h"

#include "engine/base/text.h"

#include <fmt/format.h>

#include <cmath>

namespace tutti::charts::idol {

std::string LivesimNotation::write(SongTime time, const TempoMap& /*tempo*/, int steps_per_beat) const {
    const std::optional<GridPlace> place = snap_to_grid(sections_, time, steps_per_beat);
    if (!place) {
        return fmt::format("-1 {:.3f} 0", to_seconds(time));
    }
    return fmt::format("{} {} {:g}", place->section, place->bar,
                       static_cast<double>(place->steps) / steps_per_beat);
}

std::optional<SongTime> LivesimNotation::read(std::string_view text, const TempoMap& /*tempo*/) const {
    const std::vector<std::string_view> words = split_words(text);
    if (words.size() != 3) {
        return std::nullopt;
    }
    const auto section = parse_number(words[0]);
    const auto bar = parse_number(words[1]);
    const auto beat = parse_number(words[2]);
    const auto seconds = section && bar && beat ? seconds_at(*section, *bar, *beat) : std::nullopt;
    return seconds ? checked_time(*seconds) : std::nullopt;
}

std::optional<double> LivesimNotation::seconds_at(double section, double bar, double beat) const {
    if (section == -1) {
        return bar;
    }
    if (section < 0 || section >= static_cast<double>(sections_.size()) || section != std::floor(section)) {
        return std::nullopt;
    }
    return sections_.at(std::llround(section)).seconds_at(bar, beat);
}

} // namespace tutti::charts::idol
