#pragma once

#include "charts/formats/funkin/view/packed_note.h"
#include "charts/formats/source.h"
#include "charts/note_store.h"
#include "charts/pacing.h"

namespace tutti::charts::funkin {

/// A `chart.cbin` is read this many notes at a time.
inline constexpr std::size_t block_notes = 4096;
inline constexpr std::size_t block_bytes = block_notes * sizeof(PackedNote);

/// What the opening pass learned of one block. Notes past the last column do not count.
struct Block {
    SongTime earliest{};
    SongTime latest{};
    /// The latest time of this block and of those listed before it.
    SongTime reach{};
    /// Notes in the blocks listed before it.
    NoteIndex notes_before = 0;
    /// Tells when the file has changed under a reader.
    std::uint64_t checksum = 0;
    /// Its place in the file, in blocks.
    std::uint32_t number = 0;
    /// In the file, and of them those that count.
    std::uint16_t words = 0;
    std::uint16_t notes : 15 = 0;
    std::uint16_t in_order : 1 = 1;
};

/// What the opening pass learned of the whole file.
struct Findings {
    NoteSummary summary;
    /// The most blocks that cover one moment: what a reader must hold to give the notes in time order.
    std::uint64_t most_at_once = 0;
    std::uint64_t bytes = 0;
    /// The place of the first word that is past the last column, if any is.
    std::uint64_t first_stray = 0;
};

/// All that is kept in memory of a `chart.cbin`: a few bytes for each block.
struct BlockIndex {
    Findings findings;
    std::filesystem::path file;
    int columns = 0;
    /// Those with notes, by earliest time, then by number.
    std::vector<Block> blocks;
    /// The file goes on past these blocks.
    bool is_glimpse = false;
};

/// Reads the file once at most. Nothing, after an error, if it cannot be read, is in another of Funkin'
/// View's layouts, or is too far out of order. `may_be_old` is for a header from before the layout was
/// settled.
std::optional<BlockIndex> index_blocks(const Source& source, int columns, bool may_be_old,
                                       Pacing pacing = {});

/// Folds a word into a block's checksum.
constexpr std::uint64_t checksum_with(std::uint64_t checksum, PackedNote note) {
    return std::rotl(checksum, 1) + note.bits;
}

} // namespace tutti::charts::funkin
