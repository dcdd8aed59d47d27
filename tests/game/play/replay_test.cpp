#include "game/games/games.h"
#include "tests/game/play/script.h"
#include "tests/support/chart_text.h"
#include "tests/support/named.h"

namespace tutti::tests {
namespace {

struct ReadReplay {
    std::optional<play::Replay> replay;
    std::string remarks;
};

ReadReplay replay_from(std::string_view text) {
    const ScratchFolder folder;
    charts::Diagnostics diagnostics;
    auto replay =
        play::read_replay(charts::Source(folder.write("a.replay", text), diagnostics), games::repertoire());
    return {std::move(replay), remarks_of(diagnostics.resolve())};
}

TEST_CASE("a replay is written as documented, and read back") {
    play::Replay replay = play::replay_for({.rules = rules_named("funkin-view"),
                                            .playfield = game_named("sif").field(),
                                            .rate = 1.1,
                                            .from = ms(-500),
                                            .mirror = true});
    replay.chart = 2;
    replay.hash = "00ff";
    replay.inputs = {key_down(-0.001, 2), touch_move(2030, 4, 0.6F, 1), {ms(3000), play::InputKind::pause}};
    const std::string text = play::write_replay(replay);
    CHECK(text ==
          "tutti-replay 1\nchart 2\nhash 00ff\nrules funkin-view 1\nplayfield sif\nrate 1.1\nmods mirror\n"
          "from -0.500000\n-0.000001 key down 2\n2.030000 touch move 1 4.000 0.600\n3.000000 pause\n");
    CHECK(replay_from(text).replay == replay);
}

TEST_CASE("a recorded input survives the file exactly") {
    play::Replay replay;
    for (int step = 0; step < 2000; ++step) {
        const auto place = static_cast<float>(step) * 0.0123457F;
        replay.inputs.push_back(
            play::as_recorded(touch_move(step * 12'345'678.901, place - 3, -place * place)));
    }
    CHECK(replay_from(play::write_replay(replay)).replay == replay);
}

TEST_CASE("a replay may be typed loosely") {
    const ReadReplay read = replay_from("\xEF\xBB\xBFtutti-replay 1\r\n# typed\r\n\r\nRULES\tSif \r\n2 key "
                                        "up 1\r\n1 Key down 3 # one\r\n1 key down 1");
    CHECK(read.remarks.empty());
    CHECK(read.replay == play::Replay{.rules = rules_named("sif"),
                                      .inputs = {key_down(1000, 3), key_down(1000, 1), key_up(2000, 1)}});
}

TEST_CASE("a replay keeps one arrangement, with its seed") {
    const play::Replay replay{.arrangement = {play::Arrangement::Kind::random, 42}};
    CHECK(play::write_replay(replay) == "tutti-replay 1\nrandom 42\n");
    CHECK(replay_from(play::write_replay(replay)).replay == replay);
    CHECK_FALSE(replay_from("tutti-replay 1\nrandom 1\nshuffle-notes 1").replay);
    CHECK_FALSE(replay_from("tutti-replay 1\nrandom -1").replay);
}

TEST_CASE("every mistake in a replay is reported with its place") {
    const ReadReplay read =
        replay_from("tutti-replay 1\nrate 9\nrules sif 2\n1 key down 2\n1,5 key up 2\n2 key move 2\n"
                    "3 touch down 0 nan 0\n4 touch up 16 0 0\n5 key down\n6 pause now\nmods mirror\n");
    CHECK_FALSE(read.replay);
    CHECK(read.remarks ==
          "2:6: error: expected a rate from 0.25 to 3, not '9'\n"
          "3:11: error: this replay needs a later Tutti: this one has the sif rules up to version 1\n"
          "5:1: error: expected a time in seconds, not '1,5'\n"
          "6:7: error: expected one of down, up, not 'move'\n"
          "7:16: error: expected a lane, not 'nan'\n"
          "8:12: error: expected a finger from 0 to 15, not '16'\n"
          "9:11: error: expected a lane from 0 to 31\n"
          "10:9: error: expected the end of the line, not 'now'\n"
          "11:1: error: header lines must come before the inputs\n");
    CHECK(replay_from("{}\n1 x").remarks ==
          "1:1: error: not a replay: the first line must be 'tutti-replay 1'\n");
    CHECK_FALSE(replay_from("tutti-replay 2\n").replay);
    CHECK_FALSE(replay_from("tutti-replay 1\nautoplay\n1 pause").replay);
    CHECK_FALSE(replay_from("").replay);
}

} // namespace
} // namespace tutti::tests
