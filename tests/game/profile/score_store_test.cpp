#include "game/library/storage/database.h"
#include "game/profile/scores/score_store.h"
#include "tests/support/named.h"
#include "tests/support/scratch_folder.h"

#include <doctest/doctest.h>

namespace tutti::profile {
namespace {

struct ScoresHome : tests::ScratchFolder {
    ScoreStore store{library::UserFolders::under(path())};
    PlayedChart chart{"00ff", "It's \"x\"); DROP TABLE scores;--\n曲", "Someone", "Hard", "/songs/a.ssc"};

    SaveOutcome save(std::int64_t score, bool failed = false,
                     play::RuleVersion rules = tests::rules_named("itg")) const {
        return store.save(chart,
                          {.rules = rules, .tally = {.score = score, .accuracy = 0.9, .failed = failed}}, {});
    }
};

TEST_CASE_FIXTURE(ScoresHome, "a saved score comes back whole, with its replay") {
    CHECK(store.list().value.empty());
    CHECK(std::filesystem::is_empty(path()));

    const play::Result result{
        .rules = tests::rules_named("itg"),
        .tally = {.verdicts = {1, 2, 3, 4, 5, 6, 7, 8, 9},
                  .score = -12,
                  .max_combo = 10,
                  .accuracy = 0.25,
                  .life = 0.75,
                  .full_combo = false},
        .extras = {.rank_scores = {1, 2, 3, 4}, .ensemble_succeeded = true, .ex_score = 0.5},
        .has_mines = true,
        .timing = {15, 6, 9, -3.5, 14.25, 2}};
    const play::Replay replay{.rate = 1.5, .inputs = {{.time = SongTime(1000), .id = 2}}};
    const SaveOutcome outcome = store.save(chart, result, replay);
    REQUIRE_FALSE(outcome.problem);
    CHECK(tests::read_file(outcome.replay) == play::write_replay(replay));

    CHECK(store.list("other").value.empty());
    const SavedScore saved = store.list("00ff").value.at(0);
    CHECK(saved.chart.title == chart.title);
    CHECK(saved.chart.path == chart.path);
    CHECK(saved.replay == outcome.replay);
    CHECK(saved.date.size() == 20);
    CHECK(saved.rate == 1.5);
    CHECK(saved.result.tally.verdicts == result.tally.verdicts);
    CHECK(saved.result.tally.score == -12);
    CHECK(saved.result.tally.max_combo == 10);
    CHECK_FALSE(saved.result.tally.full_combo);
    CHECK(saved.result.tally.life == 0.75);
    CHECK(saved.result.extras.rank_scores == result.extras.rank_scores);
    CHECK(saved.result.extras.ensemble_succeeded);
    CHECK(saved.result.extras.ex_score == 0.5);
    CHECK(saved.result.timing == result.timing);
}

TEST_CASE_FIXTURE(ScoresHome, "a personal best is of one chart and one set of rules") {
    CHECK(save(900, true).is_new_best);
    CHECK(save(100).is_new_best);
    CHECK_FALSE(save(100).is_new_best);
    CHECK_FALSE(save(950, true).is_new_best);
    CHECK(save(200).previous_best.value_or(PersonalBest{}).score == 100);
    CHECK_FALSE(save(50, false, tests::rules_named("pump")).previous_best);

    const PersonalBests bests = store.bests().value;
    CHECK(bests.size() == 2);
    CHECK(bests.at({"00ff", games::find_rules("itg")}).score == 200);
    CHECK(bests.at({"00ff", games::find_rules("itg")}).grade == "A");
}

TEST_CASE_FIXTURE(ScoresHome, "autoplay and practice set no records") {
    for (const play::Replay& replay : {play::Replay{.autoplay = true}, play::Replay{.rate = 0.75},
                                       play::Replay{.from = SongTime(1)}, play::Replay{.to = SongTime(1)}}) {
        CHECK_FALSE(store.save(chart, {}, replay).is_new_best);
    }
    CHECK(store.list().value.empty());
}

TEST_CASE_FIXTURE(ScoresHome, "a score whose replay cannot be written is not saved") {
    write("replays", "a file in the folder's place");
    CHECK(save(1).problem.value_or("").starts_with("the score was not saved"));
    CHECK(store.list().value.empty());
}

TEST_CASE_FIXTURE(ScoresHome, "a score database that is damaged or newer is reported and left alone") {
    SUBCASE("damaged") {
        write("scores.db", std::string(4096, 'x'));
    }
    SUBCASE("newer") {
        const library::Database newer(path() / "scores.db",
                                      {.version = 2, .tables = "CREATE TABLE scores (id)"});
    }
    const std::string before = tests::read_file(path() / "scores.db");
    CHECK(save(1).problem);
    CHECK(store.list().problem);
    CHECK(tests::read_file(path() / "scores.db") == before);
}

} // namespace
} // namespace tutti::profile
