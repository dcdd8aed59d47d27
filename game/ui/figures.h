#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

/// Numbers as every screen and command writes them. Those of the HUD are short enough to allocate nothing.
namespace tutti::ui {

/// As its game writes it: 28.5 is `28+`, meter 99 is `??`, and no level is empty.
std::string level_words(double level);
/// `99.99%`: rounded down, so that only a perfect play has 100.
std::string percent_words(double share);
/// `2:05`, rounded down.
std::string clock_words(std::chrono::microseconds time);

/// `1 song`, `2,000 songs`.
std::string counted(std::size_t count, std::string_view noun);
/// `1,234,567`.
std::string grouped(std::int64_t number);

/// The parts that are not empty, with dots between.
std::string dotted(std::initializer_list<std::string_view> parts);

} // namespace tutti::ui
