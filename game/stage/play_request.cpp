#include "game/stage/play_request.h"

#include "charts/chart_choice.h"
#include "charts/chart_hash.h"
#include "charts/load.h"
#include "charts/mod/stage/stage.h"
#include "charts/replace_music.h"
#include "charts/typed_time.h"
#include "engine/base/text.h"
#include "engine/media/music_tags.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <random>
#include <utility>

namespace tutti::stage {
namespace {

std::string no_such_chart(const charts::Song& song, const std::string& choice) {
    std::vector<std::string> entries;
    entries.reserve(song.charts.size());
    for (const charts::Chart& chart : song.charts) {
        entries.emplace_back(trim(fmt::format("{} {}", entries.size(), charts::choice_name(chart))));
    }
    return fmt::format("no chart '{}'; the song has {}", choice, fmt::join(entries, ", "));
}

/// A choice that does not suit the song is the request's fault if it made it, and else the replay's.
[[noreturn]] void refuse(const PlayRequest& request, bool is_its_own, std::string_view name,
                         const std::string& problem) {
    if (is_its_own) {
        throw WrongChoice(name, problem);
    }
    throw std::runtime_error(fmt::format("{}: {}", utf8_of(request.replay), problem));
}

play::RuleVersion resolve_rules(const PlayRequest& request, const play::Replay& header,
                                const charts::Chart& chart) {
    play::RuleVersion rules = header.rules.value_or(games::own_options(chart).rules);
    // To ask for a replay's own rules leaves it the version that it names.
    if (request.rules != nullptr && request.rules != rules.set) {
        rules = play::latest(*request.rules);
    }
    if (const games::Game& game = games::game_of(chart.rules); &games::game_of(rules->name) != &game) {
        std::vector<std::string_view> names;
        std::ranges::transform(game.rule_sets, std::back_inserter(names), &play::RuleSet::name);
        refuse(request, request.rules != nullptr, "rules",
               fmt::format("the {} rules are another game's; this chart takes {}", rules->name,
                           fmt::join(names, ", ")));
    }
    return rules;
}

/// A replay's rules tell the mode, whatever playfield it was drawn on.
std::string_view resolve_mode(const PlayRequest& request, const play::Replay& header) {
    if (request.mode != nullptr) {
        return request.mode->name;
    }
    const games::Game* game = request.playfield != nullptr ? request.playfield
                              : header.rules
                                  ? &games::game_of(header.rules->set->name)
                                  : games::find_game(header.playfield.value_or(play::Field{}).name);
    return game != nullptr ? game->rule_sets.front().name : "";
}

template <typename Read>
Read heard(std::optional<Read> read, const std::vector<charts::Diagnostic>& diagnostics,
           const HearDiagnostics& hear) {
    hear(diagnostics);
    if (read) {
        return std::move(*read);
    }
    const auto error = std::ranges::find(diagnostics, charts::Severity::error, &charts::Diagnostic::severity);
    throw Unreadable(
        error == diagnostics.end()
            ? "it cannot be read"
            : fmt::format("{}, line {}: {}", utf8_of(error->file.filename()), error->line, error->message));
}

/// Null for a replay of Tutti's own.
const games::ForeignReplays* foreign_format_of(const std::filesystem::path& replay) {
    const auto game = std::ranges::find_if(games::all(), [&](const games::Game* each) {
        return each->replays.read != nullptr &&
               equal_ignoring_case(utf8_of(replay.extension()), each->replays.extension);
    });
    return game == games::all().end() ? nullptr : &(*game)->replays;
}

template <typename Read>
play::Replay load_replay(const PlayRequest& request, const HearDiagnostics& hear, Read read) {
    charts::Diagnostics diagnostics;
    std::optional<play::Replay> replay = read(charts::Source(request.replay, diagnostics));
    return heard(std::move(replay), diagnostics.resolve(), hear);
}

/// Makes a replay one of `chart`, if a stored score shows that only the offset has changed since.
bool follow_offset(play::Replay& replay, const charts::Chart& chart, const profile::ScoreStore& scores) {
    const charts::ScoringIdentity now = charts::identity_of(chart);
    const std::string hash = charts::hash_of(chart);
    for (const profile::SavedScore& saved : scores.list({hash, now}).value) {
        if (const profile::ChartKey& then = saved.chart.key; then.hash == replay.hash && then.identity) {
            for (play::Input& input : replay.inputs) {
                input.time += now.start - then.identity->start;
            }
            replay.hash = hash;
            return true;
        }
    }
    return false;
}

} // namespace

PlaySetup load_setup(const PlayRequest& request, const HearDiagnostics& hear) {
    // Tutti's own replay tells how to read the song, and another program's needs the song to be read.
    const games::ForeignReplays* foreign = foreign_format_of(request.replay);
    const auto replay = std::make_shared<play::Replay>();
    if (!request.replay.empty() && foreign == nullptr) {
        *replay = load_replay(request, hear, [](const charts::Source& file) {
            return play::read_replay(file, games::repertoire());
        });
    }
    charts::ReadOptions options{.mode = std::string(resolve_mode(request, *replay)),
                                .video_cache = request.video_cache,
                                .base_game = request.base_game,
                                .skips_broken_files = true,
                                .read_tags = engine::read_music_tags,
                                .pacing = request.pacing};
    options.pacing.glimpse &= request.replay.empty();
    charts::LoadedSong loaded = charts::load_song(request.path, options);
    if (!request.pacing.goes_on(1)) {
        throw Unreadable("the reading was stopped");
    }
    if (loaded.song && loaded.song->is_glimpse) {
        PlaySetup glimpse = resolve(request, std::move(*loaded.song));
        glimpse.options.from.reset();
        glimpse.options.to = std::chrono::minutes(1);
        return glimpse;
    }
    charts::Song song = heard(std::move(loaded.song), loaded.diagnostics, hear);
    if (foreign != nullptr) {
        *replay =
            load_replay(request, hear, [&](const charts::Source& file) { return foreign->read(file, song); });
    }
    PlaySetup setup = resolve(request, std::move(song), request.replay.empty() ? nullptr : replay);
    const bool may_follow = request.scores && !replay->from && !replay->to;
    if (play::is_of_other_chart(setup.replay ? *setup.replay : *replay, setup.written_chart()) &&
        !(may_follow && follow_offset(*replay, setup.written_chart(), *request.scores))) {
        hear({{.file = request.replay,
               .severity = charts::Severity::warning,
               .message = "the hash differs: this replay is of another chart, or of another version of it"}});
    }
    return setup;
}

PlaySetup resolve(const PlayRequest& request, charts::Song song, std::shared_ptr<const play::Replay> replay) {
    const play::Replay blank;
    const std::size_t index =
        request.chart ? chosen_chart(song, *request.chart) : (replay ? *replay : blank).chart.value_or(0);
    if (index >= song.charts.size()) {
        refuse(request, false, "chart", no_such_chart(song, std::to_string(index)));
    }
    charts::Chart& chart = song.charts[index];
    if (replay && play::predates_shift(*replay, chart)) {
        replay = std::make_shared<const play::Replay>(play::fitted_to(*replay, chart));
    }
    const play::Replay& header = replay ? *replay : blank;
    const play::PlayOptions options{
        .rules = resolve_rules(request, header, chart),
        .playfield = request.playfield != nullptr
                         ? request.playfield->field()
                         : header.playfield.value_or(games::own_options(chart).playfield),
        .rate = request.rate.value_or(header.rate.value_or(1)),
        .from = request.from ? chosen_time(chart, "from", *request.from) : header.from,
        .to = request.to ? chosen_time(chart, "to", *request.to) : header.to,
        .mirror = request.mirror || header.mirror,
        .autoplay = request.autoplay || header.autoplay};
    if (options.from && options.to && *options.to <= *options.from) {
        refuse(request, request.from || request.to, "to", "the end must be later than the start");
    }
    if (!request.audio.empty()) {
        charts::replace_music(chart, request.audio);
    }
    charts::mod::add_stage_sounds(chart, song.folder);
    const play::Arrangement arrangement = request.arrangement.kind != play::Arrangement::Kind::written
                                              ? request.arrangement
                                              : header.arrangement;
    std::shared_ptr<const charts::Chart> written;
    if (arrangement.kind != play::Arrangement::Kind::written) {
        written = std::make_shared<const charts::Chart>(std::move(chart));
        chart = play::arranged(*written, arrangement);
    }
    return {.song = std::make_shared<const charts::Song>(std::move(song)),
            .chart_index = index,
            .options = options,
            .replay = options.autoplay ? nullptr : std::move(replay),
            .no_fail = request.no_fail || header.no_fail,
            .path = request.path,
            .arrangement = arrangement,
            .written = std::move(written),
            .audio = request.audio};
}

play::Arrangement fresh_arrangement(play::Arrangement::Kind kind) {
    // Short enough to read off the results and type in.
    constexpr unsigned seeds = 1'000'000;
    return {kind, kind == play::Arrangement::Kind::written ? 0 : std::random_device{}() % seeds};
}

PlaySetup joining_replay(PlaySetup setup) {
    if (setup.replay && setup.options.from > setup.replay->from) {
        setup.joined_at = std::exchange(setup.options.from, setup.replay->from);
    }
    return setup;
}

std::size_t chosen_chart(const charts::Song& song, const std::string& choice) {
    if (const std::optional<std::size_t> index = charts::choose_chart(song, choice)) {
        return *index;
    }
    throw WrongChoice("chart", no_such_chart(song, choice));
}

SongTime chosen_time(const charts::Chart& chart, std::string_view name, const std::string& text) {
    if (const std::optional<SongTime> time = charts::parse_time(chart, text)) {
        return *time;
    }
    throw WrongChoice(
        name, fmt::format("'{}' is not seconds, a beat such as 32b, or a time or label of this chart", text));
}

} // namespace tutti::stage
