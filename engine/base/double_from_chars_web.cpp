#include "engine/base/double_from_chars.h"

#include <fast_float/fast_float.h>

namespace tutti {

std::from_chars_result double_from_chars(const char* first, const char* last, double& value) {
    const auto [end, error] = fast_float::from_chars(first, last, value);
    return {end, error};
}

} // namespace tutti
