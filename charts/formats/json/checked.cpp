#include "charts/formats/json/checked.h"

#include <fmt/format.h>

#include <cmath>

namespace tutti::charts::json {
namespace {

std::string in_words(const Value& value) {
    constexpr std::size_t longest_quote = 40;
    switch (value.type()) {
    case Value::Type::array: return "a list";
    case Value::Type::object: return "an object";
    case Value::Type::string:
        return fmt::format("\"{}\"", printable(value.string().substr(0, longest_quote)));
    default: return value.text();
    }
}

} // namespace

int Checked::integer(const Value& value, int fallback, int lowest, int highest) const {
    if (const double bare = value.bare_number();
        bare >= lowest && bare <= highest && bare == static_cast<int>(bare)) {
        return static_cast<int>(bare);
    }
    const std::optional<double> found = value.number();
    if (found && *found >= lowest && *found <= highest && *found == std::floor(*found)) {
        return static_cast<int>(*found);
    }
    if (!value.is_null()) {
        complain(value, fmt::format("a whole number from {} to {}", lowest, highest));
    }
    return fallback;
}

bool Checked::boolean(const Value& value, bool fallback) const {
    const std::optional<bool> found = value.boolean();
    if (!found) {
        complain(value, "true or false");
    }
    return found.value_or(fallback);
}

std::string Checked::text(const Value& value, std::string_view fallback) const {
    if (value.is_null() || value.is_array() || value.is_object()) {
        complain(value, "text");
        return std::string(fallback);
    }
    return value.text();
}

std::span<const Value> Checked::list(const Value& value) const {
    if (!value.is_array()) {
        complain(value, "a list");
        return {};
    }
    return value.items();
}

void Checked::complain(const Value& value, std::string_view expected) const {
    if (!value.is_null()) {
        const std::string place =
            value.key().empty() ? "" : fmt::format(" in \"{}\"", printable(value.key()));
        source_->error(value.offset(),
                       fmt::format("expected {}{}, not {}", expected, place, in_words(value)));
    }
}

} // namespace tutti::charts::json
