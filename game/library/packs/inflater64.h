#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <streambuf>
#include <vector>

namespace tutti::library {

/// Throws std::runtime_error, in words for the owner of the pack, unless it holds.
void require_deflate64(bool holds);

/// Unpacks Deflate64, which no library of Debian 13 does. It is RFC 1951's Deflate with a window of 64 KiB,
/// two more distance codes, and 16 extra bits after the last length code. Throws std::runtime_error.
class Inflater64 {
public:
    explicit Inflater64(std::streambuf& packed) : packed_(packed) {}

    /// 0 at the end of the data.
    std::size_t read(std::span<char> bytes);
    /// After that, the next four bytes, lowest first.
    std::uint32_t word_after();

private:
    struct Symbol {
        std::uint16_t value = 0;
        /// 0 where no code is.
        std::uint8_t bits = 0;
    };
    /// A symbol for each value of as many bits as the longest code has.
    using Code = std::vector<Symbol>;

    enum class Place : std::uint8_t { between_blocks, stored_block, coded_block };

    static Code code_of(std::span<const std::uint8_t> lengths);

    std::uint32_t take(int count);
    void refill();
    unsigned decode(const Code& code);
    void start_block();
    void read_codes();
    void start_copy(unsigned length_symbol);

    std::streambuf& packed_;
    std::uint64_t bits_ = 0;
    int bit_count_ = 0;

    Place place_ = Place::between_blocks;
    bool is_last_block_ = false;
    Code literals_;
    Code distances_;
    /// Bytes, of a stored block or of a copy from `distance_` back.
    std::uint32_t left_ = 0;
    std::uint32_t distance_ = 0;

    std::vector<char> window_ = std::vector<char>(std::size_t{1} << 16);
    std::uint64_t written_ = 0;
};

} // namespace tutti::library
