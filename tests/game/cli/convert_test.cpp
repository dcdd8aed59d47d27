#include "tests/support/run_tutti.h"
#include "tests/support/scratch_folder.h"

#include <doctest/doctest.h>

namespace tutti::tests {
namespace {

/// At 60 BPM: an easy chart of one step, a hard one with a roll, and one of ten lanes.
struct ThreeCharts {
    TuttiRun convert(std::vector<std::string> flags) const {
        flags.insert(flags.begin(), {"convert", song});
        return run_tutti(flags);
    }

    ScratchFolder folder;
    std::string song =
        folder
            .write("song/song.ssc",
                   "#TITLE:Kite;#BPMS:0=60;\n"
                   "#NOTEDATA:;#STEPSTYPE:dance-single;#DIFFICULTY:Easy;#NOTES:\n1000\n;\n"
                   "#NOTEDATA:;#STEPSTYPE:dance-single;#DIFFICULTY:Hard;#NOTES:\n0400\n0300\n;\n"
                   "#NOTEDATA:;#STEPSTYPE:pump-double;#DIFFICULTY:Edit;#NOTES:\n1\n;\n")
            .string();
    std::string out = (folder / "out").string();
};

TEST_CASE_FIXTURE(ThreeCharts, "convert writes the chosen chart, and says what is lost") {
    for (const auto& [format, place] : {std::pair("funkin-view", out), {"enigma", out + ".json"}}) {
        const TuttiRun run = convert({"--chart", "hard", "--to", format, "-o", place});
        CHECK(run.status == 0);
        CHECK(run.out == "Wrote Kite dance-single/Hard to " + place + "\n");
        CHECK(run.err.find("warning: rolls become holds [conversion-loss]") != std::string::npos);

        const std::string info = run_tutti({"info", place, "--json", "--notes"}).out;
        CHECK(info.starts_with(std::string(R"({"format":")") + format + R"(","title":"Kite")"));
        CHECK(info.find(R"("notes":[{"time":0,"lane":1,"kind":"tap","path":[{"time":2,"lane":1,)") !=
              std::string::npos);
    }
}

TEST_CASE_FIXTURE(ThreeCharts, "convert fits a chart to the lanes that are asked for") {
    const std::string map = out + ".osu";
    CHECK(convert({"--to", "osu", "-o", map, "--lanes", "0"}).status == 2);
    CHECK(convert({"--to", "osu", "-o", map, "--chart", "edit", "--lanes", "6"}).status == 0);
    CHECK(read_file(map).find("CircleSize:6\n") != std::string::npos);
    CHECK(run_tutti({"check", map}).status == 0);
}

TEST_CASE_FIXTURE(ThreeCharts, "convert replaces a file only when forced") {
    folder.write("out", "mine");
    CHECK(convert({"--to", "enigma", "-o", out}).status == 1);
    CHECK(read_file(out) == "mine");
    CHECK(convert({"--to", "enigma", "-o", out, "--force"}).status == 0);
    CHECK(read_file(out).starts_with("{"));
}

TEST_CASE_FIXTURE(ThreeCharts, "convert tells wrong usage from a chart that does not fit") {
    CHECK(convert({"-o", out}).status == 2);
    CHECK(convert({"--to", "sm", "-o", out}).status == 2);
    CHECK(convert({"--to", "enigma", "-o", out, "--chart", "3"}).status == 2);
    const TuttiRun wide = convert({"--to", "enigma", "-o", out, "--chart", "edit"});
    CHECK(wide.status == 1);
    CHECK(wide.err.find("the chart has 10 lanes, and enigma holds at most 9") != std::string::npos);
    CHECK_FALSE(std::filesystem::exists(out));
}

} // namespace
} // namespace tutti::tests
