#include "engine/base/zip_directory.h"

#include <fmt/format.h>
#include <lzma.h>

#include <algorithm>
#include <stdexcept>

// The places of fields are those of PKWARE's APPNOTE, section 4.3.
namespace tutti {
namespace {

/// In a field of 32 bits, it means that the value is in a Zip64 one.
constexpr std::uint64_t in_zip64 = 0xFFFF'FFFF;

void require_whole_zip(bool holds) {
    if (!holds) {
        throw std::runtime_error("it is not a whole ZIP archive");
    }
}

std::string_view zip_bytes(std::string_view record, std::size_t place, std::size_t size) {
    require_whole_zip(place + size <= record.size());
    return record.substr(place, size);
}

/// Little-endian.
template <typename Number>
Number zip_number(std::string_view record, std::size_t place) {
    std::uint64_t value = 0;
    unsigned shift = 0;
    for (const char byte : zip_bytes(record, place, sizeof(Number))) {
        value |= std::uint64_t{static_cast<std::uint8_t>(byte)} << shift;
        shift += 8;
    }
    return static_cast<Number>(value);
}

std::string read_zip_part(std::istream& archive, std::uint64_t offset, std::uint64_t size) {
    std::string bytes(static_cast<std::size_t>(size), '\0');
    archive.seekg(static_cast<std::streamoff>(offset)).read(bytes.data(), std::ssize(bytes));
    require_whole_zip(!archive.fail());
    return bytes;
}

struct DirectoryPlace {
    std::uint64_t end = 0;
    std::uint64_t size = 0;
    /// As the archive states it, which leaves out anything that was put before the archive.
    std::uint64_t offset = 0;
};

DirectoryPlace find_zip_directory(std::istream& archive) {
    constexpr std::size_t end_bytes = 22;
    constexpr std::size_t end64_bytes = 56;
    constexpr std::size_t locator_bytes = 20;
    constexpr std::uint64_t longest_tail = end64_bytes + locator_bytes + end_bytes + 0xFFFF;
    const std::streamoff length = archive.seekg(0, std::ios::end).tellg();
    require_whole_zip(length >= std::streamoff{end_bytes});
    const auto size = static_cast<std::uint64_t>(length);
    const std::uint64_t start = size - std::min(size, longest_tail);
    const std::string tail = read_zip_part(archive, start, size - start);
    const std::size_t end = tail.rfind("PK\5\6", tail.size() - end_bytes);
    require_whole_zip(end != std::string::npos);
    if (end >= end64_bytes + locator_bytes && zip_bytes(tail, end - locator_bytes, 4) == "PK\6\7") {
        const std::size_t end64 = tail.rfind("PK\6\6", end - locator_bytes - end64_bytes);
        require_whole_zip(end64 != std::string::npos);
        return {start + end64, zip_number<std::uint64_t>(tail, end64 + 40),
                zip_number<std::uint64_t>(tail, end64 + 48)};
    }
    return {start + end, zip_number<std::uint32_t>(tail, end + 12),
            zip_number<std::uint32_t>(tail, end + 16)};
}

std::uint32_t crc_of(std::string_view text) {
    return lzma_crc32(reinterpret_cast<const std::uint8_t*>(text.data()), text.size(), 0);
}

void read_zip_extras(std::string_view extras, bool is_packed_size_wide, ZipDirectory::Entry& entry) {
    constexpr std::uint16_t wide_numbers = 1;
    constexpr std::uint16_t unicode_path = 0x7075;
    constexpr std::size_t before_unicode_path = 5;
    while (extras.size() >= 4) {
        const auto kind = zip_number<std::uint16_t>(extras, 0);
        const std::string_view data = extras.substr(4, zip_number<std::uint16_t>(extras, 2));
        extras.remove_prefix(4 + data.size());
        if (kind == wide_numbers) {
            const std::size_t offset_place = (entry.size == in_zip64 ? 8 : 0) + (is_packed_size_wide ? 8 : 0);
            entry.size = entry.size == in_zip64 ? zip_number<std::uint64_t>(data, 0) : entry.size;
            entry.offset =
                entry.offset == in_zip64 ? zip_number<std::uint64_t>(data, offset_place) : entry.offset;
        } else if (kind == unicode_path && data.size() > before_unicode_path &&
                   zip_number<std::uint32_t>(data, 1) == crc_of(entry.path)) {
            // The checksum tells when a tool has renamed the file, and left this field as it was.
            entry.path = data.substr(before_unicode_path);
        }
    }
}

/// Takes a record off the front.
ZipDirectory::Entry take_zip_entry(std::string_view& records) {
    constexpr std::size_t fixed_bytes = 46;
    constexpr std::uint8_t made_on_unix = 3;
    constexpr std::uint8_t regular_file = 8;
    require_whole_zip(records.starts_with("PK\1\2"));
    const std::size_t path_bytes = zip_number<std::uint16_t>(records, 28);
    const std::size_t extra_bytes = zip_number<std::uint16_t>(records, 30);
    const std::string_view record = zip_bytes(
        records, 0, fixed_bytes + path_bytes + extra_bytes + zip_number<std::uint16_t>(records, 32));
    records.remove_prefix(record.size());

    const int type =
        zip_number<std::uint8_t>(record, 5) == made_on_unix ? zip_number<std::uint8_t>(record, 41) >> 4 : 0;
    ZipDirectory::Entry entry{.path = record.substr(fixed_bytes, path_bytes),
                              .offset = zip_number<std::uint32_t>(record, 42),
                              .size = zip_number<std::uint32_t>(record, 24)};
    read_zip_extras(record.substr(fixed_bytes + path_bytes, extra_bytes),
                    zip_number<std::uint32_t>(record, 20) == in_zip64, entry);
    entry.is_file =
        (type == 0 || type == regular_file) && !entry.path.ends_with('/') && !entry.path.ends_with('\\');
    return entry;
}

} // namespace

ZipDirectory::ZipDirectory(std::istream& archive, std::size_t most_entries) {
    constexpr std::uint64_t roomy_record_bytes = 256;
    const auto require_few = [&](bool holds) {
        if (!holds) {
            throw std::overflow_error(fmt::format("it holds more than {} files", most_entries));
        }
    };
    const DirectoryPlace place = find_zip_directory(archive);
    require_whole_zip(place.size <= place.end && place.offset <= place.end - place.size);
    require_few(place.size <= most_entries * roomy_record_bytes);
    const std::uint64_t start = place.end - place.size;
    records_ = read_zip_part(archive, start, place.size);
    for (std::string_view rest = records_; !rest.empty();) {
        require_few(entries_.size() < most_entries);
        Entry& entry = entries_.emplace_back(take_zip_entry(rest));
        require_whole_zip(entry.offset < place.offset);
        entry.offset += start - place.offset;
    }
}

} // namespace tutti
