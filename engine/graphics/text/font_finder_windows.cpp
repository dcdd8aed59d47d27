#include "engine/base/text.h"
#include "engine/base/win32.h"
#include "engine/graphics/text/font_finder.h"

#include <dwrite.h>
#include <wrl/client.h>

#include <algorithm>
#include <array>
#include <set>
#include <span>
#include <vector>

namespace tutti::engine {
namespace {

using Microsoft::WRL::ComPtr;

/// Tutti's typeface and Windows' own faces for each script come before whatever else is installed.
constexpr std::array preferred_families{L"M PLUS 1",           L"Segoe UI",        L"Yu Gothic UI",
                                        L"Microsoft YaHei UI", L"Malgun Gothic",   L"Leelawadee UI",
                                        L"Nirmala UI",         L"Segoe UI Symbol", L"Segoe UI Emoji"};
constexpr std::array mono_families{L"M PLUS 1 Code", L"Consolas"};
/// By Font.
constexpr std::array weights{DWRITE_FONT_WEIGHT_REGULAR, DWRITE_FONT_WEIGHT_MEDIUM, DWRITE_FONT_WEIGHT_BOLD,
                             DWRITE_FONT_WEIGHT_BLACK, DWRITE_FONT_WEIGHT_MEDIUM};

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
    /// How many at the start are for Font::mono alone.
    std::size_t mono_count = 0;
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
    const auto add_named = [&](const wchar_t* name) {
        UINT32 index = 0;
        if (BOOL exists = FALSE;
            SUCCEEDED(installed->FindFamilyName(name, &index, &exists)) && exists != FALSE) {
            add(index);
        }
    };
    std::ranges::for_each(mono_families, add_named);
    catalogue_->mono_count = catalogue_->families.size();
    std::ranges::for_each(preferred_families, add_named);
    for (UINT32 index = 0; index < installed->GetFontFamilyCount(); ++index) {
        add(index);
    }
}

FontFinder::~FontFinder() = default;

std::optional<FontFile> FontFinder::find(Font font, std::u32string_view characters) const {
    const std::size_t first = font == Font::mono ? 0 : catalogue_->mono_count;
    for (const ComPtr<IDWriteFontFamily>& family : std::span(catalogue_->families).subspan(first)) {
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
