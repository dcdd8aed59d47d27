#include "game/playfields/look.h"

#include "engine/base/text.h"
#include "game/ui/theme.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace tutti::playfields {

std::optional<NoteSpeed> parse_note_speed(std::string_view text) {
    const std::string lower = to_lower(trim(text));
    std::string_view number = lower;
    const bool constant = number.starts_with('c');
    if (constant) {
        number.remove_prefix(1);
    } else if (number.ends_with('x')) {
        number.remove_suffix(1);
    }
    const auto value = parse_number(number);
    if (!value || *value < 0.01 || *value > 10'000) {
        return std::nullopt;
    }
    return NoteSpeed{*value, constant};
}

std::string to_text(NoteSpeed speed) {
    return fmt::format("{}{:g}", speed.constant ? "C" : "", speed.value);
}

std::optional<Colour> parse_key_colour(std::string_view text) {
    static constexpr std::array<std::pair<std::string_view, Colour>, 6> named{
        {{"chroma", theme::chroma},
         {"green", theme::chroma},
         {"black", engine::black},
         {"white", engine::white},
         {"blue", Colour::hex(0x0000FF)},
         {"magenta", Colour::hex(0xFF00FF)}}};
    const std::string lower = to_lower(trim(text));
    for (const auto& [name, colour] : named) {
        if (name == lower) {
            return colour;
        }
    }
    std::string_view digits = lower;
    digits.remove_prefix(digits.starts_with("0x") ? 2 : digits.starts_with('#') ? 1 : 0);
    std::uint32_t rgb = 0;
    const char* end = digits.data() + digits.size();
    const bool is_hex = digits.size() == 6 && std::from_chars(digits.data(), end, rgb, 16).ptr == end;
    return is_hex ? std::optional(Colour::hex(rgb)) : std::nullopt;
}

float background_light(const Look& look) {
    const float dim = std::clamp(look.background_dim, 0.0F, 1.0F);
    return 1 - (dim + 2 * dim * dim * dim) / 3;
}

float own_stage_light(const Look& look) {
    return background_light(look) / background_light({});
}

float underlay_opacity(const Look& look, float usual) {
    const float halves = look.underlay / usual_underlay;
    return look.key_colour ? 0 : halves < 1 ? usual * halves : std::lerp(usual, 1.0F, halves - 1);
}

} // namespace tutti::playfields
