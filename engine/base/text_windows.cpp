// The standard library's conversions throw on text that is not Unicode, which any chart or archive may hold.

#include "engine/base/text.h"
#include "engine/base/win32.h"

#include <algorithm>

namespace tutti {

std::wstring win32::widen(std::string_view text) {
    const auto size = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
    return wide;
}

std::filesystem::path path_from_utf8(std::string_view text) {
    return win32::widen(text);
}

std::string utf8_of(const std::filesystem::path& path) {
    constexpr int most_bytes_a_unit = 3;
    const auto size = static_cast<int>(path.native().size());
    std::string text(path.native().size() * most_bytes_a_unit, '\0');
    text.resize(WideCharToMultiByte(CP_UTF8, 0, path.c_str(), size, text.data(), size * most_bytes_a_unit,
                                    nullptr, nullptr));
    std::ranges::replace(text, '\\', '/');
    return text;
}

} // namespace tutti
