#include "tests/support/run_tutti.h"
#include "tests/support/scratch_folder.h"

#include <doctest/doctest.h>

namespace tutti::tests {
namespace {

TEST_CASE("check searches folders, and fails on errors") {
    const ScratchFolder folder;
    folder.write("pack/readme.txt", "Enjoy!");
    folder.write("pack/good/chart.txt", "EASY_LEVEL_5 1@O0");
    CHECK(run_tutti({"check", folder.path()}).out == "1 song: 0 errors, 1 warning\n");

    const std::string bad = folder.write("pack/deep/bad/chart.txt", "EASY_LEVEL_5\n1@O0=1@O0");
    const TuttiRun run = run_tutti({"check", "--disable", "no-music,past-end", folder.path(), "--json"});
    CHECK(run.status == 1);
    CHECK(run.out.starts_with(R"([{"file":")" + bad +
                              R"(","line":2,"column":5,"severity":"error","rule":"syntax",)"));
    CHECK(run.out.ends_with("s\"}]\n"));
    CHECK(run_tutti({"check", folder / "absent"}).status == 1);
}

TEST_CASE("warnings fail only under --strict, and each rule can be turned off") {
    const ScratchFolder folder;
    std::filesystem::copy_file("assets/sounds/tap.wav", folder / "music.wav");
    const std::string chart = folder.write("chart.txt", "EASY_LEVEL_5 0@O0 60@O0");
    const TuttiRun run = run_tutti({"check", chart});
    CHECK(run.status == 0);
    CHECK(run.err.find("[past-end]") != std::string::npos);
    CHECK(run_tutti({"check", chart, "--strict"}).status == 1);
    CHECK(run_tutti({"check", chart, "--strict", "--disable", "past-end"}).status == 0);
    CHECK(run_tutti({"check", chart, "--strict", "--disable", "past-end", "--style"}).status == 1);
    CHECK(run_tutti({"check", chart, "--style", "--json", "--disable", "past-end", "--disable",
                     "style-time-per-line"})
              .out == "[]\n");
    CHECK(run_tutti({"check", chart, "--disable", "typo"}).status == 2);
    CHECK(run_tutti({"check", "--list-rules"}).out.starts_with("stacked-notes"));
}

} // namespace
} // namespace tutti::tests
