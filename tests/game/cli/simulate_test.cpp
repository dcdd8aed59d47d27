#include "tests/support/run_tutti.h"
#include "tests/support/scratch_folder.h"

#include <doctest/doctest.h>

namespace tutti::tests {
namespace {

/// At 60 BPM: an easy chart with a step on each of four seconds, and a hard one with jumps.
struct TwoCharts {
    TuttiRun simulate(std::vector<std::string> flags) const {
        flags.insert(flags.begin(), {"simulate", song, "--json"});
        TuttiRun run = run_tutti(flags);
        std::erase_if(run.out, [](char c) { return c == ' ' || c == '\n'; });
        return run;
    }

    TuttiRun replay(const std::string& lines, std::vector<std::string> flags = {}) const {
        flags.insert(flags.end(),
                     {"--replay", folder.write("a.replay", "tutti-replay 1\n" + lines).string()});
        return simulate(flags);
    }

    ScratchFolder folder;
    std::string song =
        folder
            .write("song.ssc", "#BPMS:0=60;#OFFSET:0;#LABELS:0=Start,2=Chorus;\n"
                               "#NOTEDATA:;#STEPSTYPE:dance-single;#DIFFICULTY:Easy;#METER:1;\n"
                               "#NOTES:\n1000\n0100\n0010\n0001\n;\n"
                               "#NOTEDATA:;#STEPSTYPE:dance-single;#DIFFICULTY:Hard;#METER:9;\n"
                               "#NOTES:\n1100\n0110\n0011\n1001\n;\n")
            .string();
};

bool says(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

TEST_CASE_FIXTURE(TwoCharts, "simulate prints the result of a replay") {
    const TuttiRun run = replay("rules itg 1\nmods mirror\n0.01 key down 3\n0.97 key down 2\n");
    CHECK(run.status == 0);
    CHECK(says(
        run.out,
        R"({"rules":"itg","rules_version":1,"judgements":{"w1":1,"w2":1,"w3":0,"w4":0,"w5":0,"miss":2,"held":0,"let_go":0},"max_combo":2,"score":-15,)"));
    CHECK(says(run.out, R"("grade":"D","full_combo":false,"failed":false)"));
    CHECK(says(run.out, R"("mean_offset_ms":-10)"));
    CHECK(says(replay("rules itg 1\n", {"--rules", "pump"}).out, R"("rules":"pump")"));
}

TEST_CASE_FIXTURE(TwoCharts, "simulate chooses a chart and a part of it") {
    for (const char* choice : {"1", "hard", "Dance-Single/Hard", "hardest"}) {
        CHECK(says(simulate({"--autoplay", "--chart", choice}).out, R"("max_combo":8)"));
    }
    for (const char* time : {"2", "2b", "beat 2", "chorus"}) {
        CHECK(says(simulate({"--autoplay", "--from", time}).out, R"("max_combo":2)"));
    }
    CHECK(says(simulate({"--autoplay", "--from", "9"}).err, "warning: the player has no notes"));
    CHECK(says(replay("chart 1\nto 1\nautoplay\n").out, R"("max_combo":2)"));
}

TEST_CASE_FIXTURE(TwoCharts, "simulate tells wrong usage from bad input") {
    CHECK(simulate({}).status == 2);
    for (const auto& [flag, value] : {std::pair("--rules", "psych"),
                                      {"--chart", "2"},
                                      {"--from", "soon"},
                                      {"--rate", "nan"},
                                      {"--speed", "fast"}}) {
        CHECK(simulate({"--autoplay", flag, value}).status == 2);
    }
    CHECK(replay("rules psych 1\n").status == 1);
    CHECK(says(replay("1 key sideways 0\n").err, "a.replay:2:7: error:"));

    const TuttiRun other_chart = replay("hash 1234\n");
    CHECK(other_chart.status == 0);
    CHECK(says(other_chart.err, "warning: the hash differs"));
}

} // namespace
} // namespace tutti::tests
