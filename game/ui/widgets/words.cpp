#include "game/ui/widgets/words.h"

#include <fmt/format.h>

#include <cstdlib>

namespace tutti::ui {

std::string dotted(std::initializer_list<std::string_view> parts) {
    std::string text;
    for (const std::string_view part : parts) {
        text.append(text.empty() || part.empty() ? "" : "  ·  ").append(part);
    }
    return text;
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", fmt::group_digits(count), noun, count == 1 ? "" : "s");
}

std::string grouped(std::int64_t number) {
    return fmt::format("{}{}", number < 0 ? "-" : "",
                       fmt::group_digits(static_cast<std::uint64_t>(std::abs(number))));
}

} // namespace tutti::ui
