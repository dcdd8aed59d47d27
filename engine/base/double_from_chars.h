#pragma once

#include <charconv>

namespace tutti {

/// `std::from_chars`, which the browser's standard library has only for integers.
std::from_chars_result double_from_chars(const char* first, const char* last, double& value);

} // namespace tutti
