#include "charts/formats/funkin/view/block_index.h"

#include "charts/formats/funkin/view/index_cache.h"
#include "engine/base/shared_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <queue>
#include <utility>

namespace tutti::charts::funkin {
namespace {

/// A file of more takes too long to read through at every start.
constexpr std::int64_t most_bytes_at_once = 32 << 20;
/// Enough that the chart is taken for a large one, and treated as the whole will be.
constexpr std::uint32_t blocks_in_glimpse = 64;
constexpr std::uint32_t blocks_between_reports = 256;
/// Of an index, which then takes 48 MiB. A longer one grows as it must.
constexpr std::uint64_t most_blocks_reserved = 1 << 20;

/// The file has no version, so its other layouts are told by how its words look.
class LayoutEvidence {
public:
    explicit LayoutEvidence(bool may_be_old) : may_be_old_(may_be_old) {}

    void add(std::span<const PackedNote> words) {
        // Any of the lowest three bits settles it.
        for (const PackedNote word : (bits_seen_ & 0b111) == 0 ? words : words.first(0)) {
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

/// Adds the block to the index, if it has any note. Returns how many it has.
std::size_t survey_block(BlockIndex& index, std::uint32_t number, std::span<const PackedNote> words) {
    // Four counters of 16 bits in one register keep the loop free of stores.
    constexpr int counter_bits = 16;
    static_assert(block_notes < 1 << (counter_bits - 1));
    std::uint64_t side_counters = 0;
    std::uint64_t checksum = 0;
    bool in_order = true;
    SongTime earliest = SongTime::max();
    SongTime latest{};
    SongTime last_end = index.findings.summary.last;
    SongTime longest = index.findings.summary.longest_hold;
    for (const PackedNote word : words) {
        checksum = checksum_with(checksum, word);
        if (word.column() >= index.columns) {
            continue;
        }
        // Most notes are taps that come in order, and take neither branch.
        if (word.time() < latest || earliest == SongTime::max()) [[unlikely]] {
            in_order &= word.time() >= latest;
            earliest = std::min(earliest, word.time());
        }
        if (word.length() > SongTime::zero()) [[unlikely]] {
            last_end = std::max(last_end, word.time() + word.length());
            longest = std::max(longest, word.length());
        }
        latest = std::max(latest, word.time());
        side_counters += std::uint64_t{1} << (counter_bits * word.side());
    }
    std::uint16_t notes = 0;
    for (int side = 0; side < PackedNote::strumlines; ++side) {
        const auto count = static_cast<std::uint16_t>(side_counters >> (counter_bits * side));
        index.findings.summary.count_by_side.at(side) += count;
        notes += count;
    }
    index.findings.summary.last = std::max(last_end, latest);
    index.findings.summary.longest_hold = longest;
    if (notes > 0) {
        index.blocks.push_back({.earliest = earliest,
                                .latest = latest,
                                .checksum = checksum,
                                .number = number,
                                .words = static_cast<std::uint16_t>(words.size()),
                                .notes = notes,
                                .in_order = in_order});
    }
    return notes;
}

void order_blocks(BlockIndex& index) {
    // Notes of one time keep the order of the file, so a block's number is part of its place.
    using Place = std::pair<SongTime, std::uint64_t>;
    std::ranges::sort(index.blocks, {},
                      [](const Block& block) { return Place(block.earliest, block.number); });
    std::priority_queue<Place, std::vector<Place>, std::greater<>> open_ends;
    SongTime reach{};
    for (Block& block : index.blocks) {
        block.reach = reach = std::max(reach, block.latest);
        block.notes_before = index.findings.summary.count;
        index.findings.summary.count += block.notes;
        while (!open_ends.empty() && open_ends.top() < Place(block.earliest, block.number)) {
            open_ends.pop();
        }
        open_ends.emplace(block.latest, block.number);
        index.findings.most_at_once = std::max<std::uint64_t>(index.findings.most_at_once, open_ends.size());
    }
    index.findings.summary.first = index.blocks.empty() ? SongTime::zero() : index.blocks.front().earliest;
}

/// Empty if the notes can be played.
std::string fault_of(const BlockIndex& index, const LayoutEvidence& layout) {
    if (!layout.other_layout().empty()) {
        return fmt::format("this chart.cbin is in {}; Tutti reads the layout of December 2024",
                           layout.other_layout());
    }
    if (index.findings.most_at_once * block_notes > limits::notes_out_of_order) {
        return fmt::format("the notes are too far out of time order: more than {} would have to be "
                           "held at once to sort them",
                           limits::notes_out_of_order);
    }
    return "";
}

std::optional<BlockIndex> survey_file(const Source& source, int columns, bool may_be_old, Pacing pacing) {
    SharedFile file(source.path());
    if (!file) {
        source.error({}, "cannot open the file; check its permissions");
        return std::nullopt;
    }
    const auto size = static_cast<std::uint64_t>(file_stamp(source.path()).size);
    const std::uint64_t blocks = pacing.glimpse ? blocks_in_glimpse : size / block_bytes + 1;
    BlockIndex index{.file = source.path(), .columns = columns, .is_glimpse = pacing.glimpse};
    index.blocks.reserve(static_cast<std::size_t>(std::min(blocks, most_blocks_reserved)));
    LayoutEvidence layout(may_be_old);
    std::vector<PackedNote> buffer(block_notes);
    bool has_strays = false;
    for (std::uint32_t number = 0; file && (!pacing.glimpse || number < blocks); ++number) {
        if (number % blocks_between_reports == 0 && !pacing.goes_on(number / static_cast<double>(blocks))) {
            source.error({}, "the reading was stopped");
            return std::nullopt;
        }
        file.read(reinterpret_cast<char*>(buffer.data()), block_bytes);
        index.findings.bytes += static_cast<std::uint64_t>(file.gcount());
        const auto words =
            std::span(buffer).first(static_cast<std::size_t>(file.gcount()) / sizeof(PackedNote));
        layout.add(words);
        if (survey_block(index, number, words) < words.size() && !std::exchange(has_strays, true)) {
            const auto stray =
                std::ranges::find_if(words, [&](PackedNote word) { return word.column() >= columns; });
            index.findings.first_stray =
                std::uint64_t{number} * block_notes + static_cast<std::uint64_t>(stray - words.begin());
        }
    }
    if (!pacing.glimpse && index.findings.bytes < size) {
        source.error({}, "the file cannot be read to its end");
        return std::nullopt;
    }
    order_blocks(index);

    const std::string fault = fault_of(index, layout);
    if (fault.empty()) {
        return index;
    }
    if (std::exchange(pacing.glimpse, false)) {
        // The rest of the file may tell otherwise.
        return survey_file(source, columns, may_be_old, std::move(pacing));
    }
    source.error({}, fault);
    return std::nullopt;
}

void warn_of_skipped_words(const Source& source, const BlockIndex& index) {
    const Findings& found = index.findings;
    const std::uint64_t words = found.bytes / sizeof(PackedNote);
    if (found.bytes % sizeof(PackedNote) != 0) {
        source.warning(words, fmt::format("the file is truncated: it ends {} bytes into this note, of 8",
                                          found.bytes % sizeof(PackedNote)));
    }
    if (words > found.summary.count) {
        source.warning(found.first_stray,
                       fmt::format("its column is past the {} keys of Mania; {} such notes are skipped",
                                   index.columns, words - found.summary.count),
                       "lane-range");
    }
}

} // namespace

std::optional<BlockIndex> index_blocks(const Source& source, int columns, bool may_be_old, Pacing pacing) {
    const bool is_large = file_stamp(source.path()).size > most_bytes_at_once;
    pacing.glimpse &= is_large;
    std::optional<IndexCache> cache;
    if (is_large && !pacing.index_cache.empty()) {
        cache.emplace(pacing.index_cache, source.path(), columns, may_be_old);
    }
    std::optional<BlockIndex> index = cache ? cache->recall() : std::nullopt;
    if (!index) {
        index = survey_file(source, columns, may_be_old, std::move(pacing));
        if (cache && index && !index->is_glimpse) {
            cache->keep(*index);
        }
    }
    if (index) {
        warn_of_skipped_words(source, *index);
    }
    return index;
}

} // namespace tutti::charts::funkin
