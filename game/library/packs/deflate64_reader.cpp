#include "game/library/packs/deflate64_reader.h"

#include <lzma.h>

#include <algorithm>
#include <ios>
#include <string>
#include <string_view>

namespace tutti::library {
namespace {

std::uint32_t little_endian(std::string_view bytes) {
    std::uint32_t value = 0;
    for (std::size_t place = bytes.size(); place-- > 0;) {
        value = value << 8 | static_cast<unsigned char>(bytes[place]);
    }
    return value;
}

/// The checksum in the local header that ends at `end`, where `file` is left. Its name and its extra fields
/// are of any length, so it is the one whose lengths lead there.
std::optional<std::uint32_t> checksum_in_header(std::filebuf& file, std::int64_t end) {
    constexpr std::int64_t fixed_bytes = 30;
    constexpr std::int64_t most_bytes = fixed_bytes + std::int64_t{2} * 0xFFFF;
    constexpr std::string_view signature = "PK\3\4";
    constexpr int checksum_follows_data = 1 << 3;
    const std::int64_t size = std::min(end, most_bytes);
    std::string before(static_cast<std::size_t>(size), '\0');
    file.pubseekpos(end - size);
    require_deflate64(file.sgetn(before.data(), size) == size && size >= fixed_bytes);
    for (std::size_t place = before.size() - fixed_bytes + 1;;) {
        require_deflate64(place > 0);
        place = before.rfind(signature, place - 1);
        require_deflate64(place != std::string::npos);
        const std::string_view header = std::string_view(before).substr(place);
        if (header.size() - fixed_bytes ==
            little_endian(header.substr(26, 2)) + little_endian(header.substr(28, 2))) {
            return (header[6] & checksum_follows_data) != 0
                       ? std::nullopt
                       : std::optional(little_endian(header.substr(14, 4)));
        }
    }
}

} // namespace

Deflate64Reader::Deflate64Reader(const std::filesystem::path& zip, std::int64_t start) {
    require_deflate64(file_.open(zip, std::ios::in | std::ios::binary) != nullptr);
    stated_checksum_ = checksum_in_header(file_, start);
}

std::size_t Deflate64Reader::read(std::span<char> bytes) {
    const std::size_t count = inflater_.read(bytes);
    checksum_ = lzma_crc32(reinterpret_cast<const std::uint8_t*>(bytes.data()), count, checksum_);
    if (count == 0) {
        if (!stated_checksum_) {
            const std::uint32_t first = inflater_.word_after();
            stated_checksum_ = first == little_endian("PK\7\10") ? inflater_.word_after() : first;
        }
        require_deflate64(checksum_ == stated_checksum_);
    }
    return count;
}

} // namespace tutti::library
