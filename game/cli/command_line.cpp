// The only file that includes CLI11, which is slow to compile. It fills each command's plain options.

#include "charts/limits.h"
#include "charts/song_time.h"
#include "engine/base/text.h"
#include "engine/media/media_limits.h"
#include "game/cli/commands.h"
#include "game/profile/settings/setting.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace tutti::cli {
namespace {

/// The command that the arguments chose, ready to run.
using Command = std::function<int()>;
using Topic = profile::Flag::Topic;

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

/// An option whose value is the name of a game or a rule set.
template <typename Item, typename Items>
CLI::Option* add_choice(CLI::App& command, const std::string& flag, const Item*& target, const Items& items,
                        const std::string& description) {
    std::vector<std::string> names;
    std::ranges::transform(items, std::back_inserter(names),
                           [](const Item* item) { return std::string(item->name); });
    const auto store = [&target, items](const std::string& name) {
        target = *std::ranges::find(items, name, &Item::name);
    };
    return command.add_option_function<std::string>(flag, store, description)
        ->transform(CLI::IsMember(names, CLI::ignore_case))
        ->type_name("NAME");
}

CLI::Option* add_seconds(CLI::App& command, const std::string& flag, std::optional<SongTime>& target,
                         const std::string& description) {
    const auto store = [&target, flag](const std::string& text) {
        const std::optional<double> seconds = parse_number(text);
        target = seconds ? checked_time(*seconds) : std::nullopt;
        if (!target) {
            throw CLI::ValidationError(flag, "'" + text + "' is not a time in seconds");
        }
    };
    return command.add_option_function<std::string>(flag, store, description)->type_name("SECONDS");
}

CLI::Option* add_text(CLI::App& command, const std::string& flag, const std::string& type,
                      std::optional<std::string>& target, const std::string& description) {
    const auto store = [&target](const std::string& text) { target = text; };
    return command.add_option_function<std::string>(flag, store, description)->type_name(type);
}

CLI::Option* add_path(CLI::App& command, const std::string& flag, const std::string& type,
                      std::filesystem::path& target, const std::string& description) {
    const auto store = [&target](const std::string& text) { target = path_from_utf8(text); };
    return command.add_option_function<std::string>(flag, store, description)
        ->check([](const std::string& text) { return text.empty() ? "the name is empty" : ""; })
        ->type_name(type);
}

void add_song_path(CLI::App& command, std::filesystem::path& path) {
    add_path(command, "PATH", "", path, "A chart file or a song folder")->required();
}

CLI::Option* add_number(CLI::App& command, const std::string& flag, std::optional<double>& target,
                        double lowest, double highest, const std::string& description) {
    const std::string range = fmt::format("from {} to {}", lowest, highest);
    const auto store = [=, &target](const std::string& text) {
        target = parse_number(text);
        if (!target || *target < lowest || *target > highest) {
            throw CLI::ValidationError(flag, "'" + text + "' is not a number " + range);
        }
    };
    return command.add_option_function<std::string>(flag, store, description + ", " + range)
        ->type_name("NUMBER");
}

CLI::Option* add_arrangement(CLI::App& command, play::Arrangement& target, play::Arrangement::Kind kind,
                             const std::string& description) {
    const std::string flag = fmt::format("--{}", play::name_of(kind));
    const auto store = [=, &target](const std::string& text) {
        const long long seed = parse_integer(text).value_or(-1);
        if (seed < 0 || seed > play::highest_seed) {
            throw CLI::ValidationError(flag, fmt::format("'{}' is not a seed: a whole number from 0 to {}",
                                                         text, play::highest_seed));
        }
        target = {kind, static_cast<std::uint32_t>(seed)};
    };
    return command.add_option_function<std::string>(flag, store, description)->type_name("SEED");
}

/// The path and the flags that `play`, `simulate` and `render` share.
void add_request_flags(CLI::App& command, stage::PlayRequest& request) {
    add_song_path(command, request.path);
    add_text(command, "--chart", "CHART", request.chart,
             "An index from 0, a difficulty, STYLE/DIFFICULTY, hardest or random");
    add_choice(command, "--playfield", request.playfield, games::all(), "Draw on this playfield");
    add_choice(command, "--rules", request.rules, games::repertoire().rule_sets,
               "Judge by other rules of the chart's game");
    CLI::Option* autoplay = command.add_flag("--autoplay", request.autoplay, "Let Tutti play");
    add_path(command, "--replay", "FILE", request.replay, "Take the input from a replay")->excludes(autoplay);
    command.add_flag("--mirror", request.mirror, "Reverse the lanes");
    CLI::Option* random = add_arrangement(command, request.arrangement, play::Arrangement::Kind::random,
                                          "Have the lanes change places");
    add_arrangement(command, request.arrangement, play::Arrangement::Kind::shuffle,
                    "Deal each note a lane anew")
        ->excludes(random);
    add_path(command, "--audio", "FILE", request.audio, "Use this audio or video file as the music");
    add_text(command, "--from", "TIME", request.from,
             "Start here: seconds, a beat (32b), the chart's notation or a label");
    add_text(command, "--to", "TIME", request.to, "Stop here");
    add_number(command, "--rate", request.rate, play::slowest_rate, play::fastest_rate, "Speed of the song");
}

/// Gives a value to every setting that has the flag.
void lay_over(profile::Overrides& overrides, std::string_view usage, const profile::SettingValue& value) {
    for (const profile::Setting& setting : profile::all_settings()) {
        if (setting.flag.usage == usage) {
            overrides.changes.emplace_back([&setting, value](profile::Settings& settings) {
                setting.set(settings, value);
                setting.flag.also(settings);
            });
        }
    }
}

/// What the settings that share a flag take, to follow "is".
std::string expected_of(const profile::Flag& flag) {
    std::vector<std::string_view> kinds;
    for (const profile::Setting& setting : profile::all_settings()) {
        if (setting.flag.usage == flag.usage && std::ranges::count(kinds, setting.values.expected) == 0) {
            kinds.emplace_back(setting.values.expected);
        }
    }
    return fmt::to_string(fmt::join(kinds, "; or "));
}

void add_setting_flag(CLI::App& command, profile::Overrides& overrides, const profile::Setting& setting) {
    const std::vector<std::string_view> words = split_words(setting.flag.usage);
    const std::string flag(words.front());
    const auto pick_last = [&] {
        lay_over(overrides, setting.flag.usage, setting.values.presets({}).back().value);
    };
    const auto store = [&, flag](const std::string& text) {
        const std::optional<double> number =
            setting.values.show != nullptr ? parse_number(text) : std::nullopt;
        const auto value = number ? profile::SettingValue(*number) : text;
        const auto takes_it = [&](const profile::Setting& row) {
            profile::Settings trial;
            return row.flag.usage == setting.flag.usage && row.set(trial, value);
        };
        if (std::ranges::none_of(profile::all_settings(), takes_it)) {
            throw CLI::ValidationError(flag, fmt::format("'{}' is not {}", text, expected_of(setting.flag)));
        }
        lay_over(overrides, setting.flag.usage, value);
    };
    if (words.size() == 1) {
        command.add_flag_callback(flag, pick_last, std::string(setting.help));
    } else {
        command
            .add_option_function<std::string>(
                flag, store, fmt::format("{} It is {}.", setting.help, expected_of(setting.flag)))
            ->type_name(std::string(words.back()));
    }
}

void add_setting_flags(CLI::App& command, profile::Overrides& overrides,
                       std::initializer_list<Topic> topics) {
    std::set<std::string_view> added{""};
    for (const profile::Setting& setting : profile::all_settings()) {
        if (std::ranges::count(topics, setting.flag.topic) > 0 && added.insert(setting.flag.usage).second) {
            add_setting_flag(command, overrides, setting);
        }
    }
}

void add_size(CLI::App& command, int most, const std::function<void(engine::PixelSize)>& take) {
    const auto store = [=](const std::string& text) {
        const std::string lower = to_lower(text);
        const std::vector<std::string_view> sides = split(lower, 'x');
        const long long width = parse_integer(sides.front()).value_or(0);
        const long long height = parse_integer(sides.back()).value_or(0);
        if (sides.size() != 2 || std::min(width, height) < profile::least_side ||
            std::max(width, height) > most) {
            throw CLI::ValidationError(
                "--size", fmt::format("'{}' is not a size such as 1280x720, from {} to {} a side", text,
                                      profile::least_side, most));
        }
        take({static_cast<int>(width), static_cast<int>(height)});
    };
    command.add_option_function<std::string>("--size", store, "In pixels")->type_name("WxH");
}

void add_window_flags(CLI::App& command, profile::Overrides& overrides) {
    add_size(command, profile::most_side, [&overrides](engine::PixelSize size) {
        overrides.changes.emplace_back([size](profile::Settings& settings) {
            settings.window_width = size.width;
            settings.window_height = size.height;
        });
    });
    add_setting_flags(command, overrides, {Topic::view, Topic::window});
}

/// What runs when no command is named.
Command add_select(CLI::App& app) {
    const auto options = std::make_shared<SelectCommandOptions>();
    app.add_option("PATH", options->path, "With no command, song select opens: on this chart or folder")
        ->type_name("");
    add_window_flags(app, options->overrides);
    // They would be ignored before a command, which has flags of its own.
    app.callback([&app] {
        if (!app.get_subcommands().empty() && !app.parse_order().empty()) {
            throw CLI::ValidationError(app.parse_order().front()->get_name(), "the command must come first");
        }
    });
    return [options] { return run_select(*options); };
}

void add_play(CLI::App& app, Command& chosen) {
    auto [command, options] =
        add_command(app, chosen, run_play, "play", "Play a chart or a playlist in a window");
    add_request_flags(command, options.request);
    add_setting_flags(command, options.overrides, {Topic::play});
    add_window_flags(command, options.overrides);
    command.add_option("MORE", options.more_paths, "More songs, folders of songs or .m3u files: a playlist")
        ->type_name("");
    command.add_flag("--shuffle", options.shuffle, "Play a playlist in a random order");
    command.add_flag("--repeat", options.repeat, "Start a playlist again at its end");
    add_number(command, "--interlude", options.interlude_seconds, 0, 600,
               "Seconds that a playlist's title cards and results stay; by default 4")
        ->type_name("SECONDS");
    command.add_flag("--loop", options.loop, "Start again at the end");
    command.add_flag("--practice", options.practice, "Add a timeline, an A-B loop and an inspector")
        ->excludes("--replay");
    command.add_flag("--watch", options.watch, "Practise, and show each save of the chart at once")
        ->excludes("--replay");
    add_path(command, "--record", "FILE", options.record, "Write the replay");
    add_path(command, "--result", "FILE", options.result,
             "Write the result as JSON, and exit when the song ends");
}

void add_render(CLI::App& app, Command& chosen) {
    auto [command, options] = add_command(app, chosen, run_render, "render",
                                          "Write a frame, the sound or a video, with no display");
    add_request_flags(command, options.request);
    add_setting_flags(command, options.overrides, {Topic::play, Topic::view});
    add_size(command, engine::max_video_side,
             [&size = options.size](engine::PixelSize given) { size = given; });
    add_path(command, "-o,--output", "FILE", options.output, "A .png, .wav or .mp4")->required();
    add_text(command, "--at", "TIME", options.at, "The moment of a .png; by default the first note");
    command.add_flag("--overview", options.overview, "Draw the whole chart in columns, as a .png")
        ->excludes("--at");
    command.add_flag("--results", options.results, "Draw the results of the play, as a .png")
        ->excludes("--at")
        ->excludes("--overview");
    add_number(command, "--fps", options.fps, 1, 1000, "Frames a second of an .mp4; by default 60");
}

void add_simulate(CLI::App& app, Command& chosen) {
    auto [command, options] =
        add_command(app, chosen, run_simulate, "simulate", "Judge a whole play at once and print the result");
    add_request_flags(command, options.request);
    add_setting_flags(command, options.overrides, {Topic::play});
    command.add_flag("--json", options.json, "Print JSON");
}

void add_info(CLI::App& app, Command& chosen) {
    auto [command, options] = add_command(app, chosen, run_info, "info", "Describe a song and its charts");
    add_song_path(command, options.path);
    command.add_flag("--json", options.json, "Print JSON");
    command.add_flag("--notes", options.notes, "List every note and event");
    add_seconds(command, "--at", options.at, "Also give each note's distance from the line at this time");
    add_choice(command, "--playfield", options.playfield, games::all(),
               "The mode of a chart that has several");
}

void add_scan(CLI::App& app, Command& chosen) {
    auto [command, options] =
        add_command(app, chosen, run_scan, "scan", "Add folders to the library and index them");
    command.add_option("DIR", options.folders, "Folders to search to any depth; by default, the library's")
        ->type_name("");
    command.add_flag("--json", options.json, "Print JSON");
    command.add_flag("--afresh", options.afresh, "Read every song again, changed or not");
}

void add_scores(CLI::App& app, Command& chosen) {
    auto [command, options] = add_command(app, chosen, run_scores, "scores", "List the saved scores");
    command.add_flag("--json", options.json, "Print JSON");
}

void add_fetch(CLI::App& app, Command& chosen) {
    auto [command, options] =
        add_command(app, chosen, run_fetch, "fetch", "Download a chart's video with your own yt-dlp");
    add_song_path(command, options.path);
    command.add_flag("--again", options.again, "Replace a video that was fetched before");
}

void add_check(CLI::App& app, Command& chosen) {
    auto [command, options] = add_command(app, chosen, run_check, "check", "List the mistakes in charts");
    command.add_option("PATH", options.paths, "Chart files, or folders to search to any depth")
        ->type_name("");
    command.add_flag("--json", options.json, "Print JSON");
    command.add_flag("--strict", options.strict, "Fail on warnings too");
    command.add_flag("--style", options.style, "Also check the layout, where a format has a usual one");
    command.add_flag("--all", options.all, "List every finding, not only the first few of each rule");
    command.add_option("--disable", options.disabled, "Turn rules off")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->type_name("RULE[,RULE]");
    command.add_flag("--list-rules", options.list_rules, "List the rules and exit");
}

void add_convert(CLI::App& app, Command& chosen) {
    auto [command, options] =
        add_command(app, chosen, run_convert, "convert", "Write a chart in another format");
    add_song_path(command, options.path);
    command.add_option("--to", options.format, "The format to write")
        ->transform(CLI::IsMember(convert_formats(), CLI::ignore_case))
        ->type_name("NAME")
        ->required();
    command.add_option("-o,--output", options.out, "A file or a folder, as the format has it")
        ->required()
        ->type_name("OUT");
    command.add_option("--chart", options.chart, "An index from 0, a difficulty, or STYLE/DIFFICULTY")
        ->type_name("CHART");
    command.add_option("--lanes", options.lanes, "Fit the chart to this many lanes")
        ->check(CLI::Range(1, charts::limits::lanes))
        ->type_name("N");
    command.add_flag("--force", options.force, "Replace files that exist");
}

} // namespace

Invocation parse_command_line(int argc, const char* const* argv) {
    CLI::App app("Tutti plays custom charts of rhythm games.", "tutti");
    app.set_version_flag("--version", "tutti " TUTTI_VERSION);
    app.require_subcommand(0, 1);
    // On Windows, /songs/a.sm would be taken for a flag.
    app.allow_windows_style_options(false);

    Command chosen = add_select(app);
    add_play(app, chosen);
    add_info(app, chosen);
    add_check(app, chosen);
    add_fetch(app, chosen);
    add_simulate(app, chosen);
    add_convert(app, chosen);
    add_scan(app, chosen);
    add_scores(app, chosen);
    add_render(app, chosen);

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return {[status = app.exit(request)] { return status; }};
    } catch (const CLI::ParseError& error) {
        throw UsageError(std::string(error.what()) + " (see --help)");
    }
    return {chosen, app.get_subcommands().empty()};
}

} // namespace tutti::cli
