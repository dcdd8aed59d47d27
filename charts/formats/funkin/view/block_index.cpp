#include "charts/formats/funkin/view/block_index.h"

#include "engine/base/shared_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <queue>

namespace tutti::charts::funkin {
namespace {

/// The file has no version, so its other layouts are told by how its words look.
class LayoutEvidence {
public:
    explicit LayoutEvidence(bool may_be_old) : may_be_old_(may_be_old) {}

    void add(std::span<const PackedNote> words) {
        for (const PackedNote word : words) {
            bits_seen_ |= word.bits;
        }
        for (const PackedNote word : may_be_old_ ? words : words.first(0)) {
            const SongTime swapped = PackedNote{std::rotl(word.bits, 32)}.time();
            steps_back_ += word.time() < last_ ? 1 : 0;
            swapped_steps_back_ += swapped < swapped_last_ ? 1 : 0;
            last_ = word.time();
            swapped_last_ = swapped;
        }
    }

    /// Empty if it is the layout that Tutti reads.
    std::string_view other_layout() const {
        if (swapped_steps_back_ < steps_back_) {
            return "the layout from before 28 October 2024, with the halves of each note swapped";
        }
        // There the lowest three bits are flags that no file sets, and the next is the strumline.
        return (bits_seen_ & 0b1111) == 0b1000 ? "the later MetaNote layout" : "";
    }

private:
    bool may_be_old_;
    std::uint64_t bits_seen_ = 0;
    SongTime last_{};
    SongTime swapped_last_{};
    std::uint64_t steps_back_ = 0;
    std::uint64_t swapped_steps_back_ = 0;
};

/// Adds the block to the index, if it has any note.
void survey_block(BlockIndex& index, std::uint64_t number, std::span<const PackedNote> words) {
    // Four counters of 16 bits in one register keep the loop free of stores.
    constexpr int counter_bits = 16;
    static_assert(block_notes < 1 << counter_bits);
    std::uint64_t side_counters = 0;
    Block block{
        .number = number, .earliest = SongTime::max(), .words = static_cast<std::uint32_t>(words.size())};
    SongTime last_end = index.summary.last;
    SongTime longest = index.summary.longest_hold;
    for (const PackedNote word : words) {
        block.checksum = checksum_with(block.checksum, word);
        if (word.column() < index.columns) {
            block.in_order &= word.time() >= block.latest;
            block.earliest = std::min(block.earliest, word.time());
            block.latest = std::max(block.latest, word.time());
            last_end = std::max(last_end, word.time() + word.length());
            longest = std::max(longest, word.length());
            side_counters += std::uint64_t{1} << (counter_bits * word.side());
        }
    }
    for (int side = 0; side < PackedNote::strumlines; ++side) {
        const auto count = static_cast<std::uint16_t>(side_counters >> (counter_bits * side));
        index.summary.count_by_side.at(side) += count;
        block.notes += count;
    }
    index.summary.last = last_end;
    index.summary.longest_hold = longest;
    if (block.notes > 0) {
        index.blocks.push_back(block);
    }
}

void order_blocks(BlockIndex& index) {
    // Notes of one time keep the order of the file, so a block's number is part of its place.
    using Place = std::pair<SongTime, std::uint64_t>;
    std::ranges::stable_sort(index.blocks, {}, &Block::earliest);
    std::priority_queue<Place, std::vector<Place>, std::greater<>> open_ends;
    SongTime reach{};
    for (Block& block : index.blocks) {
        block.reach = reach = std::max(reach, block.latest);
        block.notes_before = index.summary.count;
        index.summary.count += block.notes;
        while (!open_ends.empty() && open_ends.top() < Place(block.earliest, block.number)) {
            open_ends.pop();
        }
        open_ends.emplace(block.latest, block.number);
        index.most_at_once = std::max(index.most_at_once, open_ends.size());
    }
    index.summary.first = index.blocks.empty() ? SongTime::zero() : index.blocks.front().earliest;
}

} // namespace

std::optional<BlockIndex> index_blocks(const Source& source, int columns, bool may_be_old) {
    SharedFile file(source.path());
    if (!file) {
        source.error({}, "cannot open the file; check its permissions");
        return std::nullopt;
    }
    BlockIndex index{.file = source.path(), .columns = columns};
    LayoutEvidence layout(may_be_old);
    std::vector<PackedNote> buffer(block_notes);
    std::uint64_t bytes = 0;
    std::optional<std::size_t> first_stray;
    for (std::uint64_t number = 0; file; ++number) {
        file.read(reinterpret_cast<char*>(buffer.data()), block_notes * sizeof(PackedNote));
        bytes += static_cast<std::uint64_t>(file.gcount());
        const auto words =
            std::span(buffer).first(static_cast<std::size_t>(file.gcount()) / sizeof(PackedNote));
        layout.add(words);
        survey_block(index, number, words);
        const bool is_whole = !index.blocks.empty() && index.blocks.back().number == number &&
                              index.blocks.back().notes == words.size();
        if (!first_stray && !is_whole && !words.empty()) {
            const auto stray =
                std::ranges::find_if(words, [&](PackedNote word) { return word.column() >= columns; });
            first_stray = number * block_notes + static_cast<std::size_t>(stray - words.begin());
        }
    }
    order_blocks(index);

    const std::uint64_t words = bytes / sizeof(PackedNote);
    if (!layout.other_layout().empty()) {
        source.error({}, fmt::format("this chart.cbin is in {}; Tutti reads the layout of December 2024",
                                     layout.other_layout()));
        return std::nullopt;
    }
    if (index.most_at_once * block_notes > limits::notes_out_of_order) {
        source.error({}, fmt::format("the notes are too far out of time order: more than {} would have to be "
                                     "held at once to sort them",
                                     limits::notes_out_of_order));
        return std::nullopt;
    }
    if (bytes % sizeof(PackedNote) != 0) {
        source.warning(words, fmt::format("the file is truncated: it ends {} bytes into this note, of 8",
                                          bytes % sizeof(PackedNote)));
    }
    if (first_stray) {
        source.warning(first_stray,
                       fmt::format("its column is past the {} keys of Mania; {} such notes are skipped",
                                   columns, words - index.summary.count),
                       "lane-range");
    }
    return index;
}

} // namespace tutti::charts::funkin
