#include "tests/fuzz/targets.h"
#include "tests/support/scratch_folder.h"

#include <doctest/doctest.h>

namespace tutti::tests {

TEST_CASE("every seed is accepted, and no input that once broke a reader does so again") {
    for (const FuzzTarget& target : fuzz_targets()) {
        const std::filesystem::path folder = std::filesystem::path("tests/fuzz/cases") / target.name;
        for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder)) {
            INFO(file.string());
            bool accepted = false;
            CHECK_NOTHROW(accepted = target.run(read_file(file)));
            if (file.filename().string().starts_with("seed")) {
                CHECK(accepted);
            }
        }
    }
}

} // namespace tutti::tests
