#pragma once

#include <chrono>
#include <string>

/// Numbers as every screen and command writes them. Each is short enough to allocate nothing.
namespace tutti::ui {

/// As its game writes it: 28.5 is `28+`, meter 99 is `??`, and no level is empty.
std::string level_words(double level);
/// `99.99%`: rounded down, so that only a perfect play has 100.
std::string percent_words(double share);
/// `2:05`, rounded down.
std::string clock_words(std::chrono::microseconds time);

} // namespace tutti::ui
