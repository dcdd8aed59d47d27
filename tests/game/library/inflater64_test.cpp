#include "game/library/packs/inflater64.h"

#include <doctest/doctest.h>

#include <array>
#include <cstddef>
#include <random>
#include <sstream>
#include <stdexcept>
#include <string>

namespace tutti::library {
namespace {

std::string inflated(const std::string& packed) {
    std::stringbuf source(packed);
    Inflater64 inflater(source);
    std::string text;
    std::array<char, 1000> chunk{};
    while (const std::size_t count = inflater.read(chunk)) {
        text.append(chunk.data(), count);
    }
    return text;
}

/// Writes a last block in the fixed code.
class FixedBlock {
public:
    FixedBlock() { number(0b011, 3); }

    FixedBlock& number(unsigned value, int bits) {
        for (int bit = 0; bit < bits; ++bit, ++bit_count_) {
            bytes_.resize(bit_count_ / 8 + 1);
            bytes_.back() = static_cast<char>(bytes_.back() | (value >> bit & 1) << bit_count_ % 8);
        }
        return *this;
    }

    FixedBlock& code(unsigned value, int bits) {
        while (bits-- > 0) {
            number(value >> bits, 1);
        }
        return *this;
    }

    FixedBlock& long_copy(unsigned length) { return code(0b11000101, 8).number(length - 3, 16); }
    std::string end() { return code(0, 7).bytes_; }

private:
    std::string bytes_;
    std::size_t bit_count_ = 0;
};

const std::string stored_abc("\0\3\0\xFC\xFF"
                             "abc",
                             8);

TEST_CASE("Deflate64 copies 64 KiB at once, and from 64 KiB back") {
    constexpr unsigned window = 1 << 16;
    FixedBlock block;
    block.long_copy(window - 3).code(0, 5);
    block.long_copy(4).code(31, 5).number(0x3FFF, 14);
    CHECK(inflated(stored_abc + block.end()) == "ab" + std::string(window - 2, 'c') + "abcc");
}

TEST_CASE("damaged Deflate64 is refused") {
    CHECK_THROWS_AS(inflated(stored_abc), std::runtime_error);
    CHECK_THROWS_AS(inflated(stored_abc + FixedBlock().long_copy(3).code(3, 5).end()), std::runtime_error);

    std::mt19937 random(1);
    int refusals = 0;
    for (int round = 0; round < 2000; ++round) {
        std::string noise(80, '\0');
        for (char& byte : noise) {
            byte = static_cast<char>(random());
        }
        try {
            inflated(stored_abc + noise);
        } catch (const std::runtime_error&) {
            ++refusals;
        }
    }
    CHECK(refusals > 1900);
}

} // namespace
} // namespace tutti::library
