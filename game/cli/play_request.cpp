#include "game/cli/play_request.h"

#include "charts/chart_choice.h"
#include "charts/replace_music.h"
#include "charts/typed_time.h"
#include "engine/base/text.h"
#include "engine/media/audio_decoder.h"
#include "game/cli/exit_status.h"
#include "game/cli/open_song.h"

#include <fmt/format.h>

namespace tutti::cli {
namespace {

std::string list_of_charts(const charts::Song& song) {
    std::vector<std::string> entries;
    entries.reserve(song.charts.size());
    for (const charts::Chart& chart : song.charts) {
        entries.emplace_back(trim(fmt::format("{} {}", entries.size(), charts::choice_name(chart))));
    }
    return fmt::format("{}", fmt::join(entries, ", "));
}

std::string list_of_rules(const games::Game& game) {
    std::vector<std::string_view> names;
    std::ranges::transform(game.rule_sets, std::back_inserter(names), &play::RuleSet::name);
    return fmt::format("{}", fmt::join(names, ", "));
}

/// A header that does not suit the song is bad input, not wrong usage.
std::runtime_error unsuitable_replay(const PlayFlags& flags, const std::string& problem) {
    return std::runtime_error(fmt::format("{}: {}", flags.replay.value_or(""), problem));
}

std::size_t resolve_chart(const charts::Song& song, const PlayFlags& flags, const play::Replay& header) {
    if (flags.chart) {
        return resolve_chart_flag(song, *flags.chart);
    }
    const std::size_t index = header.chart.value_or(0);
    if (index >= song.charts.size()) {
        throw unsuitable_replay(flags,
                                fmt::format("no chart {}; the song has {}", index, list_of_charts(song)));
    }
    return index;
}

play::RuleVersion resolve_rules(const charts::Chart& chart, const PlayFlags& flags,
                                const play::Replay& header) {
    play::RuleVersion rules = header.rules.value_or(games::own_options(chart).rules);
    // A flag that names the replay's own rules leaves it their version.
    if (flags.rules != nullptr && flags.rules != rules.set) {
        rules = play::latest(*flags.rules);
    }
    const games::Game& game = games::game_of(chart.rules);
    if (&games::game_of(rules->name) == &game) {
        return rules;
    }
    const std::string problem =
        fmt::format("the {} rules are another game's; this chart takes {}", rules->name, list_of_rules(game));
    if (flags.rules != nullptr) {
        throw UsageError("--rules: " + problem);
    }
    throw unsuitable_replay(flags, problem);
}

play::PlayOptions resolve_options(const charts::Chart& chart, const PlayFlags& flags,
                                  const play::Replay& header) {
    const play::PlayOptions options{
        .rules = resolve_rules(chart, flags, header),
        .playfield = flags.playfield != nullptr
                         ? flags.playfield->field()
                         : header.playfield.value_or(games::game_of(chart.rules).field()),
        .rate = flags.rate.value_or(header.rate.value_or(1)),
        .from = flags.from ? resolve_time(chart, "--from", *flags.from) : header.from,
        .to = flags.to ? resolve_time(chart, "--to", *flags.to) : header.to,
        .mirror = flags.mirror || header.mirror,
        .autoplay = flags.autoplay || header.autoplay};
    if (options.from && options.to && *options.to <= *options.from) {
        if (flags.from || flags.to) {
            throw UsageError("--to must be later than --from");
        }
        throw unsuitable_replay(flags, "'to' must be later than 'from'");
    }
    return options;
}

std::optional<playfields::NoteSpeed> resolve_speed(const std::optional<std::string>& text) {
    const auto speed = text ? playfields::parse_note_speed(*text) : std::nullopt;
    if (text && !speed) {
        throw UsageError(fmt::format("--speed: '{}' is not a speed such as 2.5 or C400", *text));
    }
    return speed;
}

void use_audio_flag(charts::Chart& chart, const std::string& name) {
    const std::filesystem::path file = path_from_utf8(name);
    if (std::error_code error; !std::filesystem::is_regular_file(file, error)) {
        throw std::runtime_error(fmt::format("--audio: '{}' is not a file", name));
    }
    // A chart may do without its own music, but a file that was asked for must play.
    engine::probe_audio_duration(file);
    charts::replace_music(chart, file);
}

void resolve_in_song(PlayRequest& request, const PlayFlags& flags, const play::Replay& header) {
    request.chart_index = resolve_chart(request.song, flags, header);
    request.options = resolve_options(request.chart(), flags, header);
    request.no_fail = flags.no_fail || header.no_fail;
    if (flags.audio) {
        use_audio_flag(request.song.charts[request.chart_index], *flags.audio);
    }
}

std::optional<play::Replay> open_replay(const std::string& name) {
    charts::Diagnostics diagnostics;
    std::optional<play::Replay> replay =
        play::read_replay(charts::Source(path_from_utf8(name), diagnostics), games::repertoire());
    print_diagnostics(diagnostics.resolve());
    return replay;
}

void warn_of_another_chart(const std::string& replay_name) {
    print_diagnostics(
        {{.file = path_from_utf8(replay_name),
          .severity = charts::Severity::warning,
          .message = "the hash differs: this replay is of another chart, or of another version of it"}});
}

} // namespace

std::size_t resolve_chart_flag(const charts::Song& song, const std::string& choice) {
    if (const std::optional<std::size_t> index = charts::choose_chart(song, choice)) {
        return *index;
    }
    throw UsageError(fmt::format("--chart: no chart '{}'; the song has {}", choice, list_of_charts(song)));
}

SongTime resolve_time(const charts::Chart& chart, std::string_view flag, const std::string& text) {
    if (const std::optional<SongTime> time = charts::parse_time(chart, text)) {
        return *time;
    }
    throw UsageError(fmt::format(
        "{}: '{}' is not seconds, a beat such as 32b, or a time or label of this chart", flag, text));
}

std::optional<PlayRequest> resolve_play(const PlayFlags& flags) {
    PlayRequest request{.speed = resolve_speed(flags.speed)};
    if (flags.replay) {
        request.replay = open_replay(*flags.replay);
        if (!request.replay) {
            return std::nullopt;
        }
    }
    const play::Replay no_header;
    const play::Replay& header = request.replay ? *request.replay : no_header;
    // A replay's rules tell the mode of a chart that has modes, whatever playfield it was drawn on.
    const games::Game* recorded_mode = header.rules
                                           ? &games::game_of(header.rules->set->name)
                                           : games::find_game(header.playfield.value_or(play::Field{}).name);
    std::optional<charts::Song> song =
        open_song(path_from_utf8(flags.path), flags.playfield != nullptr ? flags.playfield : recorded_mode);
    if (!song) {
        return std::nullopt;
    }
    request.song = std::move(*song);
    resolve_in_song(request, flags, header);
    if (flags.replay && play::is_of_other_chart(header, request.chart())) {
        warn_of_another_chart(*flags.replay);
    }
    return request;
}

PlayRequest resolve_play(const PlayFlags& flags, charts::Song song) {
    PlayRequest request{.song = std::move(song), .speed = resolve_speed(flags.speed)};
    resolve_in_song(request, flags, {});
    return request;
}

} // namespace tutti::cli
