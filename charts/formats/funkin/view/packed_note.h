#pragma once

#include "charts/note.h"

#include <bit>

namespace tutti::charts::funkin {

/// A note of `chart.cbin`, which is nothing but a run of these, each a little-endian 64-bit word.
///
/// | Bits   | Field     |                                          |
/// | 63..23 | position  | in 10 µs                                 |
/// | 22..10 | duration  | in 5 ms                                  |
/// | 9..6   | column    |                                          |
/// | 5..2   | type      | 0 is plain                               |
/// | 1..0   | strumline | 0 is the opponent's and 1 the player's   |
struct PackedNote {
    static constexpr int position_shift = 23;
    static constexpr SongTime position_unit{10};
    static constexpr SongTime duration_unit{5'000};
    static constexpr std::int64_t last_position = (std::int64_t{1} << 41) - 1;
    static constexpr std::int64_t longest_duration = (1 << 13) - 1;
    static constexpr int columns = 16;
    static constexpr int types = 16;
    static constexpr int strumlines = 4;

    std::uint64_t bits;

    /// Each field must fit.
    static PackedNote pack(std::uint64_t position, std::uint64_t duration, unsigned column, unsigned type,
                           unsigned side) {
        return {position << position_shift | duration << 10 | column << 6 | type << 2 | swap_singers(side)};
    }

    SongTime time() const { return static_cast<std::int64_t>(bits >> position_shift) * position_unit; }
    SongTime length() const {
        return static_cast<std::int64_t>(bits >> 10 & longest_duration) * duration_unit;
    }
    int column() const { return static_cast<int>(bits >> 6 & (columns - 1)); }
    std::uint32_t type() const { return bits >> 2 & (types - 1); }
    std::uint8_t side() const { return static_cast<std::uint8_t>(swap_singers(bits & (strumlines - 1))); }

private:
    /// Between a strumline and a side: 0 and 1 trade places, 2 and 3 stay.
    static unsigned swap_singers(unsigned number) { return number ^ (~number >> 1 & 1); }
};
static_assert(sizeof(PackedNote) == 8 && std::endian::native == std::endian::little,
              "files are read as they lie");

} // namespace tutti::charts::funkin
