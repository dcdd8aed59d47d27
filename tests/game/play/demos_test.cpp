#include "charts/load.h"
#include "game/games/games.h"
#include "game/play/session.h"

#include <doctest/doctest.h>

namespace tutti::tests {
namespace {

TEST_CASE("each game has a demo, which autoplay plays faultlessly under all its rules") {
    for (const games::Game* game : games::all()) {
        const charts::LoadedSong demo =
            charts::load_song(std::filesystem::path("assets/demos") / game->name / game->demo);
        CHECK(demo.diagnostics.empty());
        const charts::Chart chart = demo.song.value_or(charts::Song{}).charts.at(0);
        CHECK(&games::game_of(chart.rules) == game);
        for (const play::RuleSet& rules : game->rule_sets) {
            INFO(std::string(rules.name));
            play::Session session(
                chart, {.rules = play::latest(rules), .playfield = game->field(), .autoplay = true});
            session.finish();
            CHECK(session.tally().max_combo > 0);
            CHECK(session.tally().accuracy == 1);
        }
    }
}

} // namespace
} // namespace tutti::tests
