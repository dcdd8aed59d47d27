#include "engine/base/host_clock.h"
#include "engine/base/shared_file.h"
#include "engine/base/win32.h"
#include "tests/support/scratch_folder.h"

#include <doctest/doctest.h>

#include <iterator>
#include <thread>

namespace tutti {

TEST_CASE("a read waits for a program that has the file to itself") {
    const tests::ScratchFolder folder;
    const std::string bytes(200'000, 'a');
    SharedFile reader(folder.write("a", bytes));
    win32::Handle holder(
        CreateFileW((folder / "a").c_str(), GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr));
    REQUIRE_FALSE(win32::open_existing(folder / "a", GENERIC_READ));
    const std::jthread closer([&] {
        HostClock::sleep_for(std::chrono::milliseconds(50));
        holder.reset();
    });
    CHECK(std::string(std::istreambuf_iterator(reader), {}).size() == bytes.size());
}

} // namespace tutti
