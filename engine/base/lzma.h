#pragma once

#include <string>
#include <string_view>

namespace tutti {

/// Unpacks the bytes of an `.lzma` file. Throws std::runtime_error, with the cause, if they are damaged or
/// give more than `limit` bytes.
std::string unpack_lzma(std::string_view packed, std::size_t limit);

} // namespace tutti
