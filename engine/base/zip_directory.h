#pragma once

#include <cstddef>
#include <cstdint>
#include <istream>
#include <string>
#include <string_view>
#include <vector>

namespace tutti {

/// The index at the end of a ZIP. libarchive has no way to one file but through the header of each before it,
/// which for the thousands of sounds of one song takes minutes.
class ZipDirectory {
public:
    struct Entry {
        /// With its folders.
        std::string_view path;
        /// Of its header in the archive.
        std::uint64_t offset = 0;
        /// Unpacked.
        std::uint64_t size = 0;
        /// Neither a folder nor a link.
        bool is_file = false;
    };

    /// Throws std::runtime_error if it is damaged, and std::overflow_error if it is larger than
    /// `most_entries` have reason to be.
    ZipDirectory(std::istream& archive, std::size_t most_entries);
    ZipDirectory(const ZipDirectory&) = delete;
    ZipDirectory& operator=(const ZipDirectory&) = delete;
    ~ZipDirectory() = default;

    const std::vector<Entry>& entries() const { return entries_; }

private:
    std::string records_;
    std::vector<Entry> entries_;
};

} // namespace tutti
