#include "tests/support/run_tutti.h"
#include "tests/support/scratch_folder.h"

#include <doctest/doctest.h>

#include <filesystem>
#include <string>

namespace tutti::tests {

TEST_CASE("backup and restore carry the first format's scores and settings to another home") {
    const ScratchFolder there;
    const ScratchFolder here;
    std::filesystem::copy("tests/fixtures/format-1", there.path(), std::filesystem::copy_options::recursive);
    const std::string file = there / "mine.tuttibackup";
    REQUIRE(run_tutti({"backup", "-o", file}, there.path()).status == 0);
    CHECK(run_tutti({"backup", "-o", file}, there.path()).err.find("--force") != std::string::npos);
    CHECK(run_tutti({"backup", "-o", file, "--force"}, there.path()).status == 0);
    CHECK(run_tutti({"backup", "-o", there / "scores.db", "--force"}, there.path()).status == 1);

    CHECK(run_tutti({"restore", there / "song.ssc"}, here.path()).status == 1);
    CHECK(run_tutti({"restore", file}, here.path()).out.starts_with("Added 1 score"));
    CHECK(run_tutti({"scores"}, here.path()).out == run_tutti({"scores"}, there.path()).out);
    CHECK(run_tutti({"restore", file}, here.path())
              .out.starts_with(
                  "You had all its scores and favourites already. Its settings are the same as yours."));
}

} // namespace tutti::tests
