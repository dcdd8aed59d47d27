#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace tutti::playfields {

/// A few formatted characters on the stack, so that drawing a number allocates nothing.
class ShortText {
public:
    template <typename... Values>
    explicit ShortText(fmt::format_string<Values...> format, Values&&... values) {
        const auto end = fmt::format_to_n(letters_.data(), capacity, format, std::forward<Values>(values)...);
        size_ = std::min(end.size, capacity);
    }

    operator std::string_view() const { return {letters_.data(), size_}; }

private:
    static constexpr std::size_t capacity = 32;
    std::array<char, capacity> letters_{};
    std::size_t size_ = 0;
};

} // namespace tutti::playfields
