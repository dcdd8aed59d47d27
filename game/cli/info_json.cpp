#include "charts/mod/mod_folders.h"
#include "charts/note_stream.h"
#include "engine/base/json_writer.h"
#include "engine/base/text.h"
#include "game/cli/info_output.h"
#include "game/games/games.h"
#include "game/play/events/event_track.h"

#include <iostream>

namespace tutti::cli {
namespace {

using charts::Chart;

void write_metadata(JsonWriter& json, const charts::Metadata& metadata) {
    json.key("metadata").object([&] {
        for (const auto& [name, value] : metadata) {
            json.field(name, value);
        }
    });
}

void write_cast(JsonWriter& json, const charts::Cast& cast) {
    if (cast.characters.empty()) {
        return;
    }
    const auto write_point = [&](std::string_view name, const std::optional<charts::StagePoint>& point) {
        if (point) {
            json.key(name).array([&] {
                json.value(point->x);
                json.value(point->y);
            });
        }
    };
    json.field("stage", cast.stage);
    json.key("characters").array([&] {
        for (const charts::Character& character : cast.characters) {
            json.object([&] {
                json.field("name", character.name);
                json.field("role", name_of(character.role));
                write_point("position", character.position);
                write_point("camera", character.camera);
            });
        }
    });
}

void write_node(JsonWriter& json, const Chart& chart, const charts::Node& node, std::uint32_t head_group,
                std::optional<SongTime> at) {
    json.field("time", to_seconds(node.time));
    json.field("lane", node.lane);
    json.field("kind", name_of(node.kind));
    json.field_unless("direction", name_of(node.direction), "any");
    json.field_unless("skill", node.skill, false);
    if (node.group != 0 || head_group != 0) {
        json.field("node_group", chart.scroll.groups[node.group].number);
    }
    if (at) {
        json.field("distance", chart.scroll.distance(chart.scroll.position_of(node), node.group, *at));
    }
}

void write_note(JsonWriter& json, const Chart& chart, const charts::Note& note, std::optional<SongTime> at) {
    const charts::NoteDetails& details = chart.details_of(note);
    json.field("time", to_seconds(note.time));
    json.field("lane", note.lane);
    json.field("kind", name_of(note.kind));
    if (note.kind == charts::NoteKind::flick) {
        json.field_unless("direction", name_of(details.direction), "any");
    }
    json.field_unless("width", details.width, 1);
    json.field_unless("side", note.side, 0);
    json.field_unless("group", chart.scroll.groups[details.group].number, 0U);
    json.field_unless("skill", note.skill, false);
    json.field_unless("fake", note.fake, false);
    json.field_unless("roll", note.roll, false);
    json.field_unless("variant", details.variant, "");
    if (at) {
        const double position = chart.scroll.position_of(note, details);
        json.field("distance",
                   chart.scroll.distance(position, details.group, *at, note.side) * details.speed);
    }
    if (note.hold) {
        json.key("path").array([&] {
            for (const charts::Node& node : chart.path_of(note)) {
                json.object([&] { write_node(json, chart, node, details.group, at); });
            }
        });
    }
}

void write_notes_and_events(JsonWriter& json, const Chart& chart, std::optional<SongTime> at) {
    json.key("notes").array([&] {
        for (charts::NoteStream stream(*chart.notes); stream.peek() != nullptr && std::cout; stream.pop()) {
            json.object([&] { write_note(json, chart, *stream.peek(), at); });
        }
    });
    json.key("events").array([&] {
        for (const charts::Event& event : chart.events) {
            if (!event.name.empty()) {
                json.object([&] {
                    json.field("time", to_seconds(event.time));
                    json.field("kind", event.name);
                });
            }
        }
    });
}

void write_state(JsonWriter& json, const play::EventState& state) {
    json.field("bpm", state.bpm);
    json.field("beat", state.beat);
    json.field("signature", signature_text(state.signature));
    json.field("vignette", state.vignette.opacity);
    json.field("noise", state.noise.opacity);
    json.field("fov", state.fov);
    json.field("shake", state.shake.amplitude);
    json.field("shake_axis", static_cast<int>(state.shake.axis));
    json.field("stage_shake", state.stage.shake.amplitude);
    json.field("hud_shake", state.hud.shake.amplitude);
    json.field("camera_zoom", state.camera_zoom);
    if (state.countdown) {
        json.field("countdown", state.countdown->step);
    }
}

void write_chart(JsonWriter& json, const charts::Song& song, const Chart& chart, const InfoOptions& options) {
    const charts::NoteSummary& notes = chart.notes->summary();
    json.field("difficulty", chart.difficulty);
    json.field("level", chart.level);
    json.field_unless("name", chart.name, "");
    json.field_unless("style", chart.style, "");
    json.field_unless("credit", chart.credit, "");
    if (!chart.badges.empty()) {
        json.key("badges").array([&] {
            for (const std::string& badge : chart.badges) {
                json.value(badge);
            }
        });
    }
    json.field("playfield", games::game_of(chart.rules).name);
    json.field("rules", chart.rules);
    json.field("lanes", chart.lanes.count);
    json.field("sides", chart.lanes.sides);
    json.field("note_count", notes.count);
    json.field("bpm", chart.tempo.main_bpm(notes.first, notes.last));
    json.field("length", to_seconds(notes.last));
    json.key("audio").array([&] {
        for (const charts::AudioStem& stem : chart.audio) {
            json.value(utf8_of(stem.file));
        }
    });
    write_cast(json, chart.cast);
    write_metadata(json, chart.metadata);
    if (options.at) {
        const play::EventTrack events(chart);
        const play::EventState state = events.at(*options.at);
        json.key("state").object([&] {
            write_state(json, state);
            if (!chart.cast.characters.empty()) {
                const charts::mod::ModFolders folders(song.folder, chart.cast.base_game);
                json.key("stage").object([&] { write_stage(json, chart, folders, state, *options.at); });
            }
        });
    }
    if (options.lists_notes()) {
        write_notes_and_events(json, chart, options.at);
    }
}

} // namespace

void print_song_json(const charts::Song& song, const InfoOptions& options) {
    JsonWriter json(std::cout);
    json.object([&] {
        json.field("format", song.format);
        json.field("title", song.title);
        json.field_unless("subtitle", song.subtitle, "");
        json.field("artist", song.artist);
        json.field_unless("genre", song.genre, "");
        json.field_unless("credit", song.credit, "");
        write_metadata(json, song.metadata);
        json.key("charts").array([&] {
            for (const Chart& chart : song.charts) {
                json.object([&] { write_chart(json, song, chart, options); });
            }
        });
    });
}

} // namespace tutti::cli
