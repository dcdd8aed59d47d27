#include "game/library/packs/loose_reader.h"

#include "engine/base/same_file.h"
#include "engine/base/text.h"

#include <algorithm>
#include <stdexcept>

namespace tutti::library {

std::optional<ArchiveEntry> LooseReader::next() {
    if (place_ == end(place_)) {
        return std::nullopt;
    }
    ArchiveEntry entry{.name = utf8_of(place_->path().lexically_relative(folder_))};
    if (is_link(place_->path()) || place_->is_other()) {
        entry.kind = ArchiveEntry::Kind::other;
    } else if (place_->is_directory()) {
        entry.kind = ArchiveEntry::Kind::folder;
    } else {
        entry.size = place_->file_size();
        file_ = std::ifstream(place_->path(), std::ios::binary);
    }
    bytes_left_ = entry.size;
    ++place_;
    return entry;
}

std::size_t LooseReader::read(std::span<char> bytes) {
    const auto size = static_cast<std::size_t>(std::min<std::uintmax_t>(bytes.size(), bytes_left_));
    if (!file_.read(bytes.data(), static_cast<std::streamsize>(size))) {
        throw std::runtime_error("one of its files cannot be read");
    }
    bytes_left_ -= size;
    return size;
}

} // namespace tutti::library
