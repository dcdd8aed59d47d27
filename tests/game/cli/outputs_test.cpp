#include "tests/support/run_tutti.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/system.h"

#include <doctest/doctest.h>

namespace tutti::tests {
namespace {

namespace fs = std::filesystem;

struct SongOnDisk {
    SongOnDisk() {
        folder.write("S/a.sm",
                     "#MUSIC:a.wav;#BANNER:a.png;#BPMS:0=60;#NOTES:dance-single::Easy:1::\n1000\n;");
        folder.write("S/b.livesim", "audio b.wav\nh -1 1 0 0 0 1");
        for (const char* name : {"S/a.wav", "S/b.wav", "S/a.png"}) {
            folder.write(name, name);
        }
    }

    std::string at(const char* name) const { return (folder / name).string(); }

    void check_refused(const std::vector<std::string>& arguments) const {
        const std::string before = read_file(folder / "S/a.sm");
        const TuttiRun run = run_tutti(arguments);
        CHECK(run.status == 1);
        CHECK_MESSAGE(run.err.find("write somewhere else") != std::string::npos, run.err);
        CHECK(read_file(folder / "S/a.sm") == before);
        CHECK(read_file(folder / "S/a.wav") == "S/a.wav");
    }

    ScratchFolder folder;
};

TEST_CASE_FIXTURE(SongOnDisk, "no output replaces a file of the song, however it is spelt") {
    fs::create_hard_link(folder / "S/a.wav", folder / "hard.wav");
    if (!on_windows) {
        fs::create_symlink("S/a.wav", folder / "soft.wav");
        fs::create_directory_symlink("S", folder / "T");
    }
    for (const char* name : {"S/a.wav", "S/b.wav", "S/a.png", "hard.wav", on_windows ? "s/A.WAV" : "soft.wav",
                             on_windows ? "S\\a.wav" : "T/a.wav"}) {
        check_refused({"render", at("S/a.sm"), "-o", at(name)});
    }
    for (const char* name : {"S/a.sm", "S/b.livesim", "S/missing/../a.wav"}) {
        check_refused({"play", at("S/a.sm"), "--autoplay", "--record", at(name)});
        check_refused({"play", at("S/a.sm"), "--watch", "--result", at(name)});
        check_refused({"convert", at("S/a.sm"), "--to", "enigma", "--force", "-o", at(name)});
    }
}

TEST_CASE_FIXTURE(SongOnDisk, "no output replaces another, or the replay being read") {
    if (!on_windows) {
        fs::create_symlink("out", folder / "alias");
    }
    check_refused(
        {"play", at("S"), "--autoplay", "--result", at("out"), "--record", at(on_windows ? "OUT" : "alias")});
    folder.write("r.replay", "tutti-replay 1\n");
    check_refused({"play", at("S"), "--replay", at("r.replay"), "--record", at("./r.replay")});
}

TEST_CASE_FIXTURE(SongOnDisk, "convert copies the music once, and over no other file") {
    folder.write("out/a.wav", "another song");
    for (const char* name : {"out/easy.json", "out/hard.json", "out/hard.json"}) {
        CHECK(run_tutti({"convert", at("S/a.sm"), "--to", "enigma", "--force", "-o", at(name)}).status == 0);
        CHECK(read_file(folder / name).find(R"("file": "a (2).wav")") != std::string::npos);
    }
    CHECK(read_file(folder / "out/a.wav") == "another song");
    CHECK(read_file(folder / "out/a (2).wav") == "S/a.wav");
    CHECK(std::distance(fs::directory_iterator(folder / "out"), {}) == 4);
}

} // namespace
} // namespace tutti::tests
