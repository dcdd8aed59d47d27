#pragma once

#include "charts/song.h"
#include "game/cli/commands.h"

/// The two forms of `tutti info`. Both stream a chart's notes to standard output.
namespace tutti {
class JsonWriter;
}
namespace tutti::charts::mod {
class ModFolders;
}
namespace tutti::play {
struct EventState;
}

namespace tutti::cli {

void print_song_text(const charts::Song& song, const InfoOptions& options);
void print_song_json(const charts::Song& song, const InfoOptions& options);

std::string_view name_of(charts::NoteKind kind);
std::string_view name_of(charts::NodeKind kind);
std::string_view name_of(charts::Direction direction);
std::string_view name_of(charts::Role role);
std::string signature_text(const charts::Meter& meter);

/// The fields of `state.stage`.
void write_stage(JsonWriter& json, const charts::Chart& chart, const charts::mod::ModFolders& folders,
                 const play::EventState& state, SongTime at);

} // namespace tutti::cli
