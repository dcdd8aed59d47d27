#include "engine/base/text.h"
#include "engine/base/win32.h"
#include "engine/graphics/text/font_finder.h"

#include <dwrite.h>
#include <wrl/client.h>

#include <algorithm>
#include <array>
#include <set>
#include <vector>

namespace tutti::engine {
namespace {

using Microsoft::WRL::ComPtr;

/// Windows' own faces for each script come before whatever else is installed.
constexpr std::array preferred_families{L"Segoe UI",        L"Yu Gothic UI",  L"Microsoft YaHei UI",
                                        L"Malgun Gothic",   L"Leelawadee UI", L"Nirmala UI",
                                        L"Segoe UI Symbol", L"Segoe UI Emoji"};
/// By Font.
constexpr std::array weights{DWRITE_FONT_WEIGHT_REGULAR, DWRITE_FONT_WEIGHT_MEDIUM, DWRITE_FONT_WEIGHT_BOLD,
                             DWRITE_FONT_WEIGHT_BOLD, DWRITE_FONT_WEIGHT_MEDIUM};

bool has_all(IDWriteFont& font, std::u32string_view characters) {
    return std::ranges::all_of(characters, [&](char32_t c) {
        BOOL has = FALSE;
        return SUCCEEDED(font.HasCharacter(c, &has)) && has != FALSE;
    });
}

/// Empty for a font that is in no file on this machine.
std::string file_of(IDWriteFontFace& face) {
    UINT32 count = 1;
    ComPtr<IDWriteFontFile> file;
    ComPtr<IDWriteFontFileLoader> loader;
    ComPtr<IDWriteLocalFontFileLoader> local;
    const void* key = nullptr;
    UINT32 key_size = 0;
    std::array<wchar_t, 1024> path{};
    const bool found = SUCCEEDED(face.GetFiles(&count, &file)) && SUCCEEDED(file->GetLoader(&loader)) &&
                       SUCCEEDED(loader.As(&local)) && SUCCEEDED(file->GetReferenceKey(&key, &key_size)) &&
                       SUCCEEDED(local->GetFilePathFromKey(key, key_size, path.data(), path.size()));
    return found ? utf8_of(path.data()) : "";
}

} // namespace

struct FontFinder::Catalogue {
    ComPtr<IDWriteFactory> factory;
    /// Best first.
    std::vector<ComPtr<IDWriteFontFamily>> families;
    /// Those that have been given out.
    std::set<std::string> paths;
};

FontFinder::FontFinder() : catalogue_(std::make_unique<Catalogue>()) {
    ComPtr<IDWriteFontCollection> installed;
    if (FAILED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory),
                                   reinterpret_cast<IUnknown**>(catalogue_->factory.GetAddressOf()))) ||
        FAILED(catalogue_->factory->GetSystemFontCollection(&installed, FALSE))) {
        return;
    }
    const auto add = [&](UINT32 index) {
        if (ComPtr<IDWriteFontFamily> family; SUCCEEDED(installed->GetFontFamily(index, &family))) {
            catalogue_->families.push_back(family);
        }
    };
    for (const wchar_t* name : preferred_families) {
        UINT32 index = 0;
        if (BOOL exists = FALSE;
            SUCCEEDED(installed->FindFamilyName(name, &index, &exists)) && exists != FALSE) {
            add(index);
        }
    }
    for (UINT32 index = 0; index < installed->GetFontFamilyCount(); ++index) {
        add(index);
    }
}

FontFinder::~FontFinder() = default;

std::optional<FontFile> FontFinder::find(Font font, std::u32string_view characters) const {
    for (const ComPtr<IDWriteFontFamily>& family : catalogue_->families) {
        ComPtr<IDWriteFont> nearest;
        ComPtr<IDWriteFontFace> face;
        if (FAILED(family->GetFirstMatchingFont(weights[static_cast<std::size_t>(font)],
                                                DWRITE_FONT_STRETCH_NORMAL, DWRITE_FONT_STYLE_NORMAL,
                                                &nearest)) ||
            nearest->IsSymbolFont() != FALSE || !has_all(*nearest.Get(), characters) ||
            FAILED(nearest->CreateFontFace(&face))) {
            continue;
        }
        if (std::string path = file_of(*face.Get()); !path.empty()) {
            return FontFile{catalogue_->paths.insert(std::move(path)).first->c_str(),
                            static_cast<int>(face->GetIndex())};
        }
    }
    return std::nullopt;
}

} // namespace tutti::engine
