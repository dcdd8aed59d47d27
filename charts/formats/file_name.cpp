#include "charts/formats/file_name.h"

#include "charts/formats/formats.h"
#include "engine/base/text.h"

#include <algorithm>

namespace tutti::charts {

std::optional<Tier> tier_named(std::string_view difficulty) {
    for (const auto& [name, tier] : difficulty_names) {
        if (equal_ignoring_case(name, difficulty)) {
            return tier;
        }
    }
    return std::nullopt;
}

bool is_pack_name(const std::filesystem::path& file) {
    const std::string extension = to_lower(utf8_of(file.extension()));
    return extension == ".zip" || extension == ".smzip" || extension == ".7z" || extension == ".rar" ||
           (!extension.empty() && std::ranges::count(formats(), extension, &Format::pack_extension) > 0);
}

ChartFileName split_file_name(const std::filesystem::path& file) {
    constexpr std::string_view separators = " .-_()[]";
    const std::string stem = utf8_of(file.stem());
    const std::string words = stem.substr(0, stem.find_last_not_of(separators) + 1);
    const std::size_t last_word = words.find_last_of(separators) + 1;
    if (!tier_named(words.substr(last_word))) {
        return {.title = stem};
    }
    const std::string rest = words.substr(0, last_word);
    return {.title = rest.substr(0, rest.find_last_not_of(" .-_([") + 1),
            .difficulty = words.substr(last_word)};
}

std::string folder_name_of(const std::filesystem::path& file) {
    std::error_code ignored;
    return utf8_of(std::filesystem::absolute(file, ignored).lexically_normal().parent_path().filename());
}

} // namespace tutti::charts
