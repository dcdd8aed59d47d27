#pragma once

#include "charts/formats/funkin/view/block_index.h"

namespace tutti::charts::funkin {

/// The notes of a `chart.cbin`, read from disk a block at a time. A note's `details` is its type, and its
/// `source` its place in the file. If the file changes, the notes end at the first block that differs.
std::shared_ptr<const NoteStore> stream_notes(BlockIndex index);

} // namespace tutti::charts::funkin
