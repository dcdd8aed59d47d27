#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tutti::screens {

/// The parts that are not empty, with dots between.
std::string dotted(std::initializer_list<std::string_view> parts);
/// `1 song`, `2,000 songs`.
std::string counted(std::size_t count, std::string_view noun);
/// Meter 99 is `??`, and no level is empty.
std::string level_words(double level);
/// `99.99%`: rounded down, so that only a perfect play has 100.
std::string accuracy_words(double accuracy);
/// `1,234,567`.
std::string grouped(std::int64_t number);

} // namespace tutti::screens
