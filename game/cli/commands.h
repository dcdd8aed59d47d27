#pragma once

#include "game/profile/profile.h"
#include "game/stage/play_request.h"

#include <filesystem>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace tutti::app {
struct PracticeOptions;
}

/// The commands, and the options that `command_line.cpp` fills for them. Each has a file of its name, and
/// returns its exit status.
namespace tutti::cli {

/// Warnings are allowed.
inline constexpr int exit_done = 0;
/// Bad input, or a failure. Any exception that leaves a command is printed and ends this way.
inline constexpr int exit_failed = 1;
inline constexpr int exit_wrong_usage = 2;

/// Wrong usage that shows only once a command is running, such as two flags that do not go together.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// What the arguments ask for.
struct Invocation {
    /// Returns the exit status.
    std::function<int()> run;
    bool opens_song_select = false;
};
Invocation parse_command_line(int argc, const char* const* argv);

struct SelectCommandOptions {
    /// Empty for the last song.
    std::string path;
    profile::Overrides overrides;
};
/// Bare `tutti`: the game, from song select.
int run_select(const SelectCommandOptions& options);

struct PlayCommandOptions {
    stage::PlayRequest request;
    profile::Overrides overrides;
    bool loop = false;
    bool practice = false;
    bool watch = false;
    /// Empty for none.
    std::filesystem::path record;
    std::filesystem::path result;

    /// Of a playlist: the paths after the first, and its own flags.
    std::vector<std::string> more_paths;
    bool shuffle = false;
    bool repeat = false;
    std::optional<double> interlude_seconds;
};
int run_play(const PlayCommandOptions& options);
/// For `run_play`, when it is given more than one song, or a flag that only a playlist has.
int run_playlist(const PlayCommandOptions& options);

/// Practice that reads the chart again by the same request after every save, and reports on standard error.
/// Only a choice that does not suit the chart at the start is fatal; all else the next save may mend.
app::PracticeOptions watching(const stage::PlayRequest& request);

struct RenderOptions {
    stage::PlayRequest request;
    profile::Overrides overrides;
    std::filesystem::path output;
    std::optional<engine::PixelSize> size;
    /// What a time means depends on the chart.
    std::optional<std::string> at;
    std::optional<double> fps;
    bool overview = false;
    bool results = false;
};
int run_render(const RenderOptions& options);

struct SimulateOptions {
    stage::PlayRequest request;
    /// Taken so that one set of flags suits `play` too. None changes a result.
    profile::Overrides overrides;
    bool json = false;
};
int run_simulate(const SimulateOptions& options);

struct InfoOptions {
    std::filesystem::path path;
    bool json = false;
    bool notes = false;
    std::optional<SongTime> at;
    const games::Game* playfield = nullptr;

    bool lists_notes() const { return notes || at; }
};
int run_info(const InfoOptions& options);

struct CheckOptions {
    std::vector<std::string> paths;
    bool json = false;
    bool strict = false;
    bool style = false;
    bool all = false;
    bool list_rules = false;
    /// Names of rules.
    std::vector<std::string> disabled;
};
int run_check(const CheckOptions& options);

struct ConvertOptions {
    std::filesystem::path path;
    std::string format;
    std::string out;
    std::string chart;
    /// 0 keeps the chart's own.
    int lanes = 0;
    bool force = false;
};
/// The names of the formats that can be written.
std::vector<std::string> convert_formats();

int run_convert(const ConvertOptions& options);

struct ScanOptions {
    /// None for all that the library has.
    std::vector<std::string> folders;
    bool json = false;
    bool afresh = false;
};
int run_scan(const ScanOptions& options);

struct ScoresOptions {
    bool json = false;
};
int run_scores(const ScoresOptions& options);

struct FetchOptions {
    std::filesystem::path path;
    bool again = false;
};
int run_fetch(const FetchOptions& options);

} // namespace tutti::cli
