#include "charts/mod/character.h"
#include "charts/mod/stage/stage.h"
#include "engine/base/json_writer.h"
#include "game/cli/info_output.h"
#include "game/play/events/event_state.h"

#include <cmath>

namespace tutti::cli {
namespace {

std::string_view source_name(bool from_files) {
    return from_files ? "mod" : "built-in";
}

void write_props(JsonWriter& json, const charts::mod::Stage& stage, const charts::mod::ModFolders& folders,
                 SongTime at) {
    const auto to_thousandths = [](double pixels) { return std::round(pixels * 1000) / 1000; };
    for (const charts::mod::PropIndex index : stage.order.at(at)) {
        if (const charts::mod::Prop& prop = stage.props[index]; !prop.is_blank()) {
            json.object([&] {
                json.field("name", prop.name);
                json.field("image", prop.file.empty() ? "" : folders.name_of(prop.file));
                json.field("x", to_thousandths(prop.pose.at(at).x));
                json.field("y", to_thousandths(prop.pose.at(at).y));
            });
        }
    }
}

} // namespace

void write_stage(JsonWriter& json, const charts::Chart& chart, const charts::mod::ModFolders& folders,
                 const play::EventState& state, SongTime at) {
    const charts::mod::Stage stage = charts::mod::load_stage(chart, folders, at);
    json.field("name", chart.cast.stage);
    json.field("source", source_name(stage.has_scenery));
    json.key("props").array([&] { write_props(json, stage, folders, at); });
    json.key("characters").array([&] {
        for (std::size_t side = 0; side < chart.cast.characters.size(); ++side) {
            const charts::Character& character = chart.cast.characters[side];
            const std::string_view name =
                side < play::directed_characters ? state.characters[side].name : character.name;
            if (!charts::mod::is_nobody(folders, name) && !stage.hides(side)) {
                json.object([&] {
                    json.field("side", side);
                    json.field("name", name);
                    json.field("source", source_name(charts::mod::has_character(folders, name)));
                });
            }
        }
    });
    json.key("unsupported").array([&] {
        for (const std::string& name : stage.unsupported) {
            json.value(name);
        }
    });
}

} // namespace tutti::cli
