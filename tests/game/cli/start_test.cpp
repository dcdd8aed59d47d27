#include "tests/support/process.h"
#include "tests/support/run_tutti.h"
#include "tests/support/system.h"

#include <doctest/doctest.h>

namespace tutti::tests {

TEST_CASE(
    "a file named portable keeps the player's files beside the program, whatever its folder is called") {
    const ScratchFolder disk;
    const Path folder = disk.write("音ゲー 100%/portable", "").parent_path();
    const Path program = folder / program_named("tutti");
    std::filesystem::copy_file(tutti_command({}).front(), program);
    const Path chart = disk.write("曲 集/歌/a.sm", "#TITLE:歌;#BPMS:0=60;#NOTES:dance-single::Easy:1::1000;");
    const std::string listing = output_of({program, "scan", disk / "曲 集", "--json"}, {"TUTTI_HOME="});
    CHECK(listing.find("\"songs\":1") != std::string::npos);
    CHECK(listing.find('\r') == std::string::npos);
    CHECK(std::filesystem::is_directory(folder / "userdata/cache"));
    CHECK(output_of({program, "info", chart}, {"TUTTI_HOME="}).starts_with("歌\n"));
}

TEST_CASE("song select that cannot start leaves a log of why, and a command leaves none") {
    const ScratchFolder home;
    const std::string chart = home.write("bad.livesim", "d 0 120 4 100\nh -1 1 0 99 0 1\n");
    CHECK(run_tutti({"info", chart}, home.path()).status == 1);
    CHECK_FALSE(std::filesystem::exists(home / "tutti.log"));
    const TuttiRun run = run_tutti({chart}, home.path());
    CHECK(run.status == 1);
    CHECK(run.err.find("bad.livesim:2:") != std::string::npos);
    CHECK(read_file(home / "tutti.log").ends_with(run.err));
}

TEST_CASE("a command that reads no sound loads no library for it" * doctest::skip(on_windows)) {
    const ScratchFolder home;
    const std::string chart = home.write("a.sm", "#BPMS:0=60;#NOTES:dance-single::Easy:1::1000;");
    Process check(tutti_command({"check", chart}), {"LD_DEBUG=files", "TUTTI_HOME=" + home.path().string()});
    REQUIRE(check.wait() == 0);
    REQUIRE(check.err().find("libc.so") != std::string::npos);
    CHECK(check.err().find("libavcodec") == std::string::npos);
    CHECK(check.err().find("libSDL2_mixer") == std::string::npos);
}

TEST_CASE("tutti.com passes on arguments, output and the exit status" * doctest::skip(!on_windows)) {
    const Path console = std::filesystem::path(tutti_command({}).front()).replace_extension(".com");
    CHECK(output_of({console, "--version"}).starts_with("tutti "));
    Process wrong({console, "誤り \"x\""});
    CHECK(wrong.wait() == 2);
    CHECK(wrong.err().starts_with("tutti: error: '誤り \"x\"' is no command"));
}

} // namespace tutti::tests
