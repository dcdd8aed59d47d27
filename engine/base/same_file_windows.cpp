#include "engine/base/same_file.h"
#include "engine/base/win32.h"

namespace tutti {

namespace fs = std::filesystem;

fs::path absolute_path(const fs::path& place) {
    return win32::text_from([&](wchar_t* text, DWORD size) {
        return GetFullPathNameW(place.empty() ? L"." : place.c_str(), size, text, nullptr);
    });
}

fs::path canonical_path(const fs::path& place) {
    const win32::Handle file = win32::open_existing(place);
    if (!file) {
        return {};
    }
    const std::wstring real = win32::text_from(
        [&](wchar_t* text, DWORD size) { return GetFinalPathNameByHandleW(file.get(), text, size, 0); });
    constexpr std::wstring_view local = LR"(\\?\)";
    if (real.starts_with(local) && !real.starts_with(LR"(\\?\UNC\)")) {
        return real.substr(local.size());
    }
    // A network drive keeps its letter, as its server resolves the links. Some virtual drives give no answer.
    const fs::path whole = absolute_path(place);
    return whole.has_filename() ? whole : whole.parent_path();
}

fs::path real_place(const fs::path& place) {
    fs::path missing;
    for (fs::path known = absolute_path(place); !place.empty(); known = known.parent_path()) {
        if (const fs::path real = canonical_path(known); !real.empty()) {
            return missing.empty() ? real : real / missing;
        }
        if (!known.has_relative_path()) {
            return absolute_path(place);
        }
        missing = missing.empty() ? known.filename() : known.filename() / missing;
    }
    return {};
}

bool is_link(const fs::path& place) {
    const DWORD attributes = GetFileAttributesW(place.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) {
        return false;
    }
    // A file in OneDrive is a reparse point too, but stands for no other name.
    FILE_ATTRIBUTE_TAG_INFO tag{};
    const win32::Handle point = win32::open_existing(place, 0, FILE_FLAG_OPEN_REPARSE_POINT);
    return !point || GetFileInformationByHandleEx(point.get(), FileAttributeTagInfo, &tag, sizeof tag) == 0 ||
           IsReparseTagNameSurrogate(tag.ReparseTag) != 0;
}

bool is_same_file(const fs::path& a, const fs::path& b) {
    std::error_code ignored;
    // The part that is not there yet is still in the letter case that was typed.
    const bool has_same_name =
        CompareStringOrdinal(real_place(a).c_str(), -1, real_place(b).c_str(), -1, TRUE) == CSTR_EQUAL;
    return !a.empty() && !fs::is_other(a, ignored) && (has_same_name || fs::equivalent(a, b, ignored));
}

} // namespace tutti
