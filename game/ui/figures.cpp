#include "game/ui/figures.h"

#include <fmt/format.h>

#include <cmath>

namespace tutti::ui {

std::string level_words(double level) {
    constexpr double unrated = 99;
    if (level <= 0) {
        return "";
    }
    if (level == unrated) {
        return "??";
    }
    const double whole = std::floor(level);
    return level - whole == 0.5 ? fmt::format("{:g}+", whole)
                                : fmt::format("{:g}", std::round(level * 10) / 10);
}

std::string percent_words(double share) {
    constexpr double rounding_error = 1e-6;
    return fmt::format("{:.2f}%", std::floor(share * 10'000 + rounding_error) / 100);
}

std::string clock_words(std::chrono::microseconds time) {
    const auto seconds = std::chrono::floor<std::chrono::seconds>(time).count();
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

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
