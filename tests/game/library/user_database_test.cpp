#include "game/library/storage/user_database.h"
#include "tests/support/scratch_folder.h"

#include <doctest/doctest.h>

namespace tutti::library {
namespace {

TEST_CASE("rows are copied from a database whose writer was killed in a transaction") {
    constexpr Schema schema{.version = 1, .tables = "CREATE TABLE things (bytes)"};
    const tests::ScratchFolder folder;
    Database writer(folder / "live.db", schema);
    writer.prepare("INSERT INTO things VALUES ('kept')").step();
    writer.prepare("PRAGMA cache_size = 1").step();
    writer.transact([&] {
        // Too large for the cache, so the file is changed before the commit.
        writer.prepare("INSERT INTO things VALUES (zeroblob(1000000))").step();
        std::filesystem::copy_file(folder / "live.db", folder / "killed.db");
        std::filesystem::copy_file(folder / "live.db-journal", folder / "killed.db-journal");
    });

    const Database copy({}, schema);
    copy_rows(folder / "killed.db", copy, "things");
    Statement things = copy.prepare("SELECT group_concat(bytes) FROM things");
    REQUIRE(things.step());
    CHECK(things.text(0) == "kept");
}

} // namespace
} // namespace tutti::library
