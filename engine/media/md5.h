#pragma once

#include <string>
#include <string_view>

namespace tutti::engine {

/// In lower-case hex. Other games name their files by it.
std::string md5_of(std::string_view bytes);

} // namespace tutti::engine
