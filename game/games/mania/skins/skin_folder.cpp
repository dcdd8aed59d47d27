#include "game/games/mania/skins/skin_folder.h"

#include "charts/formats/file_name.h"
#include "charts/formats/listing.h"
#include "charts/formats/reach.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

namespace tutti::games::mania {
namespace {

using columns::Column;

/// Ten keys or more are two players' in osu!, unless the skin says otherwise.
std::size_t columns_of_first_stage(const SkinSection& section, std::size_t count) {
    constexpr std::size_t fewest_for_two = 10;
    const bool is_split =
        section.number("splitstages", count >= fewest_for_two && count % 2 == 0 ? 1 : 0) != 0;
    return is_split && count > 1 ? count / 2 : count;
}

/// An even stage of more than four may have its special column at one side: the outer one, or the inner.
void add_kinds(SkinFolder& skin, std::size_t count, bool is_second_stage) {
    charts::Lanes stage{.count = static_cast<int>(count)};
    if (const float style = skin.section.number("specialstyle", 0);
        style != 0 && count > 4 && count % 2 == 0) {
        stage.panels.assign(count, charts::Panel::key);
        ((style == 1) != is_second_stage ? stage.panels.front() : stage.panels.back()) =
            charts::Panel::scratch;
    }
    const Keys keys(stage);
    for (std::size_t column = 0; column < count; ++column) {
        skin.kinds.push_back(keys.kind(column));
    }
}

void choose_kinds(SkinFolder& skin, const charts::Lanes& lanes) {
    const Keys own(lanes);
    const auto count = static_cast<std::size_t>(own.count());
    const std::size_t first = skin.columns.empty() ? count : columns_of_first_stage(skin.section, count);
    if (first == count && std::ranges::count(lanes.panels, charts::Panel::scratch) > 0) {
        for (std::size_t column = 0; column < count; ++column) {
            skin.kinds.push_back(own.kind(column));
        }
        return;
    }
    add_kinds(skin, first, false);
    add_kinds(skin, count - first, true);
}

void place_columns(SkinFolder& skin, const charts::Lanes& lanes) {
    constexpr float usual_width = 30;
    const auto count = static_cast<std::size_t>(playfields::lanes_shown(lanes));
    const std::size_t first_stage = columns_of_first_stage(skin.section, count);
    float widths = 0;
    for (std::size_t column = 0; column < count; ++column) {
        const float width = std::clamp(skin.section.number("columnwidth", usual_width, column), 5.0F, 200.0F);
        const float gap = column == 0             ? 0
                          : column == first_stage ? skin.section.number("stageseparation", 40)
                                                  : skin.section.number("columnspacing", 0, column - 1);
        skin.width += std::clamp(gap, -width / 2, 200.0F) + width;
        skin.columns.push_back({skin.width - width / 2, width});
        widths += width;
    }
    skin.narrowest = std::ranges::min(skin.columns, {}, &Column::width).width;
    const std::span<const Column> all = skin.columns;
    for (const std::span<const Column> stage : {all.first(first_stage), all.subspan(first_stage)}) {
        if (!stage.empty()) {
            const float left = stage.front().middle - stage.front().width / 2;
            const float right = stage.back().middle + stage.back().width / 2;
            skin.stages.push_back({(left + right) / 2, right - left});
        }
    }
    // Lanes that are not drawn take no room, at the stage's edges.
    const auto hidden = static_cast<std::size_t>(lanes.hidden_at_edges);
    skin.columns.insert(skin.columns.begin(), hidden, {0, 0});
    skin.columns.insert(skin.columns.end(), hidden, {skin.width, 0});
    skin.pitch = widths / static_cast<float>(count);
    for (std::vector<Column>* list : {&skin.columns, &skin.stages}) {
        for (auto& [middle, width] : *list) {
            middle = (middle - skin.width / 2) / skin.pitch;
            width /= skin.pitch;
        }
    }
}

void read_ini(SkinFolder& skin, const std::filesystem::path& file, const charts::Lanes& lanes) {
    charts::Diagnostics diagnostics;
    SkinIni ini = read_skin_ini({file, diagnostics}, static_cast<int>(lanes_shown(lanes)));
    skin.general = std::move(ini.general);
    const std::string_view version = skin.general.name("version");
    skin.version = version.empty() ? 1 : parse_number(version).value_or(SkinFolder::latest_version);
    if (ini.mania) {
        skin.section = std::move(*ini.mania);
        skin.hit_position =
            std::clamp(skin.section.number("hitposition", usual_hit_position), 240.0F, skin_screen_height);
        place_columns(skin, lanes);
    }
    std::vector<std::string>& problems = skin.problems;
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

} // namespace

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

SkinFolder::SkinFolder(const std::filesystem::path& chosen, const charts::Lanes& lanes)
    : top(top_of_skin(chosen)) {
    if (std::error_code ignored; !std::filesystem::is_directory(top, ignored)) {
        problems.push_back(fmt::format("the skin {} is no folder", printable(utf8_of(chosen.filename()))));
    } else if (const std::filesystem::path file = charts::Reach(top).file("skin.ini"); !file.empty()) {
        read_ini(*this, file, lanes);
    }
    choose_kinds(*this, lanes);
}

} // namespace tutti::games::mania
