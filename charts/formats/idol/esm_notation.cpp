#include "charts/formats/idol/esm_notation.h"

#include "charts/formats/idol/esm_lexer.h"
#include "engine/base/text.h"

#include <fmt/format.h>

namespace tutti::charts::idol::esm {

std::string Notation::write(SongTime time, const TempoMap& /*tempo*/, int steps_per_beat) const {
    const std::optional<GridPlace> place = snap_to_grid(sections_, time, steps_per_beat);
    if (!place) {
        return fmt::format("{:.3f}", to_seconds(time));
    }
    return fmt::format("{}:{}_{}+{}/{}", place->section, place->bar, place->steps / steps_per_beat,
                       place->steps % steps_per_beat, steps_per_beat);
}

std::optional<SongTime> Notation::read(std::string_view text, const TempoMap& /*tempo*/) const {
    // The lexer knows times only as parts of tokens, so this one gets a mark to stand before.
    const std::string marked = std::string(trim(text)) + '?';
    Diagnostics ignored;
    const Source source({}, ignored);
    Lexer lexer(marked, source);
    const std::optional<Token> token = lexer.next();
    const Point* point = token && token->offset == 0 ? std::get_if<Point>(&token->value) : nullptr;
    Clock clock;
    if (point == nullptr || point->extends || !point->time.is_bar_beat() || lexer.next() ||
        !clock.advance(point->time, sections_)) {
        return std::nullopt;
    }
    return checked_time(clock.seconds);
}

std::string Notation::write_lane(float lane, int lanes) const {
    // The game's own numbers count half lanes, with 9 in the middle.
    const float position = lane - static_cast<float>(lanes - 1) / 2;
    return fmt::format("{:g}  (lane {:g} of 19)", position, 9 + 2 * position);
}

} // namespace tutti::charts::idol::esm
