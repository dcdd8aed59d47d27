#pragma once

#include "charts/song.h"
#include "game/cli/play_flags.h"
#include "game/play/replay.h"
#include "game/playfields/look.h"

namespace tutti::cli {

/// What the flags, the replay's header and the chart's defaults come to, in that order of precedence.
struct PlayRequest {
    /// With `--audio` applied to the chosen chart.
    charts::Song song;
    std::size_t chart_index = 0;
    play::PlayOptions options;
    std::optional<play::Replay> replay;
    bool no_fail = false;
    /// Nothing leaves the player's own setting.
    std::optional<playfields::NoteSpeed> speed;

    const charts::Chart& chart() const { return song.charts[chart_index]; }
};

/// Reads the replay and the song, and prints their diagnostics. Returns nothing if any was an error, and
/// throws `UsageError` for a flag that does not suit the song.
std::optional<PlayRequest> resolve_play(const PlayFlags& flags);
/// The same for a song that is already read, with no replay.
PlayRequest resolve_play(const PlayFlags& flags, charts::Song song);

/// The index of the chart that `--chart` names; throws `UsageError` if it names none.
std::size_t resolve_chart_flag(const charts::Song& song, const std::string& choice);

/// The time that a flag names in a chart; throws `UsageError` if it names none.
SongTime resolve_time(const charts::Chart& chart, std::string_view flag, const std::string& text);

} // namespace tutti::cli
