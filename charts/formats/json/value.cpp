#include "charts/formats/json/value.h"

#include <fmt/format.h>

namespace tutti::charts::json {

std::optional<bool> Value::boolean() const {
    if (type_ == Type::boolean) {
        return number_ != 0;
    }
    if (const auto value = number()) {
        return *value != 0;
    }
    const bool is_true = equal_ignoring_case(trim(string()), "true");
    return is_true || equal_ignoring_case(trim(string()), "false") ? std::optional(is_true) : std::nullopt;
}

std::string Value::text() const {
    switch (type_) {
    case Type::boolean: return number_ != 0 ? "true" : "false";
    case Type::number: return fmt::format("{}", number_);
    default: return std::string(string());
    }
}

const Value& Value::operator[](std::string_view name) const {
    if (is_object()) {
        for (std::size_t index = size_; index-- > 0;) {
            const std::string_view key = items_[index].key_;
            if (key.size() == name.size() &&
                (key.empty() || (to_lower(key[0]) == to_lower(name[0]) && equal_ignoring_case(key, name)))) {
                return items_[index];
            }
        }
    }
    return absent();
}

const Value& Value::absent() {
    static constexpr Value null{};
    return null;
}

} // namespace tutti::charts::json
