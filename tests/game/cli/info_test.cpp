#include "tests/support/run_tutti.h"
#include "tests/support/scratch_folder.h"

#include <doctest/doctest.h>

namespace tutti::tests {
namespace {

TEST_CASE("info prints a song as JSON and as text") {
    const ScratchFolder folder;
    const std::string chart = folder.write("Kite.txt", "EASY_LEVEL_5+ 1#0:4:120 G1>0@2 1@S0G1=2@1=3@L2");
    const TuttiRun run = run_tutti({"info", chart, "--json", "--at", "0.5"});
    CHECK(run.status == 0);
    CHECK(run.err == "");
    CHECK(run.out.starts_with(R"({"format":"esm","title":"Kite","artist":"",)"));
    CHECK(run.out.find(
              R"("notes":[{"time":1,"lane":3,"kind":"tap","group":1,"skill":true,"distance":1,"path":[)"
              R"({"time":2,"lane":4,"kind":"turn","node_group":0,"distance":1.5},)"
              R"({"time":3,"lane":5,"kind":"flick","direction":"left",)") != std::string::npos);
    CHECK(run_tutti({"info", chart, "--json"}).out.find(R"("notes")") == std::string::npos);

    const std::string text = run_tutti({"info", chart, "--notes"}).out;
    CHECK(text.find("ensemble, 7 lanes") != std::string::npos);
    CHECK(text.find("lane 3 tap skill, group 1 -> 2.000 lane 4 turn") != std::string::npos);
}

TEST_CASE("info shows a chart's badges and characters, and no field twice") {
    const ScratchFolder folder;
    const std::string pump = folder.write(
        "a.ssc",
        "#GENRE:Waltz;#BPMS:0=60;#NOTEDATA:;#STEPSTYPE:pump-single;#DESCRIPTION:S3 new UCS;#NOTES:10000;");
    CHECK(run_tutti({"info", pump, "--json"}).out.find(R"("badges":["NEW","UCS"])") != std::string::npos);
    const std::string text = run_tutti({"info", pump}).out;
    CHECK(text.find("NEW, UCS") != std::string::npos);
    CHECK(text.find("Waltz") == text.rfind("Waltz"));

    folder.write("view/chart.cbin", "");
    const std::string view =
        folder.write("view/header.txt", "Characters:\nheron, enemy\npos -7 3\ncam 0 45\n");
    CHECK(run_tutti({"info", view, "--json"})
              .out.find(R"({"name":"heron","role":"opponent","position":[-7,3],"camera":[0,45]})") !=
          std::string::npos);
}

TEST_CASE("info takes a LIVESIM chart's mode from --playfield") {
    const ScratchFolder folder;
    const TuttiRun run =
        run_tutti({"info", folder.write("a.livesim", "h -1 1 0 0 0 1"), "--playfield", "sif"});
    CHECK(run.out.find("sif, 9 lanes") != std::string::npos);
}

TEST_CASE("bad input ends with 1, and wrong usage with 2") {
    const ScratchFolder folder;
    const std::string chart = folder.write("a.txt", "EASY_LEVEL_5\n1@X0");
    const TuttiRun bad = run_tutti({"info", chart, "--json"});
    CHECK((bad.status == 1 && bad.out.empty()));
    CHECK(bad.err.starts_with(chart + ":2:3: error: "));
    CHECK(bad.err.ends_with("\n  1@X0\n    ^\n"));
    CHECK(run_tutti({"info"}).status == 2);
    CHECK(run_tutti({"info", chart, "--at", "nan"}).status == 2);
    CHECK(run_tutti({"info", chart, "--playfield", "piano"}).status == 2);
    CHECK(run_tutti({"--version"}).out.starts_with("tutti "));
}

} // namespace
} // namespace tutti::tests
