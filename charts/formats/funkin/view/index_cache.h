#pragma once

#include "charts/formats/funkin/view/block_index.h"
#include "engine/base/file_stamp.h"

namespace tutti::charts::funkin {

/// The place on disk for one file's index. It is only a cache, so nothing that goes wrong with it is an
/// error.
class IndexCache {
public:
    /// Make it before the file is read, so that a save in between shows as a change next time.
    IndexCache(const std::filesystem::path& folder, const std::filesystem::path& file, int columns,
               bool may_be_old);

    /// Nothing unless it was kept of the file as it is now, read in the same way.
    std::optional<BlockIndex> recall() const;
    void keep(const BlockIndex& index) const;

private:
    std::uint64_t checksum_of(const BlockIndex& index) const;

    std::filesystem::path place_;
    std::filesystem::path file_;
    FileStamp stamp_;
    int columns_;
    bool may_be_old_;
};

} // namespace tutti::charts::funkin
