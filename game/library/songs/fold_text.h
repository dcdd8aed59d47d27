#pragma once

#include <string>
#include <string_view>

namespace tutti::library {

/// The form that text is searched and sorted in: lower case, no accents, one character width, all kana
/// as hiragana.
std::string fold_text(std::string_view text);

} // namespace tutti::library
