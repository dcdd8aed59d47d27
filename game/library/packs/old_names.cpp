#include "game/library/packs/old_names.h"

#include "charts/encodings.h"
#include "engine/base/text.h"

#include <algorithm>
#include <array>
#include <optional>

namespace tutti::library {
namespace {

struct CodePage {
    /// As the detector names it.
    std::string_view encoding;
    const char* name;
};

/// Those that Windows writes zips in, other than the Latin ones. What the detector leaves unnamed is a few
/// kanji with no kana.
constexpr auto code_pages = std::to_array<CodePage>({
    {"SHIFT_JIS", "CP932"},
    {"", "CP932"},
    {"GB18030", "CP936"},
    {"UHC", "CP949"},
    {"BIG5", "CP950"},
    {"IBM866", "CP866"},
});

/// What the zip format prescribes. The detector does not know it.
constexpr const char* zip_code_page = "CP437";

} // namespace

std::string code_page_of(const std::string& names) {
    const auto* page = std::ranges::find(code_pages, charts::encoding_of(names), &CodePage::encoding);
    return page != code_pages.end() && charts::to_utf8(names, page->name) ? page->name : zip_code_page;
}

std::string name_in_utf8(std::string_view name, const std::string& code_page) {
    return charts::to_utf8(std::string(name), code_page).value_or(valid_utf8(name));
}

} // namespace tutti::library
