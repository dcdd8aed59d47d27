#pragma once

#include "charts/formats/json/value.h"
#include "charts/formats/source.h"

namespace tutti::charts::json {

/// Reads values that must be of one type. Null gives the fallback; so does a wrong type, after an error.
class Checked {
public:
    explicit Checked(const Source& source) : source_(&source) {}

    double number(const Value& value, double fallback) const {
        const std::optional<double> found = value.number();
        if (!found) {
            complain(value, "a number");
        }
        return found.value_or(fallback);
    }
    /// A whole number from `lowest` to `highest`.
    int integer(const Value& value, int fallback, int lowest, int highest) const;
    bool boolean(const Value& value, bool fallback) const;
    /// A string, or a number or boolean as text.
    std::string text(const Value& value, std::string_view fallback = {}) const;
    /// The elements of an array.
    std::span<const Value> list(const Value& value) const;

    /// Reports that the value is not what was `expected`, such as "a number", unless it is null.
    void complain(const Value& value, std::string_view expected) const;

private:
    const Source* source_;
};

} // namespace tutti::charts::json
