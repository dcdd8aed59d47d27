#include "game/library/packs/deflate64_reader.h"

#include <algorithm>
#include <stdexcept>

extern "C" {
#include <unarr.h>
}

namespace tutti::library {
namespace {

void require_deflate64(bool holds) {
    if (!holds) {
        throw std::runtime_error("its Deflate64 data cannot be read. If it is whole, unpack it by hand");
    }
}

} // namespace

Deflate64Reader::Deflate64Reader(const std::filesystem::path& zip)
    : stream_(ar_open_file(zip.string().c_str()), ar_close),
      zip_(stream_ ? ar_open_zip_archive(stream_.get(), false) : nullptr, ar_close_archive) {
    require_deflate64(zip_ != nullptr);
}

void Deflate64Reader::go_to(std::size_t number, std::uintmax_t size) {
    left_ = size;
    while (size > 0 && number_ < number) {
        require_deflate64(ar_parse_entry(zip_.get()));
        number_ += ar_entry_get_size(zip_.get()) > 0 ? 1 : 0;
    }
    require_deflate64(size == 0 || ar_entry_get_size(zip_.get()) == size);
}

std::size_t Deflate64Reader::read(std::span<char> bytes) {
    const auto count = static_cast<std::size_t>(std::min<std::uintmax_t>(left_, bytes.size()));
    require_deflate64(count == 0 || ar_entry_uncompress(zip_.get(), bytes.data(), count));
    left_ -= count;
    return count;
}

} // namespace tutti::library
