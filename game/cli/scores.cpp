#include "engine/base/json_writer.h"
#include "engine/base/text.h"
#include "game/cli/commands.h"
#include "game/cli/open_song.h"
#include "game/library/songs/song_index.h"
#include "game/play/result_json.h"
#include "game/profile/scores/score_store.h"
#include "game/ui/figures.h"

#include <fmt/format.h>

#include <iostream>

namespace tutti::cli {
namespace {

void print_scores_json(const std::vector<profile::SavedScore>& scores) {
    JsonWriter json(std::cout);
    json.array([&] {
        for (const profile::SavedScore& saved : scores) {
            json.object([&] {
                json.field("title", saved.chart.title);
                json.field("artist", saved.chart.artist);
                json.field("difficulty", saved.chart.difficulty);
                json.field("date", saved.date);
                json.field("path", utf8_of(saved.chart.path));
                json.field("hash", saved.chart.key.hash);
                json.field("rate", saved.rate);
                json.field("mirror", saved.mirror);
                json.field("arrangement", play::name_of(saved.arrangement.kind));
                json.field("seed", saved.arrangement.seed);
                json.field("replay", utf8_of(saved.replay));
                play::write_result_fields(json, saved.result);
            });
        }
    });
}

void print_scores_text(const std::vector<profile::SavedScore>& scores) {
    if (scores.empty()) {
        std::cout << "No scores yet.\n";
    }
    for (const profile::SavedScore& saved : scores) {
        const play::Tally& tally = saved.result.tally;
        std::cout << fmt::format("{}  {:<2} {:>7} {:>9} {:<2}  {:<11}  {}\n", printable(saved.date),
                                 play::grade_of(saved.result), ui::percent_words(tally.accuracy), tally.score,
                                 tally.full_combo ? "FC" : "", profile::conditions_of(saved),
                                 printable(saved.chart.title + "  " + saved.chart.difficulty));
    }
}

} // namespace

int run_scores(const ScoresOptions& options) {
    const library::UserFolders folders = library::user_folders();
    const profile::ScoreStore store(folders);
    auto scores = store.list();
    if (scores.notice) {
        print_warning(*scores.notice);
    }
    if (scores.strays > 0 && !store.follow(library::SongIndex(folders).load()).problem) {
        scores = store.list();
    }
    if (scores.problem) {
        throw std::runtime_error(*scores.problem);
    }
    if (scores.strays > 0) {
        print_warning(fmt::format(
            "lost scores that come back from their replays once their songs are scanned or played: {}",
            scores.strays));
    }
    (options.json ? print_scores_json : print_scores_text)(scores.value);
    return exit_done;
}

} // namespace tutti::cli
