#pragma once

#include "charts/formats/format.h"
#include "charts/formats/json/checked.h"
#include "charts/formats/json/document.h"

#include <fmt/core.h>

namespace tutti::charts::idol {

/// The shape of a file that begins like JSON; null for any other, which is not opened again.
inline json::Document outline_of(const Candidate& file) {
    // A bare list shows what it is by its first element.
    constexpr std::uintmax_t first_element_bytes = 4'096;
    const std::string_view text = trim(file.head());
    if (text.starts_with('[')) {
        return json::outline(file.source.path(), first_element_bytes);
    }
    return text.starts_with('{') || text.starts_with('/') ? json::outline(file.source.path())
                                                          : json::Document();
}

/// Nothing, after an error, if the object lacks the number.
inline std::optional<double> required_number(const json::Value& object, std::string_view key,
                                             const Source& source) {
    const json::Value& value = object[key];
    if (value.is_null()) {
        source.error(object.offset(), fmt::format("this object needs \"{}\"", key));
    } else if (!value.number()) {
        json::Checked(source).complain(value, "a number");
    }
    return value.number();
}

} // namespace tutti::charts::idol
