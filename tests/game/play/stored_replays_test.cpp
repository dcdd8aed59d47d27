#include "charts/load.h"
#include "game/games/games.h"
#include "game/play/session.h"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace tutti::tests {
namespace {

const std::filesystem::path folder = "tests/fixtures/replays";

/// The comment in which a stored replay gives its result.
std::string result_line(const play::Tally& tally) {
    return fmt::format("# score {} combo {} accuracy {:.6f} life {:.6f}\n", tally.score, tally.max_combo,
                       tally.accuracy, tally.life);
}

/// The replay is `RULES-VERSION.replay`, and its chart is in the folder named for the game.
void check_stored_replay(play::RuleVersion rules) {
    charts::Diagnostics diagnostics;
    const charts::Source source(folder / fmt::format("{}-{}.replay", rules->name, rules.number), diagnostics);
    INFO(source.path().string());
    const play::Replay replay = play::read_replay(source, games::repertoire()).value_or(play::Replay{});
    REQUIRE(replay.rules == rules);

    const games::Game& game = games::game_of(rules->name);
    const charts::Song song = charts::load_song(folder / game.name).song.value_or(charts::Song{});
    play::Session session(song.charts.at(replay.chart.value_or(0)),
                          {.rules = rules, .playfield = game.field(), .to = replay.to});
    play::ReplayPlayer(replay.inputs).play_to_end(session);
    CHECK(doctest::String(source.read_text().value_or("").c_str()) ==
          doctest::Contains(result_line(session.tally()).c_str()));
}

TEST_CASE("every version of every rule set gives its stored replay the result that it always had") {
    for (const play::RuleSet* set : games::repertoire().rule_sets) {
        for (int number = 1; number <= play::latest(*set).number; ++number) {
            check_stored_replay({set, number});
        }
    }
}

} // namespace
} // namespace tutti::tests
