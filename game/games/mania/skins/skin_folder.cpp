#include "game/games/mania/skins/skin_folder.h"

#include "charts/formats/file_name.h"
#include "charts/formats/listing.h"
#include "charts/formats/reach.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace tutti::games::mania {
namespace {

/// A skin that was zipped with its folder has nothing at the top but that.
std::filesystem::path top_of_skin(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> shown;
    for (const auto& [key, name] : charts::Listing(folder).names) {
        if (!charts::is_hidden_name(key) && key != "__macosx") {
            shown.push_back(name);
        }
    }
    const std::filesystem::path inner =
        shown.size() == 1 ? charts::Reach(folder).folder(utf8_of(shown.front())) : std::filesystem::path();
    return inner.empty() ? folder : inner;
}

void place_columns(SkinFolder& skin, const charts::Lanes& lanes) {
    constexpr float usual_width = 30;
    const auto count = static_cast<std::size_t>(playfields::lanes_shown(lanes));
    float widths = 0;
    for (std::size_t column = 0; column < count; ++column) {
        const float width = std::clamp(skin.section.number("columnwidth", usual_width, column), 5.0F, 200.0F);
        const float gap = column == 0 ? 0 : skin.section.number("columnspacing", 0, column - 1);
        skin.width += std::clamp(gap, -width / 2, 200.0F) + width;
        skin.columns.push_back({skin.width - width / 2, width});
        widths += width;
    }
    skin.narrowest = std::ranges::min(skin.columns, {}, &playfields::columns::Column::width).width;
    // Lanes that are not drawn take no room, at the stage's edges.
    const auto hidden = static_cast<std::size_t>(lanes.hidden_at_edges);
    skin.columns.insert(skin.columns.begin(), hidden, {0, 0});
    skin.columns.insert(skin.columns.end(), hidden, {skin.width, 0});
    skin.pitch = widths / static_cast<float>(count);
    for (auto& [middle, width] : skin.columns) {
        middle = (middle - skin.width / 2) / skin.pitch;
        width /= skin.pitch;
    }
}

} // namespace

SkinFolder::SkinFolder(const std::filesystem::path& chosen, const charts::Lanes& lanes)
    : top(top_of_skin(chosen)) {
    if (std::error_code ignored; !std::filesystem::is_directory(top, ignored)) {
        problems.push_back(fmt::format("the skin {} is no folder", printable(utf8_of(chosen.filename()))));
        return;
    }
    const std::filesystem::path file = charts::Reach(top).file("skin.ini");
    if (file.empty()) {
        return;
    }
    charts::Diagnostics diagnostics;
    if (auto read =
            read_skin_section({file, diagnostics}, static_cast<int>(playfields::lanes_shown(lanes)))) {
        section = std::move(*read);
        hit_position =
            std::clamp(section.number("hitposition", usual_hit_position), 240.0F, skin_screen_height);
        place_columns(*this, lanes);
    }
    for (const charts::Diagnostic& remark : diagnostics.resolve()) {
        // The encoding is told by the names that are not found, if it matters at all.
        if (remark.rule != "encoding") {
            problems.push_back(fmt::format("skin.ini, line {}: {}", remark.line, remark.message));
        }
    }
    constexpr std::size_t most_listed = 3;
    if (problems.size() > most_listed) {
        problems[most_listed - 1] += fmt::format(" (and {} more)", problems.size() - most_listed);
        problems.resize(most_listed);
    }
}

} // namespace tutti::games::mania
