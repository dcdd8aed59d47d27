#include "engine/base/program_folder.h"
#include "tests/support/media_files.h"
#include "tests/support/process.h"
#include "tests/support/run_tutti.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/system.h"

#include <doctest/doctest.h>

namespace tutti::tests {
namespace {

namespace fs = std::filesystem;

/// A chart that names a video, and a PATH on which the only `yt-dlp` is a stand-in.
struct FetchBench {
    ScratchFolder folder;
    Path chart =
        folder.write("song/chart.txt", "NORMAL_LEVEL_1\nv=-abc_DEF123\n1#0.000:4:120\n1:1_0+0/4@O0\n");
    Path home = folder / "a 100% $home";
    Path cache = home / "cache/videos";

    void install(const std::string& name) const {
        fs::create_directories(folder / "bin");
        if (const fs::path program = folder / "bin" / program_named(name); !fs::exists(program)) {
            fs::copy_file(program_folder() / program_named("tutti_stand_in"), program);
        }
    }
    /// tests/stand_in/main.cpp says what `script` may hold.
    void stand_in(std::string_view script) const {
        install("yt-dlp");
        folder.write("bin/script", script);
    }

    TuttiRun fetch(bool again = false) const {
        Process tutti(again ? tutti_command({"fetch", chart, "--again"}) : tutti_command({"fetch", chart}),
                      {"TUTTI_HOME=" + home.string(), "PATH=" + (folder / "bin").string()});
        const int status = tutti.wait();
        return {status, tutti.out(), tutti.err()};
    }

    void check_fails_with(const std::string& message) const {
        const TuttiRun run = fetch();
        CHECK(run.status == 1);
        CHECK_MESSAGE(run.err.find(message) != std::string::npos, run.err);
        CHECK((!fs::exists(cache) || fs::is_empty(cache)));
    }
};

TEST_CASE_FIXTURE(FetchBench, "fetch downloads a video once, and the chart then finds it") {
    stand_in("leave video.mp4 clip.mp4");
    make_with_ffmpeg(folder / "bin/clip.mp4", "-f lavfi -i color=s=32x18:d=0.2 -f lavfi -i sine=d=0.2");
    const TuttiRun run = fetch();
    REQUIRE_MESSAGE(run.status == 0, run.err);
    CHECK(run.out == (cache / "-abc_DEF123.mp4").string() + "\n");
    CHECK(std::distance(fs::directory_iterator(cache), {}) == 1);

    const std::string arguments = read_file(folder / "bin/arguments");
    CHECK(arguments.ends_with("\n--\nhttps://www.youtube.com/watch?v=-abc_DEF123\n"));
    CHECK(fetch().out == run.out);
    CHECK(read_file(folder / "bin/arguments") == arguments);
    CHECK(run_tutti({"info", chart, "--json"}, home).out.find("-abc_DEF123.mp4") != std::string::npos);
}

TEST_CASE_FIXTURE(FetchBench, "a fetch that may be poor says so, and a better one can replace it") {
    make_with_ffmpeg(folder / "small.mkv", "-f lavfi -i color=s=32x18:d=0.2");
    make_with_ffmpeg(folder / "large.mp4", "-f lavfi -i color=s=64x36:d=0.2");
    stand_in("say WARNING: Some formats are missing\nleave video.mkv ../small.mkv");
    const TuttiRun poor = fetch();
    CHECK(poor.status == 0);
    for (const char* words : {"Some formats are missing", "no ffmpeg", "--again"}) {
        CHECK_MESSAGE(poor.err.find(words) != std::string::npos, poor.err);
    }

    stand_in("exit 1\n");
    CHECK(fetch(true).status == 1);
    CHECK(fetch().out == poor.out);

    stand_in("leave video.mp4 ../large.mp4");
    install("ffmpeg");
    CHECK(fetch(true).err.find("warning") == std::string::npos);
    CHECK(read_file(cache / "-abc_DEF123.mp4") == read_file(folder / "large.mp4"));
    CHECK(std::distance(fs::directory_iterator(cache), {}) == 1);
}

TEST_CASE_FIXTURE(FetchBench, "a fetch that fails says why and leaves nothing") {
    SUBCASE("no yt-dlp") {
        check_fails_with("Install yt-dlp");
    }
    SUBCASE("a batch file, whose arguments cmd.exe would read") {
        folder.write("bin/yt-dlp.cmd", "exit 0");
        check_fails_with("Install yt-dlp");
    }
    SUBCASE("it gives up half way") {
        stand_in("leave video.mp4\nsay starting\nsay ERROR: Video unavailable\nexit 1");
        check_fails_with("could not get video -abc_DEF123: ERROR: Video unavailable");
    }
    SUBCASE("it leaves only parts") {
        stand_in("leave video.mp4.part\nleave video.f137.mp4");
        check_fails_with("no finished video");
    }
    SUBCASE("it leaves something else") {
        stand_in("leave video.mp4");
        check_fails_with("not a video");
    }
    SUBCASE("the chart names no video") {
        folder.write("song/chart.txt", "NORMAL_LEVEL_1\n1#0.000:4:120\n1:1_0+0/4@O0\n");
        check_fails_with("names no video");
    }
}

} // namespace
} // namespace tutti::tests
