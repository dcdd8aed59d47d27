#include "engine/base/same_file.h"
#include "game/games/games.h"
#include "game/library/songs/song_index.h"
#include "game/play/session.h"
#include "game/profile/scores/score_store.h"
#include "tests/game/library/song_files.h"
#include "tests/support/chart_text.h"

#include <doctest/doctest.h>

namespace tutti::profile {
namespace {

namespace fs = std::filesystem;

play::RuleVersion rules_named(std::string_view name, int version = 1) {
    return {games::find_rules(name), version};
}

struct ScoresHome : tests::LibraryHome {
    ScoreStore store{folders};
    fs::path file = folders.data / "scores.db";
    PlayedChart chart{{"00ff"}, "It's \"x\"); DROP TABLE scores;--\n曲", "Someone", "Hard", "/songs/a.ssc"};

    SaveOutcome save(std::int64_t score, bool failed = false, play::RuleVersion rules = rules_named("itg"),
                     double rate = 1) const {
        return store.save(chart,
                          {.rules = rules, .tally = {.score = score, .accuracy = 0.9, .failed = failed}},
                          {.rate = rate});
    }

    /// Hits the first lane at time 0, pauses, and saves that.
    SaveOutcome play_file(const fs::path& name, std::string_view text) const {
        const fs::path song_file = write(root / name, text);
        const charts::Song song = tests::song_of(charts::load_song(song_file));
        const PlayedChart played = played_chart(song, song.charts.at(0), song_file);
        const play::PlayOptions options = games::own_options(song.charts[0]);
        play::Replay replay = play::replay_for(options);
        replay.hash = played.key.hash;
        replay.inputs = {
            {}, {.kind = play::InputKind::pause}, {.time = SongTime(1), .kind = play::InputKind::key_up}};
        play::Session session(song.charts[0], options);
        play::ReplayPlayer(replay.inputs).play_to_end(session);
        return store.save(played, play::marked(session.result(), replay, song.charts[0]), replay);
    }
};

TEST_CASE_FIXTURE(ScoresHome, "a saved score comes back whole, with its replay") {
    CHECK(store.list().value.empty());
    CHECK(fs::is_empty(path()));

    const play::Result result{
        .rules = rules_named("itg"),
        .tally = {.verdicts = {1, 2, 3, 4, 5, 6, 7, 8, 9},
                  .score = -12,
                  .max_combo = 10,
                  .accuracy = 0.25,
                  .life = 0.75,
                  .full_combo = false},
        .extras = {.rank_scores = {1, 2, 3, 4}, .ensemble_succeeded = true, .ex_score = 0.5},
        .has_mines = true,
        .timing = {15, 6, 9, -3.5, 14.25, 2, {0, 7, 8}},
        .history = {{0.1F, 2, 3, -4.7F}, {}},
        .pauses = 2};
    const play::Replay replay{.rate = 1.5, .mirror = true, .inputs = {{.time = SongTime(1000), .id = 2}}};
    const SaveOutcome outcome = store.save(chart, result, replay);
    REQUIRE_FALSE(outcome.problem);
    CHECK(tests::read_file(outcome.replay) == play::write_replay(replay));

    CHECK(store.list({"other"}).value.empty());
    const SavedScore saved = store.list(chart.key).value.at(0);
    CHECK(saved.chart.title == chart.title);
    CHECK(saved.chart.path == absolute_path(chart.path));
    CHECK(saved.replay == outcome.replay);
    CHECK(saved.date.size() == 20);
    CHECK(saved.rate == 1.5);
    CHECK(saved.mirror);
    CHECK(saved.result.pauses == 2);
    CHECK(saved.result.tally.verdicts == result.tally.verdicts);
    CHECK(saved.result.tally.score == -12);
    CHECK(saved.result.tally.max_combo == 10);
    CHECK_FALSE(saved.result.tally.full_combo);
    CHECK(saved.result.tally.life == 0.75);
    CHECK(saved.result.extras.rank_scores == result.extras.rank_scores);
    CHECK(saved.result.extras.ensemble_succeeded);
    CHECK(saved.result.extras.ex_score == 0.5);
    CHECK(saved.result.timing == result.timing);
    CHECK(saved.result.history == result.history);
}

TEST_CASE_FIXTURE(ScoresHome, "a personal best is of one chart, one version of a rule set, and one rate") {
    CHECK(save(900, true).is_new_best);
    CHECK(save(100).is_new_best);
    CHECK_FALSE(save(100).is_new_best);
    CHECK_FALSE(save(950, true).is_new_best);
    CHECK(save(200).previous_best.value_or(PersonalBest{}).score == 100);
    CHECK_FALSE(save(500, false, rules_named("pump")).previous_best);
    CHECK_FALSE(save(500, false, rules_named("itg", 99)).previous_best);
    CHECK_FALSE(save(500, false, rules_named("itg"), 1.5).previous_best);

    const PersonalBest best =
        store.bests().value.find(chart.key, rules_named("itg"), 1).value_or(PersonalBest{});
    CHECK(best.score == 200);
    CHECK(best.grade == "A");
    CHECK_FALSE(best.earlier_rules);
    const PersonalBest standing =
        store.bests().value.find(chart.key, rules_named("itg", 2), 1).value_or(PersonalBest{});
    CHECK(standing.score == 200);
    CHECK(standing.earlier_rules);
    CHECK(conditions_of(store.list(chart.key).value.at(6)) == "itg v99");
}

TEST_CASE_FIXTURE(ScoresHome, "a best outlasts a new offset, but not what changes the score") {
    const auto simfile = [](std::string_view tags, int meter) {
        return fmt::format(
            "#BPMS:0=137.3;{}#NOTEDATA:;#STEPSTYPE:pump-single;#METER:{};#NOTES:\n20000\n30000\n;", tags,
            meter);
    };
    CHECK_FALSE(play_file("a.ssc", simfile("#TICKCOUNTS:0=1;", 3)).previous_best);
    CHECK(play_file("a.ssc", simfile("#TICKCOUNTS:0=1;#OFFSET:-0.0090004;", 9)).previous_best);
    CHECK_FALSE(play_file("a.ssc", simfile("#TICKCOUNTS:0=16;", 3)).previous_best);

    const auto post = [](int level) {
        return fmt::format(R"({{"post":{{"level":{},"chart":[{{"type":"BPM","bpm":120,"beat":0}},)"
                           R"({{"type":"Single","lane":0,"beat":0}}]}}}})",
                           level);
    };
    CHECK_FALSE(play_file("b/b.json", post(5)).previous_best);
    CHECK_FALSE(play_file("b/b.json", post(30)).previous_best);
    CHECK(play_file("b/b.json", post(5)).previous_best.value_or(PersonalBest{}).score == 990'000);
}

TEST_CASE_FIXTURE(ScoresHome, "autoplay and practice set no records") {
    for (const play::Replay& replay : {play::Replay{.autoplay = true}, play::Replay{.rate = 0.75},
                                       play::Replay{.from = SongTime(1)}, play::Replay{.to = SongTime(1)}}) {
        CHECK_FALSE(store.save(chart, {}, replay).is_new_best);
    }
    CHECK(store.list().value.empty());
}

TEST_CASE_FIXTURE(ScoresHome, "a score whose replay cannot be written is not saved") {
    write(folders.data / "replays", "a file in the folder's place");
    CHECK(save(1).problem.value_or("").starts_with("the score was not saved"));
    CHECK(store.list().value.empty());
}

TEST_CASE_FIXTURE(ScoresHome, "a newer score database is left alone, and the play is kept as a replay") {
    library::Database(file, {.version = 99, .tables = "CREATE TABLE scores (id)"}).prepare("SELECT 1").step();
    const std::string before = tests::read_file(file);
    const SaveOutcome outcome = save(1);
    CHECK(outcome.problem);
    CHECK(fs::exists(outcome.replay));
    CHECK(store.list().problem);
    CHECK(tests::read_file(file) == before);
}

TEST_CASE_FIXTURE(ScoresHome,
                  "a ruined score database is kept aside, and the spare copy gives every score back") {
    for (const std::int64_t score : {3, 1, 2}) {
        REQUIRE_FALSE(save(score).problem);
    }
    write(file, "garbage");
    const SaveOutcome outcome = save(4);
    CHECK(outcome.notice);
    CHECK(outcome.previous_best.value_or(PersonalBest{}).score == 3);
    CHECK(tests::read_file(folders.data / "scores.db.damaged") == "garbage");
    write(file, "");
    CHECK(store.list().value.size() == 4);
    CHECK(store.list().value.at(1).result.tally.score == 1);
}

TEST_CASE_FIXTURE(ScoresHome, "the rows on both sides of a damaged page are recovered") {
    // Two rows to a page.
    for (char letter = 'a'; letter < 'k'; ++letter) {
        chart.title.assign(1500, letter);
        REQUIRE_FALSE(save(letter).problem);
    }
    fs::remove_all(folders.data / "replays");
    std::string bytes = tests::read_file(file);
    bytes.replace(bytes.rfind(std::string(1500, 'e')) / 4096 * 4096, 4096, 4096, 'x');
    write(file, bytes);
    const auto scores = store.list();
    CHECK(scores.notice);
    CHECK(scores.value.size() == 8);
}

TEST_CASE_FIXTURE(ScoresHome, "a score that only its replay remembers comes back when its song is seen") {
    REQUIRE_FALSE(play_file("A/a.sm", tests::simfile_titled("A")).problem);
    const SavedScore before = store.list().value.at(0);
    write(file, "garbage");
    fs::remove(folders.data / "replays/spare-scores.db");
    CHECK(store.list().strays == 1);
    SUBCASE("played") {
        CHECK(play_file("A/a.sm", tests::simfile_titled("A")).previous_best);
    }
    SUBCASE("scanned") {
        library::SongIndex index(folders);
        index.scan({.roots = {root}});
        CHECK_FALSE(store.follow(index.load()).problem);
    }
    CHECK(store.list().strays == 0);
    const SavedScore after = store.list().value.at(0);
    CHECK(after.date == before.date);
    CHECK(after.chart.title == "A");
    CHECK(after.result.pauses == 1);
    CHECK(after.result.tally.verdicts == before.result.tally.verdicts);
    CHECK(after.result.timing == before.result.timing);
}

TEST_CASE_FIXTURE(
    ScoresHome, "a score of format 1 counts by its hash, and outlasts a new offset once its chart is seen") {
    fs::copy("tests/fixtures/format-1", folders.data, fs::copy_options::recursive);
    const std::string text = tests::read_file(folders.data / "song.ssc");
    const auto has_best = [&](const std::string& tags) {
        const charts::Song song = tests::song_of(tests::load_text("a.ssc", tags + text));
        return store.bests()
            .value.find(played_chart(song, song.charts.at(0), {}).key, rules_named("itg"), 1)
            .has_value();
    };
    CHECK(has_best(""));
    write(root / "song.ssc", text);
    library::SongIndex index(folders);
    index.scan({.roots = {root}});
    CHECK_FALSE(store.follow(index.load()).problem);
    CHECK(has_best("#OFFSET:-0.009;"));
}

} // namespace
} // namespace tutti::profile
