#include "engine/base/host_clock.h"
#include "engine/base/program_folder.h"
#include "engine/base/text.h"
#include "engine/platform/process.h"
#include "engine/platform/run_program.h"

#include <doctest/doctest.h>

#include <thread>

namespace tutti::engine {
namespace {

const auto before_main = HostClock::now();
const std::string stand_in = utf8_of(program_folder() / "tutti_stand_in");

} // namespace

TEST_CASE("a program gets its arguments as they are") {
    const ProgramResult result =
        run_program({stand_in, "say", "two words", "$HOME; *", "", R"(%PATH% & "曲"\)"});
    CHECK(result.output == R"([two words][$HOME; *][][%PATH% & "曲"\])");
    CHECK(result.exit_code == 0);
    CHECK(run_program({stand_in, "exit", "1"}).exit_code == 1);
    CHECK_THROWS_WITH(run_program({"tutti-no-such-program"}), doctest::Contains("cannot run"));
}

TEST_CASE("a stop request ends a program") {
    ProgramResult result;
    {
        // Leaving the scope asks the thread to stop.
        const std::jthread runner([&](const std::stop_token& stop) {
            result = run_program({stand_in, "sleep"}, stop);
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
