// The only file that includes CLI11, which is slow to compile. It fills each command's plain options.

#include "game/cli/command_line.h"

#include "charts/song_time.h"
#include "charts/text.h"
#include "game/cli/check.h"
#include "game/cli/exit_status.h"
#include "game/cli/info.h"

#include <CLI/CLI.hpp>

namespace tutti::cli {
namespace {

/// The command that the arguments chose, ready to run.
using Command = std::function<int()>;

template <typename Options>
struct Subcommand {
    CLI::App& app;
    Options& options;
};

template <typename Options>
Subcommand<Options> add_command(CLI::App& app, Command& chosen, int (*run)(const Options&),
                                const std::string& name, const std::string& description) {
    const auto options = std::make_shared<Options>();
    CLI::App* command = app.add_subcommand(name, description);
    command->callback([&chosen, run, options] { chosen = [run, options] { return run(*options); }; });
    return {*command, *options};
}

/// An option whose value is one of an enumeration's public names.
template <typename Enum, std::size_t Count>
CLI::Option* add_choice(CLI::App& command, const std::string& flag, std::optional<Enum>& target,
                        const std::array<std::string_view, Count>& names, const std::string& description) {
    const auto store = [&target, &names](const std::string& name) {
        target = charts::enum_named<Enum>(names, name);
    };
    return command.add_option_function<std::string>(flag, store, description)
        ->transform(CLI::IsMember(std::vector<std::string>(names.begin(), names.end()), CLI::ignore_case))
        ->type_name("NAME");
}

CLI::Option* add_seconds(CLI::App& command, const std::string& flag, std::optional<SongTime>& target,
                         const std::string& description) {
    const auto store = [&target, flag](const std::string& text) {
        const std::optional<double> seconds = charts::parse_number(text);
        target = seconds ? checked_time(*seconds) : std::nullopt;
        if (!target) {
            throw CLI::ValidationError(flag, "'" + text + "' is not a time in seconds");
        }
    };
    return command.add_option_function<std::string>(flag, store, description)->type_name("SECONDS");
}

void add_song_path(CLI::App& command, std::string& path) {
    command.add_option("PATH", path, "A chart file or a song folder")->required()->type_name("");
}

void add_info(CLI::App& app, Command& chosen) {
    auto [command, options] = add_command(app, chosen, run_info, "info", "Describe a song and its charts");
    add_song_path(command, options.path);
    command.add_flag("--json", options.json, "Print JSON");
    command.add_flag("--notes", options.notes, "List every note and event");
    add_seconds(command, "--at", options.at, "Also give each note's distance from the line at this time");
    add_choice(command, "--playfield", options.playfield, charts::playfield_names,
               "The mode of a LIVESIM chart");
}

void add_check(CLI::App& app, Command& chosen) {
    auto [command, options] = add_command(app, chosen, run_check, "check", "List the mistakes in charts");
    command.add_option("PATH", options.paths, "Chart files, or folders to search to any depth")
        ->type_name("");
    command.add_flag("--json", options.json, "Print JSON");
    command.add_flag("--strict", options.strict, "Fail on warnings too");
}

} // namespace

int run_command_line(int argc, const char* const* argv) {
    CLI::App app("Tutti plays custom charts of five rhythm games.", "tutti");
    app.set_version_flag("--version", "tutti " TUTTI_VERSION);
    app.require_subcommand(0, 1);

    Command chosen = [&app] { return app.exit(CLI::CallForHelp()); };
    add_info(app, chosen);
    add_check(app, chosen);

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        throw UsageError(std::string(error.what()) + " (see --help)");
    }
    return chosen();
}

} // namespace tutti::cli
