#include "charts/formats/funkin/view/index_cache.h"

#include "engine/base/same_file.h"
#include "engine/base/shared_file.h"
#include "engine/base/staged.h"
#include "engine/base/text.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <array>
#include <ostream>
#include <type_traits>

namespace tutti::charts::funkin {
namespace {

/// Raise it when `Block` or `Findings` changes.
constexpr std::int64_t index_version = 1;
/// Files share this many places, which bounds the cache.
constexpr std::uint64_t index_places = 64;

/// The blocks follow it.
struct IndexHeader {
    std::uint64_t checksum = 0;
    std::uint64_t blocks = 0;
    Findings findings;
};
static_assert(std::has_unique_object_representations_v<IndexHeader> &&
                  std::has_unique_object_representations_v<Block>,
              "they are hashed as they lie");

} // namespace

IndexCache::IndexCache(const std::filesystem::path& folder, const std::filesystem::path& file, int columns,
                       bool may_be_old)
    : file_(file), stamp_(file_stamp(file)), columns_(columns), may_be_old_(may_be_old) {
    const std::string path = utf8_of(absolute_path(file));
    place_ = folder / fmt::format("{}.index", XXH3_64bits(path.data(), path.size()) % index_places);
}

std::optional<BlockIndex> IndexCache::recall() const {
    SharedFile kept(place_);
    IndexHeader header;
    const std::uint64_t most_blocks = static_cast<std::uint64_t>(stamp_.size) / block_bytes + 1;
    if (!kept.read(reinterpret_cast<char*>(&header), sizeof header) || header.blocks > most_blocks) {
        return std::nullopt;
    }
    BlockIndex index{header.findings, file_, columns_,
                     std::vector<Block>(static_cast<std::size_t>(header.blocks))};
    kept.read(reinterpret_cast<char*>(index.blocks.data()),
              static_cast<std::streamsize>(header.blocks * sizeof(Block)));
    return checksum_of(index) == header.checksum ? std::optional(std::move(index)) : std::nullopt;
}

void IndexCache::keep(const BlockIndex& index) const {
    const IndexHeader header{checksum_of(index), index.blocks.size(), index.findings};
    const auto write = [&](std::ostream& out) {
        out.write(reinterpret_cast<const char*>(&header), sizeof header);
        out.write(reinterpret_cast<const char*>(index.blocks.data()),
                  static_cast<std::streamsize>(header.blocks * sizeof(Block)));
    };
    std::error_code error;
    std::filesystem::create_directories(place_.parent_path(), error);
    if (Staged staged(place_); !error && !staged.write(write)) {
        error = staged.commit(Durability::relaxed);
    }
}

std::uint64_t IndexCache::checksum_of(const BlockIndex& index) const {
    const std::array<std::int64_t, 6> conditions{
        index_version, stamp_.size,        stamp_.changed_at, static_cast<std::int64_t>(stamp_.identity),
        columns_,      may_be_old_ ? 1 : 0};
    std::uint64_t hash = XXH3_64bits(conditions.data(), sizeof conditions);
    hash = XXH3_64bits_withSeed(&index.findings, sizeof index.findings, hash);
    return XXH3_64bits_withSeed(index.blocks.data(), index.blocks.size() * sizeof(Block), hash);
}

} // namespace tutti::charts::funkin
