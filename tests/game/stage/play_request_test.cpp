#include "game/stage/play_request.h"
#include "tests/support/chart_text.h"
#include "tests/support/named.h"

#include <doctest/doctest.h>

namespace tutti::stage {
namespace {

struct DanceSong : tests::ScratchFolder {
    std::filesystem::path file = write("a.sm", "#BPMS:0=60;#NOTES:dance-single::Easy:1::1000;");

    play::PlayOptions options_of(const PlayRequest& request, const play::Replay& header) const {
        return resolve(request, tests::song_of(charts::load_song(file)),
                       std::make_shared<play::Replay>(header))
            .options;
    }
};

TEST_CASE_FIXTURE(DanceSong, "the request goes before the replay's header, and that before the chart") {
    const play::Replay header{.playfield = tests::game_named("sif").field(), .rate = 2};
    CHECK(options_of({.rate = 0.5}, header) == play::PlayOptions{.rules = tests::rules_named("stepmania"),
                                                                 .playfield = *header.playfield,
                                                                 .rate = 0.5});
    CHECK(options_of({}, header).rate == 2);
}

TEST_CASE_FIXTURE(DanceSong, "a replay keeps its version of rules that have a later one") {
    play::RuleSet revised = *games::find_rules("itg");
    const std::array versions{revised.versions.front(), revised.versions.front()};
    revised.versions = versions;
    const play::Replay header{.rules = play::RuleVersion{&revised, 1}};
    CHECK(options_of({}, header).rules.number == 1);
    CHECK(options_of({.rules = &revised}, header).rules.number == 1);
    CHECK(options_of({.rules = &revised}, {}).rules.number == 2);
}

} // namespace
} // namespace tutti::stage
