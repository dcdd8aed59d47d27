#pragma once

#include "engine/base/text.h"

#include <cstdint>
#include <limits>
#include <span>

namespace tutti::charts::json {

/// A view of a JSON value. What is absent reads as null, so lookups can be chained without checks.
class Value {
public:
    enum class Type : std::uint8_t { null, boolean, number, string, array, object };

    Type type() const { return type_; }
    bool is_null() const { return type_ == Type::null; }
    bool is_string() const { return type_ == Type::string; }
    bool is_array() const { return type_ == Type::array; }
    bool is_object() const { return type_ == Type::object; }

    /// Where the value starts in its file, in bytes.
    std::uint32_t offset() const { return offset_; }
    /// Its name in its object. An element of an array has the name of the array.
    std::string_view key() const { return key_; }

    /// A number written bare, or NaN. Millions of notes come this way, and an optional costs them time.
    double bare_number() const {
        return type_ == Type::number ? number_ : std::numeric_limits<double>::quiet_NaN();
    }
    /// A finite number, written bare or in a string.
    std::optional<double> number() const {
        return type_ == Type::number ? std::optional(number_) : parse_number(string());
    }
    /// True or false, written bare or in a string; a number is true unless it is 0.
    std::optional<bool> boolean() const;
    /// Valid UTF-8; empty unless the value is a string.
    std::string_view string() const { return is_string() ? std::string_view(characters_, size_) : ""; }
    /// A string, number or boolean as text; empty for anything else.
    std::string text() const;

    /// The elements of an array, or the members of an object, in the order of the file.
    std::span<const Value> items() const {
        return is_array() || is_object() ? std::span(items_, size_) : std::span<const Value>();
    }
    /// An element of an array.
    const Value& at(std::size_t index) const {
        return is_array() && index < size_ ? items_[index] : absent();
    }
    /// A member of an object, named in any letter case. Of several, the last counts.
    const Value& operator[](std::string_view name) const;

private:
    friend class TreeBuilder;

    static const Value& absent();

    std::string_view key_;
    union {
        double number_ = 0;
        const char* characters_;
        const Value* items_;
    };
    std::uint32_t size_ = 0;
    std::uint32_t offset_ = 0;
    Type type_ = Type::null;
};

} // namespace tutti::charts::json
