#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tutti::charts {

/// As uchardet names it. Empty if it cannot tell.
std::string encoding_of(std::string_view sample);

/// By iconv. Nothing if the bytes are not in that encoding. What `is_cut_short` may end inside a character.
std::optional<std::string> to_utf8(std::string bytes, const std::string& encoding, bool is_cut_short = false);

} // namespace tutti::charts
