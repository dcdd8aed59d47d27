#pragma once

#include "charts/formats/format.h"
#include "charts/formats/json/checked.h"
#include "charts/formats/json/document.h"

#include <fmt/format.h>

namespace tutti::charts::idol {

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
