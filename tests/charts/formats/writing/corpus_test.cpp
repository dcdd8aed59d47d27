#include "engine/base/text.h"
#include "tests/charts/formats/writing/round_trip.h"

#include <doctest/doctest.h>

#include <cstdlib>

namespace tutti::tests {
namespace {

void check_round_trips_below(const std::filesystem::path& root) {
    std::size_t conversions = 0;
    const std::string faults = faults_below(root, conversions);
    CHECK_MESSAGE(faults.empty(), faults);
    CHECK(conversions > 0);
    MESSAGE(conversions, " conversions");
}

/// `.ci/corpus` runs it, on the folders that `TUTTI_CORPUS` lists with colons between them.
TEST_CASE("the corpus goes through every writer" * doctest::skip()) {
    const char* const folders = std::getenv("TUTTI_CORPUS");
    for (const std::string_view folder : split(folders != nullptr ? folders : "assets/demos", ':')) {
        check_round_trips_below(path_from_utf8(folder));
    }
}

} // namespace
} // namespace tutti::tests
