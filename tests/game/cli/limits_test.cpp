#include "engine/base/local_name.h"
#include "tests/support/process.h"
#include "tests/support/run_tutti.h"
#include "tests/support/system.h"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>

namespace tutti::tests {
namespace {

namespace fs = std::filesystem;

/// Runs the program under a cap on processor time and memory, which a refusal must come well within.
/// Windows gets no cap.
TuttiRun run_capped(const std::vector<std::string>& arguments) {
    std::vector<std::string> command{"prlimit", "--cpu=30"};
    // A sanitizer maps terabytes for its own books.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
    command.push_back(fmt::format("--data={}", 1 << 30));
#endif
    std::ranges::copy(tutti_command(arguments), std::back_inserter(command));
    const ScratchFolder home;
    Process tutti(on_windows ? tutti_command(arguments) : command, {"TUTTI_HOME=" + home.path().string()});
    const int status = tutti.wait();
    return {status, tutti.out(), tutti.err()};
}

void check_refusal(const std::vector<std::string>& arguments, std::string_view cause) {
    const TuttiRun run = run_capped(arguments);
    INFO(cause, " <- ", run.err.substr(0, 500));
    CHECK(run.status == 1);
    CHECK(run.err.find(cause) != std::string::npos);
}

/// `{0}` in the pattern is the number of the copy.
std::string copies_of(std::string_view pattern, int count) {
    std::string text;
    for (int index = 0; index < count; ++index) {
        text += fmt::format(fmt::runtime(pattern), index);
    }
    return text;
}

std::string enigma_with(const std::string& fields) {
    return R"({"chartVersion": "1.0.0-EE", )" + fields + "}";
}

constexpr std::string_view one_step = "#NOTES:dance-single::Easy:1::1000;";

TEST_CASE("a chart past a limit is refused quickly, and the message names the limit") {
    struct Case {
        const char* name;
        std::string text;
        const char* cause;
    };
    const std::string step(one_step);
    for (const Case& bad : std::vector<Case>{
             {"a.txt", "HARD_LEVEL_1 " + copies_of("1@O0G{0} ", 10'001), "limit of 10000 groups"},
             {"a.txt", "1#0:4:0 1@O0", "BPM must be above 0"},
             {"a.txt", "HARD_LEVEL_1 86400001@O0", "limit of 86400000 seconds"},
             {"a.txt", "HARD_LEVEL_1 1@O1001", "limit of 1000"},
             {"a.livesim", "d 0 1e10 4 100", "at most 1000000000"},
             {"a.livesim", "d 0 nan 4 100", "must be a number"},
             {"a.livesim", copies_of("x\n", 100'000), "more than 1000 errors"},
             {"a.json", enigma_with(R"("a": )" + std::string(100'000, '[')), "nested more than 64"},
             {"a.json", enigma_with(R"("a": ")" + std::string(17 << 20, 'a') + '"'), "longer than 16 MiB"},
             {"a.json", enigma_with(R"("notes": [{"t": 1e999}])"), "too large"},
             {"a.json", enigma_with(R"("notes": [{"t": 8e10, "l": 8e10}])"), "more than 1000 days"},
             {"a.json", enigma_with(R"("audio": [)" + copies_of("{{}},", 17) + "]"), "more than 16 audio"},
             {"a.sm", copies_of(one_step, 1'001), "more than 1000 charts"},
             {"a.sm", copies_of("#A;", 100'001), "more than 100000 tags"},
             {"a.sm", "#BPMS:" + std::string(1'000'001, ',') + ";" + step, "more than 1000000 entries"},
             {"a.sm", "#KEYSOUNDS:" + std::string(10'000, ',') + ";" + step, "more than 10000 entries"},
             {"a.sm", "#INSTRUMENTTRACK:" + std::string(16, ',') + ";" + step, "more than 16 entries"},
             {"a.sm", "#BPMS:0=1;#NOTES:dance-single::Easy:1::4000," + copies_of("0000,", 100) + "3000;",
              "more than 6 hours"},
             {"a.sm",
              "#TICKCOUNTS:" + copies_of("{0}=1,", 10'000) + ";" + copies_of(one_step, 1'000) +
                  "#DELAYS:" + copies_of("{0}=1,", 2'000),
              "more than 512 MiB"}}) {
        const ScratchFolder folder;
        check_refusal({"info", folder.write(bad.name, bad.text)}, bad.cause);
    }
}

TEST_CASE("a file that is too large is refused without being read") {
    const ScratchFolder folder;
    const auto sparse = [&](const char* name, std::string_view start) {
        const fs::path file = folder.write(name, start);
        fs::resize_file(file, (std::uintmax_t{2} << 30) + 1);
        return file.string();
    };
    check_refusal({"info", sparse("a.sm", one_step)}, "limit of 256 MiB");
    check_refusal({"info", sparse("a.json", enigma_with(""))}, "limit of 2048 MiB");
    check_refusal({"simulate", folder.write("b.sm", one_step), "--replay", sparse("a.replay", "")},
                  "limit of 256 MiB");
}

TEST_CASE("a script that never ends or never stops growing is stopped") {
    const ScratchFolder folder;
    const Path chart = folder.write("a.json", enigma_with(""));
    folder.write("script.lua", "while true do end");
    check_refusal({"info", chart}, "past its limit");
    folder.write("script.lua", "t = {} for i = 1, 1e9 do t[i] = ('a'):rep(60000) .. i end");
    check_refusal({"info", chart}, "32 MiB");
}

TEST_CASE("a song too long to render can still be simulated") {
    const ScratchFolder folder;
    const Path chart = folder.write("a.txt", "HARD_LEVEL_1 1@O0=86400000@O0");
    check_refusal({"render", chart, "--autoplay", "-o", folder / "a.wav"}, "the limit is 6");
    CHECK(run_capped({"simulate", chart, "--autoplay"}).out.find("full combo") != std::string::npos);
}

TEST_CASE("nothing opens a pipe or a device, or follows an address or a playlist") {
    const ScratchFolder folder;
    if (!on_windows) {
        output_of({"mkfifo", folder / "pipe.sm", folder / "pipe.ogg", folder / "events.txt"});
        check_refusal({"info", folder / "pipe.sm"}, "not a file");
        check_refusal({"info", "/dev/zero"}, "not a file");
        check_refusal({"simulate", folder.write("a.sm", one_step), "--replay", folder / "pipe.sm"}, "a pipe");
    }

    const auto check_with_music = [&](const std::string& name) {
        return run_capped({"check", folder.write("a.livesim", "h -1 0 0 0 0 1\naudio " + name)}).err;
    };
    fs::create_directory(folder / "sounds");
    fs::copy_file("assets/sounds/tap.wav", folder / "sounds/tap.wav");
    CHECK(check_with_music("sounds/tap.wav").empty());
    const std::string sound = folder / "sounds/tap.wav";
    for (const std::string& name :
         std::vector<std::string>{"pipe.ogg", "/dev/zero", "pipe:0", "NUL", "con.ogg",
                                  "sounds/tap.wav::$DATA", "file:" + sound, "concat:" + sound}) {
        CHECK(check_with_music(name).find("[missing-file]") != std::string::npos);
    }
    for (const char* list : {"ffconcat version 1.0\nfile tap.wav\n",
                             "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\ntap.wav\n#EXT-X-ENDLIST\n"}) {
        folder.write("sounds/list.ogg", list);
        CHECK(check_with_music("sounds/list.ogg").find("cannot be played") != std::string::npos);
    }
}

TEST_CASE("converting a chart does not copy a private file that it calls its music") {
    const ScratchFolder folder;
    folder.write("diary", "private");
    const Path chart = folder.write("song/a.livesim", "h -1 0 0 0 0 1\naudio ../diary");
    const TuttiRun run = run_capped({"convert", chart, "--to", "funkin-view", "-o", folder / "out"});
    CHECK(run.status == 0);
    CHECK(run.err.find("are not copied") != std::string::npos);
    CHECK_FALSE(fs::exists(folder / "out/Inst"));
}

TEST_CASE("a chart's text cannot steer the terminal or break out of JSON") {
    const ScratchFolder folder;
    const std::string text = "\x1B[2J\a\xC2\x9B\xFF\"}";
    const Path chart =
        folder.write(local_name(text + ".ssc"),
                     fmt::format("#TITLE:{0};#{0}:{0};#MUSIC:{0};#NOTEDATA:;#STEPSTYPE:{0};#DIFFICULTY:{0};"
                                 "#NOTES:1{0};",
                                 text));
    for (const std::vector<std::string>& arguments : std::vector<std::vector<std::string>>{
             {"info", chart}, {"check", chart}, {"simulate", chart, "--autoplay", "--chart", "absent"}}) {
        const TuttiRun run = run_capped(arguments);
        CHECK(run.err.find("[2J") != std::string::npos);
        CHECK((run.out + run.err).find_first_of("\x1B\a\x9B\xFF") == std::string::npos);
    }
    const std::string json = run_capped({"info", chart, "--json"}).out;
    CHECK(json.find("\"title\":\"\\u001B[2J\\u0007\xC2\x9B\uFFFD\\\"}\"") != std::string::npos);
}

TEST_CASE("one broken difficulty fails the check, but not the song") {
    const ScratchFolder folder;
    folder.write("easy.livesim", "h -1 1 0 0 0 1");
    folder.write("hard.livesim", "x");
    const TuttiRun run = run_capped({"info", folder.path()});
    CHECK(run.status == 0);
    CHECK(run.err.find("hard.livesim:1:1: warning: this chart is left out") != std::string::npos);
    check_refusal({"check", folder.path()}, "hard.livesim:1:1: error");
}

} // namespace
} // namespace tutti::tests
