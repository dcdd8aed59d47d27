#include "engine/base/replace_file.h"
#include "tests/support/process.h"
#include "tests/support/system.h"

#include <doctest/doctest.h>

namespace tutti {

TEST_CASE("saving to a pipe writes through it and leaves it a pipe" * doctest::skip(tests::on_windows)) {
    const tests::ScratchFolder folder;
    tests::output_of({"mkfifo", folder / "pipe"});
    tests::Process reader({"cat", folder / "pipe"});
    CHECK_FALSE(replace_file(folder / "pipe", "a result").has_value());
    REQUIRE(std::filesystem::is_fifo(folder / "pipe"));
    CHECK(reader.wait() == 0);
    CHECK(reader.out() == "a result");
}

} // namespace tutti
