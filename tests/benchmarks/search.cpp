#include "game/app/select/records.h"
#include "game/app/select/selection.h"
#include "tests/benchmarks/measure.h"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <memory>
#include <random>
#include <vector>

namespace tutti::benchmark {

double slowest_search_key_ms(std::string_view typed) {
    constexpr std::size_t song_count = 30'000;
    constexpr int charts_a_song = 5;
    constexpr std::size_t charts_a_score = 30;
    std::mt19937_64 chance(1);
    app::Records records;
    std::vector<library::SongEntry> songs(song_count);
    for (std::size_t index = 0; library::SongEntry & song : songs) {
        song.title = fmt::format("Song {:x}", chance());
        song.pack = fmt::format("Pack {}", index++ / 100);
        song.folder = fmt::format("/songs/{}/{}", song.pack, song.title);
        for (int level = 1; level <= charts_a_song; ++level) {
            library::ChartEntry chart{
                .hash = fmt::format("{:064x}", chance()), .level = 3.0 * level, .rules = "stepmania"};
            chart.identity.notes.shape = chance();
            if (chance() % charts_a_score == 0) {
                records.bests.add({.chart = {.key = {chart.hash, chart.identity}},
                                   .result = {.rules = play::latest(*games::find_rules(chart.rules))}});
            }
            song.charts.push_back(std::move(chart));
        }
    }
    const library::HiddenSongs hidden;
    app::Selection selection;
    selection.consult(hidden, [&](const library::ChartEntry& chart) { return records.standing_on(chart); });
    const auto catalogue = std::make_shared<library::Catalogue>(std::move(songs));
    // As the library does, on its own thread.
    catalogue->prepare();
    selection.set_catalogue(catalogue);

    double slowest = 0;
    for (std::size_t length = 0; length <= typed.size(); ++length) {
        const std::clock_t before = std::clock();
        selection.set_query({.text = std::string(typed.substr(0, length)), .sort = library::SongSort::pack});
        slowest = std::max(slowest, 1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
    }
    return slowest;
}

} // namespace tutti::benchmark
