#include "charts/chart_hash.h"

#include "charts/note_stream.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <bit>

namespace tutti::charts {
namespace {

/// Hashes a run of words a block at a time, each block seeded with the hash of those before it.
class WordHasher {
public:
    void add(SongTime time) { add_word(static_cast<std::uint64_t>(time.count())); }

    /// A lane, and four small fields that share its word.
    template <typename... Fields>
    void add(float lane, Fields... fields) {
        std::uint64_t word = std::bit_cast<std::uint32_t>(lane);
        ((word = word << 8 | static_cast<std::uint8_t>(fields)), ...);
        add_word(word);
    }

    std::uint64_t digest() const {
        return XXH3_64bits_withSeed(words_.data(), size_ * sizeof(std::uint64_t), seed_);
    }

private:
    void add_word(std::uint64_t word) {
        words_[size_++] = word;
        if (size_ == words_.size()) {
            seed_ = digest();
            size_ = 0;
        }
    }

    static_assert(std::endian::native == std::endian::little, "stored hashes are of little-endian words");
    std::array<std::uint64_t, 1024> words_{};
    std::size_t size_ = 0;
    std::uint64_t seed_ = 0;
};

std::string hash_from(const Chart& chart, SongTime origin) {
    WordHasher hasher;
    hasher.add(static_cast<float>(chart.lanes.count), chart.lanes.shared, chart.judged_by_row);
    for (NoteStream notes(*chart.notes); const Note* note = notes.peek(); notes.pop()) {
        const NoteDetails& details = chart.details_of(*note);
        const int flags = note->roll | note->fake << 1 | note->skill << 2 | details.swing << 3;
        hasher.add(note->time - origin);
        hasher.add(note->lane, note->kind, note->side, flags, details.direction);
        for (const Node& node : chart.path_of(*note)) {
            hasher.add(node.time - origin);
            hasher.add(node.lane, node.kind, node.direction);
        }
    }
    return fmt::format("{:016x}", hasher.digest() ^ hash_of_parameters(chart));
}

} // namespace

std::uint64_t hash_of_parameters(const Chart& chart) {
    std::uint64_t hash = 0;
    for (const auto& [name, value] : chart.parameters) {
        hash = XXH3_64bits_withSeed(name.data(), name.size(), hash + std::bit_cast<std::uint64_t>(value));
    }
    return hash;
}

std::string hash_of(const Chart& chart) {
    return hash_from(chart, SongTime::zero());
}

std::string unshifted_hash_of(const Chart& chart) {
    return hash_from(chart, chart.pack_shift);
}

} // namespace tutti::charts
