#include "engine/base/host_clock.h"
#include "engine/platform/process.h"
#include "engine/platform/run_program.h"

#include <doctest/doctest.h>

#include <thread>

namespace tutti::engine {
namespace {

const auto before_main = HostClock::now();

} // namespace

TEST_CASE("a program gets its arguments as they are") {
    const ProgramResult result = run_program({"printf", "[%s]", "two words", "$HOME; *"});
    CHECK(result.output == "[two words][$HOME; *]");
    CHECK(result.exit_code == 0);
    CHECK(run_program({"false"}).exit_code == 1);
    CHECK_THROWS_WITH(run_program({"tutti-no-such-program"}), doctest::Contains("cannot run"));
}

TEST_CASE("a stop request ends a program") {
    ProgramResult result;
    {
        // Leaving the scope asks the thread to stop.
        const std::jthread runner([&](const std::stop_token& stop) {
            result = run_program({"sleep", "3600"}, stop);
        });
    }
    CHECK(result.exit_code > 128);
}

TEST_CASE("the process started shortly before its first code ran") {
    const auto start = process_start_time();
    CHECK(start <= before_main);
    CHECK(start > before_main - std::chrono::seconds(20));
}

} // namespace tutti::engine
