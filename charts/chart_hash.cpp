#include "charts/chart_hash.h"

#include "charts/note_stream.h"

#include <xxhash.h>

#include <bit>

namespace tutti::charts {
namespace {

class Hasher {
public:
    Hasher() {
        if (!state_) {
            throw std::bad_alloc();
        }
        XXH3_64bits_reset(state_.get());
    }

    /// A time, a lane and up to four small values, as 16 little-endian bytes.
    template <typename... Small>
    void add(SongTime time, float lane, Small... values) {
        static_assert(sizeof...(values) <= 4);
        std::uint64_t packed = std::bit_cast<std::uint32_t>(lane + 0.0F); // The sum makes -0 into 0.
        ((packed = packed << 8 | static_cast<std::uint8_t>(values)), ...);
        append(static_cast<std::uint64_t>(time.count()));
        append(packed);
    }

    std::uint64_t finish() {
        flush();
        return XXH3_64bits_digest(state_.get());
    }

private:
    void append(std::uint64_t word) {
        if (used_ == buffer_.size()) {
            flush();
        }
        for (std::size_t byte = 0; byte < sizeof word; ++byte) {
            buffer_[used_ + byte] = static_cast<std::uint8_t>(word >> (8 * byte));
        }
        used_ += sizeof word;
    }

    void flush() {
        XXH3_64bits_update(state_.get(), buffer_.data(), used_);
        used_ = 0;
    }

    std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state_{XXH3_createState(), XXH3_freeState};
    std::array<std::uint8_t, 4096> buffer_{};
    std::size_t used_ = 0;
};

template <typename... Flags>
unsigned bits_of(Flags... flags) {
    unsigned bits = 0;
    ((bits = bits << 1 | unsigned{flags}), ...);
    return bits;
}

} // namespace

std::uint64_t hash_of(const Chart& chart) {
    Hasher hasher;
    hasher.add({}, 0, chart.lanes.count, chart.lanes.sides, chart.lanes.shared, game_of(chart.rules));
    for (NoteStream stream(*chart.notes); const Note* note = stream.peek(); stream.pop()) {
        const NoteDetails& details = chart.details_of(*note);
        const unsigned flags = bits_of(note->hold, note->roll, note->fake, note->skill, details.swing,
                                       details.star, details.lethal, details.hold_style == HoldStyle::slide);
        const unsigned kind =
            static_cast<unsigned>(note->kind) << 4 | static_cast<unsigned>(details.direction);
        hasher.add(note->time, note->lane, kind, note->side, details.width, flags);
        for (const Node& node : chart.path_of(*note)) {
            hasher.add(node.time, node.lane, node.kind, node.direction, node.skill);
        }
    }
    return hasher.finish();
}

} // namespace tutti::charts
