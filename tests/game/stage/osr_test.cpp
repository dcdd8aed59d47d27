#include "engine/media/md5.h"
#include "game/stage/play_request.h"
#include "game/stage/take.h"
#include "tests/support/chart_text.h"
#include "tests/support/osr_of.h"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace tutti::tests {
namespace {

std::string map_with(std::string_view objects, int version = 14) {
    return fmt::format(
        "osu file format v{}\n[General]\nMode: 3\n[Difficulty]\nCircleSize: 4\nOverallDifficulty: 8\n"
        "[TimingPoints]\n0,500\n[HitObjects]\n{}",
        version, objects);
}

/// A set of two maps, and a faultless play of the second.
struct OsuSet {
    OsuSet() {
        folder.write("set/easy.osu", map_with("64,0,1000,1,0\n"));
        folder.write("set/hard.osu", hard);
    }

    stage::PlaySetup load(const std::string& bytes, const char* name = "play.osr") {
        remarks.clear();
        return stage::load_setup({.path = folder / "set", .replay = folder.write(name, bytes)},
                                 [&](const auto& heard) { remarks += remarks_of(heard); });
    }

    play::Result result_of(const std::string& bytes, const char* name = "play.osr") {
        return stage::Take(load(bytes, name)).conclude(stage::Outcome::Ending::completed).result;
    }

    ScratchFolder folder;
    std::string hard = map_with("64,0,1000,1,0\n448,0,1000,128,0,2000:0:0:0:0:\n");
    OsrHeader header{.map_md5 = engine::md5_of(hard)};
    std::string frames = "0|256|-500|0,-1|256|-500|0,1001|9|1|0,50|8|1|0,950|0|1|0,-12345|0|0|77,";
    std::string remarks;
};

TEST_CASE_FIXTURE(OsuSet, "an osu! replay finds its map in a set, and plays it") {
    CHECK(engine::md5_of("abc") == "900150983cd24fb0d6963f7d28e17f72");
    const play::Result result = result_of(osr_of(header, frames), "PLAY.OSR");
    CHECK(result.rules->name == "osu");
    CHECK(result.tally.verdicts.front() == 2);
    CHECK(result.tally.score == 1'000'000);
    CHECK_FALSE(result.of_other_chart);
    CHECK(remarks.find("MD5") == std::string::npos);
}

TEST_CASE_FIXTURE(OsuSet,
                  "the replay of a map that was saved again gets a warning, and the map of its size") {
    CHECK(load(osr_of({.map_md5 = "0", .greats = 2}, frames)).chart_index == 1);
    CHECK(remarks.find("warning: the MD5 differs") != std::string::npos);
}

TEST_CASE_FIXTURE(OsuSet, "a frame that goes back in time adds its delta and nothing else") {
    const stage::PlaySetup setup = load(osr_of(header, "1000|1|0|0,-100|2|0|0,150|0|0|0"));
    CHECK(play::write_replay(*setup.replay).ends_with("\n1.000000 key down 0\n1.050000 key up 0\n"));
}

TEST_CASE_FIXTURE(OsuSet, "the frames of a map below version 5 move with its notes") {
    hard = map_with("64,0,1000,1,0\n448,0,1000,128,0,2000:0:0:0:0:\n", 4);
    folder.write("set/hard.osu", hard);
    const play::Result result = result_of(osr_of({.map_md5 = engine::md5_of(hard)}, frames));
    CHECK(result.tally.verdicts.front() == 2);
    CHECK(result.timing.mean_ms == 0);
}

TEST_CASE_FIXTURE(OsuSet, "osu! mods become options, and outlast a conversion to Tutti's own replay") {
    const auto options_with = [&](std::uint32_t bits) {
        header.mods = bits;
        return load(osr_of(header, frames)).options;
    };
    CHECK(options_with(1U << 6).rate == 1.5);
    CHECK(options_with(1U << 9).rate == 1.5);
    CHECK(options_with(1U << 8).rate == 0.75);
    CHECK(options_with(1U << 30).mirror);
    CHECK(options_with(1U << 29).rules->name == "osu-lazer");

    const play::PlayOptions options = options_with(1U << 4 | 1U);
    const std::string text = play::write_replay(*load(osr_of(header, frames)).replay);
    CHECK(text.find("rules osu 1 hard-rock no-fail\n") != std::string::npos);
    CHECK(load(text, "play.replay").options == options);
    CHECK(result_of(text, "play.replay").tally.score == 500'000);

    header = {.version = 30'000'000};
    CHECK(options_with(0).rules->name == "osu-lazer");
}

TEST_CASE_FIXTURE(OsuSet, "an osu! replay that cannot be played says why") {
    const auto refusal = [&](const std::string& bytes) {
        CHECK_THROWS_AS(load(bytes), stage::Unreadable);
        return doctest::String(remarks.c_str());
    };
    CHECK(refusal(osr_of({.mode = 1}, frames)) == doctest::Contains("osu!taiko"));
    CHECK(refusal(osr_of({.mods = 1U << 21}, frames)) == doctest::Contains("Random"));
    CHECK(refusal(osr_of(header, "1|0|0|0,1|x|0|0")) == doctest::Contains("frame 2 is damaged"));
    CHECK(refusal("tutti-replay 1\n") == doctest::Contains("not an osu! replay"));
    std::string bytes = osr_of(header, frames);
    CHECK(refusal(bytes.substr(0, bytes.size() - 1)) == doctest::Contains("ends too soon"));
    CHECK(refusal(bytes.replace(bytes.size() - 20, 20, 20, '\xFF')) == doctest::Contains("damaged"));
}

} // namespace
} // namespace tutti::tests
