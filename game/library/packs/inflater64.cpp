#include "game/library/packs/inflater64.h"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace tutti::library {
namespace {

constexpr unsigned end_of_block = 256;

} // namespace

void require_deflate64(bool holds) {
    if (!holds) {
        throw std::runtime_error("its Deflate64 data cannot be read. If it is whole, unpack it by hand");
    }
}

std::size_t Inflater64::read(std::span<char> bytes) {
    std::size_t count = 0;
    const auto in_window = [this](std::uint64_t place) -> char& { return window_[place & 0xFFFF]; };
    const auto put = [&](char byte) { bytes[count++] = in_window(written_++) = byte; };
    while (count < bytes.size()) {
        if (left_ > 0) {
            --left_;
            put(place_ == Place::stored_block ? static_cast<char>(take(8)) : in_window(written_ - distance_));
        } else if (place_ != Place::coded_block) {
            if (is_last_block_) {
                break;
            }
            start_block();
        } else if (const unsigned symbol = decode(literals_); symbol < end_of_block) {
            put(static_cast<char>(symbol));
        } else if (symbol == end_of_block) {
            place_ = Place::between_blocks;
        } else {
            start_copy(symbol - end_of_block - 1);
        }
    }
    return count;
}

std::uint32_t Inflater64::word_after() {
    take(bit_count_ % 8);
    return take(32);
}

Inflater64::Code Inflater64::code_of(std::span<const std::uint8_t> lengths) {
    const std::uint8_t longest = std::ranges::max(lengths);
    Code code(std::size_t{1} << longest);
    unsigned next = 0;
    for (std::uint8_t bits = 1; bits <= longest; ++bits, next <<= 1) {
        for (std::size_t value = 0; value < lengths.size(); ++value) {
            if (lengths[value] != bits) {
                continue;
            }
            require_deflate64(next < 1U << bits);
            // Codes are packed from their highest bit, and all else from its lowest.
            std::size_t reversed = 0;
            for (int bit = 0; bit < bits; ++bit) {
                reversed = reversed << 1 | (next >> bit & 1);
            }
            for (; reversed < code.size(); reversed += std::size_t{1} << bits) {
                code[reversed] = {static_cast<std::uint16_t>(value), bits};
            }
            ++next;
        }
    }
    return code;
}

void Inflater64::refill() {
    for (; bit_count_ < 32 && packed_.sgetc() != std::streambuf::traits_type::eof(); bit_count_ += 8) {
        bits_ |= static_cast<std::uint64_t>(packed_.sbumpc()) << bit_count_;
    }
}

std::uint32_t Inflater64::take(int count) {
    refill();
    require_deflate64(count <= bit_count_);
    const auto value = static_cast<std::uint32_t>(bits_ & ((std::uint64_t{1} << count) - 1));
    bits_ >>= count;
    bit_count_ -= count;
    return value;
}

unsigned Inflater64::decode(const Code& code) {
    refill();
    const Symbol symbol = code[bits_ & (code.size() - 1)];
    require_deflate64(symbol.bits > 0);
    take(symbol.bits);
    return symbol.value;
}

void Inflater64::start_block() {
    is_last_block_ = take(1) == 1;
    const std::uint32_t kind = take(2);
    place_ = kind == 0 ? Place::stored_block : Place::coded_block;
    if (kind == 0) {
        take(bit_count_ % 8);
        left_ = take(16);
        require_deflate64((left_ ^ take(16)) == 0xFFFF);
    } else if (kind == 1) {
        std::vector<std::uint8_t> lengths(288, 8);
        std::fill(&lengths[144], &lengths[256], 9);
        std::fill(&lengths[256], &lengths[280], 7);
        literals_ = code_of(lengths);
        distances_ = code_of(std::vector<std::uint8_t>(32, 5));
    } else {
        require_deflate64(kind == 2);
        read_codes();
    }
}

void Inflater64::read_codes() {
    constexpr std::array<std::uint8_t, 19> order{16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                                 11, 4,  12, 3, 13, 2, 14, 1, 15};
    const std::size_t literal_count = 257 + take(5);
    const std::size_t count = literal_count + 1 + take(5);
    std::array<std::uint8_t, order.size()> length_lengths{};
    for (const std::uint8_t symbol : std::span(order).first(4 + take(4))) {
        length_lengths[symbol] = static_cast<std::uint8_t>(take(3));
    }
    const Code length_code = code_of(length_lengths);
    std::vector<std::uint8_t> lengths;
    while (lengths.size() < count) {
        const unsigned symbol = decode(length_code);
        if (symbol < 16) {
            lengths.push_back(static_cast<std::uint8_t>(symbol));
        } else if (symbol == 16) {
            require_deflate64(!lengths.empty());
            lengths.insert(lengths.end(), 3 + take(2), lengths.back());
        } else {
            lengths.resize(lengths.size() + (symbol == 17 ? 3 + take(3) : 11 + take(7)));
        }
    }
    require_deflate64(lengths.size() == count);
    literals_ = code_of(std::span(lengths).first(literal_count));
    distances_ = code_of(std::span(lengths).subspan(literal_count));
}

void Inflater64::start_copy(unsigned length_symbol) {
    // After the first few, each group of symbols covers twice the range of the last, with one more extra bit.
    const auto widened = [this](unsigned symbol, unsigned group) {
        const auto extra_bits = static_cast<int>(symbol / group) - 1;
        return extra_bits <= 0 ? symbol : ((group + symbol % group) << extra_bits) + take(extra_bits);
    };
    constexpr unsigned last_length_symbol = 28;
    require_deflate64(length_symbol <= last_length_symbol);
    left_ = 3 + (length_symbol == last_length_symbol ? take(16) : widened(length_symbol, 4));
    distance_ = 1 + widened(decode(distances_), 2);
    require_deflate64(distance_ <= written_);
}

} // namespace tutti::library
