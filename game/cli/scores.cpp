#include "game/cli/scores.h"

#include "charts/json_writer.h"
#include "charts/text.h"
#include "game/cli/exit_status.h"
#include "game/library/scores/score_store.h"
#include "game/play/result_json.h"
#include "game/playfields/figures.h"

#include <fmt/core.h>

#include <iostream>

namespace tutti::cli {
namespace {

void print_scores_json(const std::vector<library::SavedScore>& scores) {
    charts::JsonWriter json(std::cout);
    json.array([&] {
        for (const library::SavedScore& saved : scores) {
            json.object([&] {
                json.field("title", saved.chart.title);
                json.field("artist", saved.chart.artist);
                json.field("difficulty", saved.chart.difficulty);
                json.field("date", saved.date);
                json.field("path", charts::utf8_of(saved.chart.path));
                json.field("hash", saved.chart.hash);
                json.field("rate", saved.rate);
                json.field("replay", charts::utf8_of(saved.replay));
                play::write_result_fields(json, saved.result);
            });
        }
    });
}

void print_scores_text(const std::vector<library::SavedScore>& scores) {
    if (scores.empty()) {
        std::cout << "No scores yet.\n";
    }
    for (const library::SavedScore& saved : scores) {
        const play::Tally& tally = saved.result.tally;
        std::cout << fmt::format("{}  {:<2} {:>7} {:>9} {:<2}  {:<11}  {}\n", charts::printable(saved.date),
                                 play::grade_of(saved.result), playfields::percent_words(tally.accuracy),
                                 tally.score, tally.full_combo ? "FC" : "",
                                 charts::name_of(saved.result.rules),
                                 charts::printable(saved.chart.title + "  " + saved.chart.difficulty));
    }
}

} // namespace

int run_scores(const ScoresOptions& options) {
    const auto [scores, problem] = library::ScoreStore(library::user_folders()).list();
    if (problem) {
        throw std::runtime_error(*problem);
    }
    (options.json ? print_scores_json : print_scores_text)(scores);
    return exit_done;
}

} // namespace tutti::cli
