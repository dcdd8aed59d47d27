#include "game/stage/play_request.h"
#include "game/stage/take.h"
#include "tests/support/chart_text.h"

#include <doctest/doctest.h>

namespace tutti::stage {

TEST_CASE("the replay of a saved score follows a change of its chart's offset, and no other change") {
    const tests::ScratchFolder home;
    const auto chart_with = [&](const std::string& offset, const std::string& row) -> std::string {
        return home.write("song/a.sm", "#OFFSET:" + offset +
                                           ";#BPMS:0=60;#NOTES:dance-single::Easy:1::0000\n1000\n" + row +
                                           "\n0000;");
    };
    const std::string chart = chart_with("0", "0001");
    const charts::Song song = tests::song_of(charts::load_song(chart));
    const profile::PlayedChart played = profile::played_chart(song, song.charts[0], chart);
    play::Replay replay = play::replay_for(games::own_options(song.charts[0]));
    replay.hash = played.key.hash;
    replay.inputs = {{from_seconds(1), play::InputKind::key_down, 0},
                     {from_seconds(2), play::InputKind::key_down, 3}};
    const profile::ScoreStore scores(library::UserFolders::under(home.path()));
    const PlayRequest request{.path = chart,
                              .replay = scores.save(played, {.rules = replay.rules.value()}, replay).replay,
                              .scores = scores};
    const auto judged = [&] { return Take(load_setup(request)).conclude(Outcome::Ending::completed).result; };

    chart_with("-0.25", "0001");
    CHECK(judged().tally.verdicts[0] == 2);
    CHECK_FALSE(judged().of_other_chart);
    chart_with("-0.25", "0010");
    CHECK(judged().of_other_chart);
}

} // namespace tutti::stage
