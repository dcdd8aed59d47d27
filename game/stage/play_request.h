#pragma once

#include "charts/diagnostics.h"
#include "charts/pacing.h"
#include "game/profile/scores/score_store.h"
#include "game/stage/play_setup.h"

#include <functional>
#include <stdexcept>

namespace tutti::stage {

/// What a command or a screen asks to play. What it leaves out, the replay's header gives, or else the chart.
struct PlayRequest {
    /// A chart file or a song folder.
    std::filesystem::path path;
    /// As `charts::choose_chart` takes it.
    std::optional<std::string> chart;
    /// What a chart that has modes is read for. Without it, the playfield tells.
    const play::RuleSet* mode = nullptr;
    const games::Game* playfield = nullptr;
    const play::RuleSet* rules = nullptr;
    std::optional<double> rate;
    /// As `charts::parse_time` takes them.
    std::optional<std::string> from;
    std::optional<std::string> to;
    bool mirror = false;
    play::Arrangement arrangement;
    bool autoplay = false;
    bool no_fail = false;

    /// Empty for none.
    std::filesystem::path replay;
    /// Where to learn whether a replay is of this chart at another offset.
    std::optional<profile::ScoreStore> scores;
    /// Stands in for the chart's music, unless it is empty.
    std::filesystem::path audio;
    std::filesystem::path video_cache;
    std::filesystem::path base_game;
    /// A replay gets no glimpse. One is of the song's top, and leaves its diagnostics for the full reading.
    charts::Pacing pacing;
};

/// A choice of the request does not suit the song.
struct WrongChoice : std::runtime_error {
    WrongChoice(std::string_view its_name, const std::string& problem)
        : runtime_error(problem), name(its_name) {}
    /// A literal, such as `chart`, which is also the name of its flag.
    std::string_view name;
};

/// The song or the replay has mistakes. The message gives the first.
struct Unreadable : std::runtime_error {
    using runtime_error::runtime_error;
};

using HearDiagnostics = std::function<void(const std::vector<charts::Diagnostic>&)>;

/// Reads the replay and the song, on any thread, and resolves the request. Whatever it throws has a message
/// for the player.
PlaySetup load_setup(
    const PlayRequest& request, const HearDiagnostics& hear = [](const auto&) {});

/// The same for a song, and perhaps a replay, that are already read.
PlaySetup resolve(const PlayRequest& request, charts::Song song,
                  std::shared_ptr<const play::Replay> replay = {});

/// With a seed that nobody chose.
play::Arrangement fresh_arrangement(play::Arrangement::Kind kind);

/// For watching: a replay's `from` becomes where it is joined, so that score, combo and life are those of the
/// moment.
PlaySetup joining_replay(PlaySetup setup);

/// These two throw `WrongChoice`.
std::size_t chosen_chart(const charts::Song& song, const std::string& choice);
SongTime chosen_time(const charts::Chart& chart, std::string_view name, const std::string& text);

} // namespace tutti::stage
