#include "charts/mod/stage/stage.h"

#include "charts/chart.h"
#include "charts/formats/json/document.h"
#include "charts/mod/character.h"
#include "charts/mod/hscript.h"
#include "charts/mod/mod_folders.h"
#include "charts/mod/stage/script/stage_script.h"
#include "charts/mod/stage/stage_builder.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <stdexcept>
#include <utility>

namespace tutti::charts::mod {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t most_stage_bytes = std::uintmax_t{4} << 20U;

fs::path stage_file(const Cast& cast, const ModFolders& folders, std::string_view extension) {
    const std::string name = fmt::format("stages/{}.{}", cast.stage, extension);
    return folders.find_any({name, "data/" + name});
}

fs::path data_file(const Cast& cast, const ModFolders& folders) {
    const std::string stem = "stages/" + cast.stage;
    return folders.find_any(
        {stem + ".json", "data/" + stem + ".json", stem + ".xml", "data/" + stem + ".xml"});
}

void read_data(const fs::path& file, const StageBuilder& builder) {
    Diagnostics diagnostics;
    const Source source(file, diagnostics);
    if (source.open(most_stage_bytes) == nullptr) {
        // The source has said why.
    } else if (equal_ignoring_case(utf8_of(file.extension()), ".xml")) {
        read_codename_stage(source, builder);
    } else if (const std::optional<json::Document> document = json::parse(source)) {
        const json::Value& root = document->root();
        const bool is_vslice = !root["props"].is_null() || root["characters"].is_object();
        (is_vslice ? read_vslice_stage : read_psych_stage)(root, source, builder);
    }
    take_problems(diagnostics, builder.stage());
}

/// An opaque rectangle as large as the view.
bool is_curtain(const Prop& prop, float zoom) {
    const Pose& pose = prop.pose.latest;
    const float scale = pose.plane == Plane::stage ? zoom : 1;
    return prop.file.empty() && pose.visible && pose.alpha >= 1 && pose.blend == Blend::normal &&
           std::abs(prop.size.x * pose.scale_x) * scale >= view_size.x &&
           std::abs(prop.size.y * pose.scale_y) * scale >= view_size.y;
}

/// A curtain that hides a picture or a character all through the song waits for a script that is not run.
void raise_curtains(const fs::path& file, Stage& stage) {
    bool hides_something = false;
    for (const PropIndex index : stage.order.at(-time_limit)) {
        Prop& prop = stage.props[index];
        hides_something = hides_something || index < lead_count || !prop.file.empty();
        if ((hides_something || prop.pose.latest.plane != Plane::stage) && prop.pose.is_constant() &&
            is_curtain(prop, stage.view.at({}).zoom) && std::ranges::count(stage.order.latest, index) > 0) {
            Pose hidden = prop.pose.latest;
            hidden.visible = false;
            prop.pose = {};
            prop.pose.latest = hidden;
            stage.problems.push_back(
                {.file = file,
                 .severity = Severity::warning,
                 .rule = "not-played",
                 .message = printable(fmt::format(
                     "the prop \"{:.60}\" is left out: it would hide the stage all through the song",
                     prop.name))});
        }
    }
}

/// An opponent who is the dancer takes her place.
void seat_dancer_as_opponent(const Cast& cast, Stage& stage) {
    constexpr auto opponent = static_cast<std::size_t>(Role::opponent);
    if (cast.characters.size() > opponent && cast.characters[opponent].name.starts_with("gf")) {
        stage.spots[opponent].place = stage.spots[static_cast<std::size_t>(Role::dancer)].place;
        stage.hides_dancer = true;
    }
}

/// V-Slice's characters come in any height, and count on a stage that places their feet.
void make_floor_for_vslice_cast(const Cast& cast, const ModFolders& folders, Stage& stage) {
    const auto is_vslice = [&](const Character& character) {
        try {
            const fs::path file = find_character_file(folders, character.name);
            return !file.empty() && read_character_file(file).dialect == Dialect::vslice;
        } catch (const std::runtime_error&) {
            return false;
        }
    };
    if (std::ranges::any_of(std::span(cast.characters).first(std::min(cast.characters.size(), lead_count)),
                            is_vslice)) {
        stage.spots_are_feet = true;
        stage.spots = {{{{980, 860}, {-100, -100}}, {{310, 860}, {100, -100}}, {{700, 780}}}};
    }
}

} // namespace

int Prop::animation_named(std::string_view role) const {
    const auto last = std::find_if(animations.rbegin(), animations.rend(),
                                   [&](const AnimationEntry& entry) { return entry.role == role; });
    return static_cast<int>(animations.rend() - last) - 1;
}

Stage::Stage() : props(lead_count) {
    for (const Role lead : {Role::dancer, Role::opponent, Role::player}) {
        order.latest.push_back(static_cast<PropIndex>(lead));
    }
}

std::vector<fs::path> stage_files(const Cast& cast, const ModFolders& folders) {
    std::vector<fs::path> files{data_file(cast, folders), stage_file(cast, folders, "lua")};
    std::erase(files, fs::path());
    return files;
}

Stage load_stage(const Chart& chart, const ModFolders& folders, std::optional<SongTime> until) {
    Stage stage;
    if (chart.cast.characters.empty()) {
        return stage;
    }
    const StageBuilder builder(stage, chart.cast, folders);
    const fs::path data = data_file(chart.cast, folders);
    const fs::path script = stage_file(chart.cast, folders, "lua");
    if (!data.empty() || !script.empty()) {
        Pose& dancer = stage.pose_of(Role::dancer);
        dancer.scroll_x = dancer.scroll_y = 0.95F;
    }
    if (!data.empty()) {
        read_data(data, builder);
    } else if (script.empty()) {
        make_floor_for_vslice_cast(chart.cast, folders, stage);
    }
    if (!data.empty() && !stage.spots_are_feet && data.extension() != ".xml") {
        seat_dancer_as_opponent(chart.cast, stage);
    }
    if (!script.empty()) {
        play_stage_script(script, chart, builder, until);
    }
    raise_curtains(script.empty() ? data : script, stage);
    stage.has_scenery = stage.has_scenery || shows_scenery(stage);
    if (const fs::path hscript = find_hscript(folders, "stages", chart.cast.stage); !hscript.empty()) {
        stage.unsupported.insert("hscript");
        stage.problems.push_back({.file = hscript,
                                  .severity = Severity::warning,
                                  .rule = "not-played",
                                  .message = "HScript is not run, so what it adds to the stage is left out"});
    }
    return stage;
}

} // namespace tutti::charts::mod
