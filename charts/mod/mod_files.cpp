#include "charts/mod/mod_files.h"

#include "charts/mod/data_file.h"

#include <fmt/format.h>

#include <algorithm>

namespace tutti::charts::mod {
namespace {

StageFile stage_in(const json::Checked& fields, const json::Value& root) {
    constexpr std::array<std::string_view, 3> parts{"boyfriend", "opponent", "girlfriend"};
    StageFile stage;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        stage.spots[part] = point_in(fields, root[parts[part]], stage.spots[part]);
        stage.cameras[part] = point_in(fields, root[fmt::format("camera_{}", parts[part])]);
    }
    stage.zoom = std::clamp(fields.number(root["defaultZoom"], stage.zoom), 0.1, 10.0);
    stage.hides_dancer = fields.boolean(root["hide_girlfriend"], false);
    return stage;
}

} // namespace

StageFile read_stage_file(const std::filesystem::path& file) {
    StageFile stage;
    read_json(file,
              [&](const json::Checked& fields, const json::Value& root) { stage = stage_in(fields, root); });
    return stage;
}

} // namespace tutti::charts::mod
