// What libFuzzer calls. The names are its own. NOLINTBEGIN(readability-identifier-naming)

#include "tests/fuzz/targets.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <random>
#include <stdexcept>
#include <string>

namespace {

const tutti::tests::FuzzTarget& chosen_target() {
    const char* name = std::getenv("TUTTI_FUZZ_TARGET");
    for (const tutti::tests::FuzzTarget& target : tutti::tests::fuzz_targets()) {
        if (name != nullptr && target.name == name) {
            return target;
        }
    }
    throw std::invalid_argument("set TUTTI_FUZZ_TARGET to the name of a folder in tests/fuzz/cases");
}

/// Swaps one number for a troublesome one. Unlike a change of random bytes, it leaves the syntax whole.
void swap_a_number(std::string& text, std::minstd_rand& random) {
    constexpr std::array numbers{
        "0",         "-1",        "1",          "0.5",        "-0.001",      "0.000001",
        "1e-9",      "1e-320",    "255",        "65536",      "999999",      "86399999",
        "-86399999", "999999999", "2147483647", "4294967296", "86399999000", "1e18",
        "1e39",      "1e308",     "-1e308",     "nan",        "inf",         "9223372036854775807"};
    constexpr std::string_view digits = "-.0123456789";
    const std::size_t inside = text.find_first_of(digits.substr(2), random() % (text.size() + 1));
    if (inside != std::string::npos) {
        const std::size_t start = text.find_last_not_of(digits, inside) + 1;
        text.replace(start, text.find_first_not_of(digits, inside) - start,
                     numbers[random() % numbers.size()]);
    }
}

} // namespace

/// Weak, as the test program has this file but no libFuzzer.
extern "C" [[gnu::weak]] std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
    std::minstd_rand random(seed);
    if (random() % 2 == 0) {
        return LLVMFuzzerMutate(data, size, room);
    }
    std::string text(data, data + size);
    swap_a_number(text, random);
    return text.copy(reinterpret_cast<char*>(data), room);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const tutti::tests::FuzzTarget& target = chosen_target();
    target.run({reinterpret_cast<const char*>(data), size});
    return 0;
}

// NOLINTEND(readability-identifier-naming)
