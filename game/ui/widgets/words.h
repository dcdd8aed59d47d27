#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tutti::ui {

/// The parts that are not empty, with dots between.
std::string dotted(std::initializer_list<std::string_view> parts);
/// `1 song`, `2,000 songs`.
std::string counted(std::size_t count, std::string_view noun);
/// `1,234,567`.
std::string grouped(std::int64_t number);

} // namespace tutti::ui
