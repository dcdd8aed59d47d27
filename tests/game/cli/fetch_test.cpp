#include "tests/support/media_files.h"
#include "tests/support/process.h"
#include "tests/support/run_tutti.h"
#include "tests/support/scratch_folder.h"

#include <doctest/doctest.h>

namespace tutti::tests {
namespace {

namespace fs = std::filesystem;

/// A chart that names a video, and a PATH on which the only `yt-dlp` is a stand-in.
struct FetchBench {
    ScratchFolder folder;
    fs::path chart =
        folder.write("song/chart.txt", "NORMAL_LEVEL_1\nv=-abc_DEF123\n1#0.000:4:120\n1:1_0+0/4@O0\n");
    fs::path home = folder / "a 100% $home";
    fs::path cache = home / "cache/videos";

    /// `script` has the download folder in `$to`.
    void stand_in(const std::string& script) const {
        const fs::path program =
            folder.write("bin/yt-dlp", "#!/bin/sh\ncd \"${0%/*}\"\n"
                                       "printf '%s\\n' \"$@\" >> arguments\n"
                                       "for word; do case $word in home:*) to=${word#home:};; esac; done\n" +
                                           script);
        fs::permissions(program, fs::perms::owner_exec, fs::perm_options::add);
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
    stand_in("/bin/cp clip.mp4 \"$to/video.mp4\"\n");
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
    stand_in("echo 'WARNING: Some formats are missing' >&2; /bin/cp ../small.mkv \"$to/video.mkv\"\n");
    const TuttiRun poor = fetch();
    CHECK(poor.status == 0);
    for (const char* words : {"Some formats are missing", "no ffmpeg", "--again"}) {
        CHECK_MESSAGE(poor.err.find(words) != std::string::npos, poor.err);
    }

    stand_in("exit 1\n");
    CHECK(fetch(true).status == 1);
    CHECK(fetch().out == poor.out);

    stand_in("/bin/cp ../large.mp4 \"$to/video.mp4\"\n");
    fs::permissions(folder.write("bin/ffmpeg", "#!/bin/sh\n"), fs::perms::owner_all);
    CHECK(fetch(true).err.find("warning") == std::string::npos);
    CHECK(read_file(cache / "-abc_DEF123.mp4") == read_file(folder / "large.mp4"));
    CHECK(std::distance(fs::directory_iterator(cache), {}) == 1);
}

TEST_CASE_FIXTURE(FetchBench, "a fetch that fails says why and leaves nothing") {
    SUBCASE("no yt-dlp") {
        check_fails_with("Install yt-dlp");
    }
    SUBCASE("it gives up half way") {
        stand_in(
            "echo half > \"$to/video.mp4\"; echo starting; echo 'ERROR: Video unavailable' >&2; exit 1\n");
        check_fails_with("could not get video -abc_DEF123: ERROR: Video unavailable");
    }
    SUBCASE("it leaves only parts") {
        stand_in("echo half > \"$to/video.mp4.part\"; echo mute > \"$to/video.f137.mp4\"\n");
        check_fails_with("no finished video");
    }
    SUBCASE("it leaves something else") {
        stand_in("echo text > \"$to/video.mp4\"\n");
        check_fails_with("not a video");
    }
    SUBCASE("the chart names no video") {
        folder.write("song/chart.txt", "NORMAL_LEVEL_1\n1#0.000:4:120\n1:1_0+0/4@O0\n");
        check_fails_with("names no video");
    }
}

} // namespace
} // namespace tutti::tests
