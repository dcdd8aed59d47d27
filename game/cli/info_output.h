#pragma once

#include "charts/song.h"
#include "game/cli/commands.h"

/// The two forms of `tutti info`. Both stream a chart's notes to standard output.
namespace tutti::cli {

void print_song_text(const charts::Song& song, const InfoOptions& options);
void print_song_json(const charts::Song& song, const InfoOptions& options);

std::string_view name_of(charts::NoteKind kind);
std::string_view name_of(charts::NodeKind kind);
std::string_view name_of(charts::Direction direction);
std::string_view name_of(charts::Role role);
std::string signature_text(const charts::Meter& meter);

} // namespace tutti::cli
