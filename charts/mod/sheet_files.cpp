#include "charts/mod/sheet_files.h"

#include "engine/base/text.h"

#include <fmt/format.h>

#include <utility>

namespace tutti::charts::mod {
namespace {

/// With the index that lies beside it.
bool add_page(SheetFiles& sheet, const ModFolders& folders, std::filesystem::path picture) {
    if (picture.empty() || sheet.pages.size() == most_pages) {
        return false;
    }
    std::filesystem::path index;
    const std::string stem = utf8_of(picture.stem());
    if (sheet.timeline.empty()) {
        index = folders.beside(picture, stem + ".xml");
        index = index.empty() ? folders.beside(picture, stem + ".txt") : index;
    } else if (index = folders.beside(picture, stem + ".json"); index.empty()) {
        return false;
    }
    sheet.pages.push_back({std::move(picture), std::move(index)});
    return true;
}

SheetFiles find_one_sheet(const ModFolders& folders, std::string_view name, std::string_view library) {
    SheetFiles sheet{.timeline = folders.image(fmt::format("{}/Animation", name), "json", library)};
    if (!sheet.timeline.empty()) {
        const auto add = [&](const std::string& file) {
            return add_page(sheet, folders, folders.beside(sheet.timeline, file));
        };
        add("spritemap.png");
        for (int page = 1; add(fmt::format("spritemap{}.png", page)); ++page) {
        }
        return sheet;
    }
    for (int page = 1;
         add_page(sheet, folders, folders.image(fmt::format("{}/{}", name, page), "png", library)); ++page) {
    }
    if (sheet.pages.empty() || sheet.pages.front().index.empty()) {
        sheet = {};
        add_page(sheet, folders, folders.image(name, "png", library));
    }
    // Mods replace a picture alone, and count on the base game's index.
    if (sheet.pages.size() == 1 && sheet.pages.front().index.empty()) {
        sheet.pages.front().index = folders.image(name, "xml", library);
    }
    return sheet;
}

} // namespace

SheetFiles find_sheet(const ModFolders& folders, std::string_view name, std::string_view library) {
    SheetFiles sheet = find_one_sheet(folders, name, library);
    const std::vector<std::string_view> parts = split(name, ',');
    if (!sheet.pages.empty() || parts.size() < 2 || parts.size() > most_pages) {
        return sheet;
    }
    sheet = {};
    for (const std::string_view part : parts) {
        add_page(sheet, folders, folders.image(trim(part), "png", library));
    }
    return sheet;
}

SheetFiles as_picture(std::filesystem::path file) {
    return {.pages = {{.picture = std::move(file)}}};
}

} // namespace tutti::charts::mod
