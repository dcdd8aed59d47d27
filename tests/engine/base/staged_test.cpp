#include "engine/base/staged.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/system.h"

#include <doctest/doctest.h>

#include <ostream>

namespace tutti {

namespace fs = std::filesystem;

TEST_CASE("what is staged and not committed leaves no trace") {
    const tests::ScratchFolder folder;
    const fs::path file = folder.write("song.txt", "old");
    {
        Staged staged(file);
        REQUIRE_FALSE(staged.write([](std::ostream& out) { out << "new"; }));
        const Staged pack(folder / "Pack");
        fs::create_directories(pack.path() / "Song");
    }
    CHECK(tests::read_file(file) == "old");
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("a save clears what a crash left beside it a day ago, and nothing else") {
    const tests::ScratchFolder folder;
    const auto left = [&](const char* name, std::chrono::hours age) {
        // MinGW cannot set a folder's time.
        folder.write(tests::on_windows ? name : fs::path(name) / "Song/a.sm", "");
        fs::last_write_time(folder / name, fs::file_time_type::clock::now() - age);
        return folder / name;
    };
    const fs::path abandoned = left(".tutti-0123abcd.part", std::chrono::hours(25));
    const fs::path in_hand = left(".tutti-4567abcd.part", std::chrono::hours(23));
    const fs::path users_own = left(".tutti-notes.part", std::chrono::hours(25));
    {
        Staged staged(folder / "song.txt");
        REQUIRE_FALSE(staged.write([](std::ostream& out) { out << "new"; }));
        REQUIRE_FALSE(staged.commit());
    }
    CHECK_FALSE(fs::exists(abandoned));
    CHECK(fs::exists(in_hand));
    CHECK(fs::exists(users_own));
}

TEST_CASE("a staged file keeps the old one's permissions, and replaces a link without following it" *
          doctest::skip(tests::on_windows)) {
    const tests::ScratchFolder folder;
    const fs::path secret = folder.write("secret.txt", "old");
    const auto save = [](const fs::path& place) {
        Staged staged(place);
        REQUIRE_FALSE(staged.write([](std::ostream& out) { out << "new"; }));
        REQUIRE_FALSE(staged.commit());
        CHECK(tests::read_file(place) == "new");
    };
    fs::create_symlink(secret, folder / "link");
    save(folder / "link");
    CHECK(tests::read_file(secret) == "old");

    const fs::perms own = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(secret, own);
    save(secret);
    CHECK(fs::status(secret).permissions() == own);
}

TEST_CASE("a staged folder takes a free name, and never that of a folder in use") {
    const tests::ScratchFolder folder;
    folder.write("Pack/a.sm", "old");
    Staged staged(folder / "Pack");
    fs::create_directories(staged.path() / "Song");
    CHECK(staged.commit());
    CHECK_FALSE(staged.commit_as(folder / "Pack 2"));
    CHECK(fs::is_directory(folder / "Pack 2/Song"));
    CHECK(tests::read_file(folder / "Pack/a.sm") == "old");
}

} // namespace tutti
