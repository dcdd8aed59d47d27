#include "game/app/now_playing/now_playing.h"

#include "engine/base/json_writer.h"
#include "engine/base/text.h"
#include "game/play/result_json.h"
#include "game/ui/figures.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>

namespace tutti::app {
namespace {

std::string_view state_name(NowPlaying::State state) {
    static constexpr std::array names{"idle", "next", "playing", "paused", "results", "stopped"};
    return names.at(static_cast<std::size_t>(state));
}

std::string line_of(std::vector<std::string> parts, std::string_view separator) {
    std::erase(parts, "");
    return printable(fmt::to_string(fmt::join(parts, separator))) + '\n';
}

/// The count-in is not part of the song.
SongTime position_within_song(const NowPlaying& now) {
    return std::max(std::min(now.position, now.length), SongTime{});
}

void write_game(JsonWriter& json, const NowPlaying& now) {
    const games::Game* game = now.rules.set != nullptr ? &games::game_of(now.rules->name) : nullptr;
    json.field("game", game != nullptr ? game->name : "");
    json.field("game_title", game != nullptr ? game->title : "");
    std::vector<play::VerdictCount> counts;
    if (game != nullptr) {
        counts = play::verdict_counts(
            {.rules = now.rules, .tally = {.verdicts = now.verdicts}, .has_mines = true});
    }
    json.key("judgements").object([&] {
        for (const play::VerdictCount& row : counts) {
            json.field(row.name.key, row.count);
        }
    });
    json.key("judgement_names").object([&] {
        for (const play::VerdictCount& row : counts) {
            json.field(row.name.key, row.name.word);
        }
    });
}

void write_next_song(JsonWriter& json, const NextSong* next) {
    if (next == nullptr) {
        json.value(nullptr);
        return;
    }
    json.object([&] {
        json.field("title", next->title);
        json.field("artist", next->artist);
        json.field("difficulty", next->difficulty);
        json.field("level", next->level);
    });
}

} // namespace

NowPlaying now_playing_on(const stage::Stage& stage) {
    if (!stage.has_take()) {
        return {};
    }
    const auto still = stage.concluded() ? NowPlaying::State::results : NowPlaying::State::paused;
    const auto& tally = stage.session().tally();
    return {.state = stage.playing() ? NowPlaying::State::playing : still,
            .song = stage.setup().song,
            .chart_index = stage.setup().chart_index,
            .position = stage.time(),
            .length = stage.end_time(),
            .score = tally.score,
            .combo = tally.combo,
            .accuracy = tally.accuracy,
            .life = tally.life,
            .rules = stage.setup().options.rules,
            .verdicts = tally.verdicts};
}

std::string now_playing_text(const NowPlaying& now) {
    if (!now.song) {
        return {};
    }
    return line_of({now.song->title, now.song->artist}, " — ") +
           line_of({now.song->charts[now.chart_index].difficulty,
                    ui::clock_words(position_within_song(now)) + " / " + ui::clock_words(now.length),
                    std::string(state_name(now.state))},
                   " · ") +
           fmt::format("Score {} · Combo {} · {}\n", now.score, now.combo, ui::percent_words(now.accuracy));
}

std::string now_playing_json(const NowPlaying& now, std::string_view jacket_id) {
    const auto seconds = [](SongTime time) {
        return to_seconds(std::chrono::floor<std::chrono::milliseconds>(time));
    };
    const charts::Chart* chart = now.song ? &now.song->charts[now.chart_index] : nullptr;
    std::ostringstream text;
    {
        JsonWriter json(text);
        json.object([&] {
            json.field("state", state_name(now.state));
            json.field("title", now.song ? now.song->title : "");
            json.field("artist", now.song ? now.song->artist : "");
            json.field("difficulty", chart != nullptr ? chart->difficulty : "");
            json.field("level", chart != nullptr ? chart->level : 0);
            json.field("position", seconds(position_within_song(now)));
            json.field("length", seconds(now.length));
            json.field("score", now.score);
            json.field("combo", now.combo);
            json.field("accuracy", now.accuracy);
            json.field("life", now.life);
            write_game(json, now);
            json.field("jacket", jacket_id.empty() ? "" : now_playing_jacket);
            json.field("jacket_id", jacket_id);
            write_next_song(json.key("next"), now.next.get());
        });
    }
    return text.str();
}

} // namespace tutti::app
