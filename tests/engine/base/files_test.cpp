#include "engine/base/file_stamp.h"
#include "engine/base/replace_file.h"
#include "engine/base/same_file.h"
#include "engine/base/shared_file.h"
#include "engine/base/text.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/system.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <fstream>
#include <iterator>
#include <random>
#include <thread>
#include <vector>

namespace tutti {

namespace fs = std::filesystem;

TEST_CASE("a shared file gives its bytes from wherever it is asked, in pieces of any size") {
    std::mt19937 random(15);
    std::string bytes(200'000, '\0');
    std::ranges::generate(bytes, [&] { return static_cast<char>(random()); });
    const tests::ScratchFolder folder;
    SharedFile file(folder.write("a", bytes));
    CHECK(file.seekg(0, std::ios::end).tellg() == std::ssize(bytes));
    for (int turn = 0; turn < 50; ++turn) {
        std::size_t place = random() % 50'000;
        file.seekg(static_cast<std::streamoff>(place));
        for (const std::size_t most : {10, 70'000, 70'000}) {
            std::string piece(random() % most, '\0');
            REQUIRE(file.read(piece.data(), std::ssize(piece)));
            REQUIRE(bool(piece == bytes.substr(place, piece.size())));
            place += piece.size();
            REQUIRE(file.tellg() == static_cast<std::streamoff>(place));
        }
    }
    CHECK(SharedFile(folder / "missing").fail());
}

TEST_CASE("a file that is being read can be saved over, and its folder moved and removed") {
    const tests::ScratchFolder folder;
    SharedFile reader(folder.write("song/a", "old"));
    REQUIRE(reader.get() == 'o');
    fs::rename(folder.write("song/b", "new"), folder / "song/a");
    fs::rename(folder / "song", folder / "moved");
    CHECK(tests::read_file(folder / "moved/a") == "new");
    CHECK(fs::remove_all(folder / "moved") == 2);
}

TEST_CASE("a reader never gets the start of one save and the end of the next") {
    const tests::ScratchFolder folder;
    SharedFile reader(folder.write("a", std::string(200'000, 'o')));
    REQUIRE(reader.get() == 'o');
    fs::rename(folder.write("b", std::string(200'001, 'n')), folder / "a");
    CHECK(std::string(std::istreambuf_iterator(reader), {}).find('n') == std::string::npos);
}

TEST_CASE(
    "a save waits for a reader that lets go, and an overlay's file is written under one that never does") {
    const tests::ScratchFolder folder;
    const fs::path file = folder.write("a.txt", "old");
    std::ifstream reader(file);
    CHECK_FALSE(replace_file(file, "playing", Durability::relaxed).has_value());
    CHECK(tests::read_file(file) == "playing");

    const std::jthread closer([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(30));
        reader.close();
    });
    CHECK_FALSE(replace_file(file, "new").has_value());
    CHECK(tests::read_file(file) == "new");
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("a path of 600 characters is saved to, listed, stamped and removed") {
    const tests::ScratchFolder folder;
    fs::path deep = folder.path();
    while (deep.native().size() < 600) {
        deep /= path_from_utf8("とても長い name of a folder of songs");
    }
    CHECK_FALSE(replace_file(deep / "a.sm", "text").has_value());
    CHECK(std::vector<fs::path>(fs::directory_iterator(deep), {}) == std::vector{deep / "a.sm"});
    CHECK(file_stamp(deep / "a.sm").size == 4);
    CHECK(canonical_path(deep / "a.sm") == real_place(deep / "missing/../a.sm"));
    CHECK(fs::remove_all(deep) == 2);
}

TEST_CASE("bytes that are not UTF-8 make a path all the same") {
    CHECK(utf8_of(path_from_utf8("caf\xE9/曲.ogg")).ends_with("/曲.ogg"));
}

TEST_CASE("Windows' other spellings of a file come to one" * doctest::skip(!tests::on_windows)) {
    const tests::ScratchFolder folder;
    const fs::path file = canonical_path(folder.write("Pack/Song.sm", ""));
    CHECK(utf8_of(file).ends_with("/Pack/Song.sm"));
    CHECK(utf8_of(canonical_path(folder / "PACK\\song.SM")) == utf8_of(file));
    CHECK(utf8_of(real_place(folder / "pack/New/a.png")).ends_with("/Pack/New/a.png"));
    CHECK(is_same_file(folder / "pack\\SONG.sm", file));
}

} // namespace tutti
