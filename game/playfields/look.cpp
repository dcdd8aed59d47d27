#include "game/playfields/look.h"

#include "charts/text.h"

#include <fmt/core.h>

namespace tutti::playfields {

std::optional<NoteSpeed> parse_note_speed(std::string_view text) {
    const std::string lower = charts::to_lower(charts::trim(text));
    std::string_view number = lower;
    const bool constant = number.starts_with('c');
    if (constant) {
        number.remove_prefix(1);
    } else if (number.ends_with('x')) {
        number.remove_suffix(1);
    }
    const auto value = charts::parse_number(number);
    if (!value || *value < 0.01 || *value > 10'000) {
        return std::nullopt;
    }
    return NoteSpeed{*value, constant};
}

std::string to_text(NoteSpeed speed) {
    return fmt::format("{}{:g}", speed.constant ? "C" : "", speed.value);
}

} // namespace tutti::playfields
