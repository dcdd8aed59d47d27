#include "engine/base/archived_file.h"

#include "engine/base/shared_file.h"
#include "engine/base/text.h"
#include "engine/base/utf8_locale.h"
#include "engine/base/zip_directory.h"

#include <archive.h>
#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <memory>
#include <set>
#include <stdexcept>

namespace tutti {
namespace {

using ZipEntry = ZipDirectory::Entry;

std::string_view short_name_of(const ZipEntry& entry) {
    const auto slash =
        std::find_if(entry.path.rbegin(), entry.path.rend(), [](char c) { return c == '/' || c == '\\'; });
    return {slash.base(), entry.path.end()};
}

bool is_shown(const ZipEntry& entry) {
    const std::string_view name = short_name_of(entry);
    return entry.is_file && !name.empty() && !name.starts_with('.');
}

/// On Windows a path cannot keep bytes that are not UTF-8.
std::string as_listed(std::string_view name) {
    const bool is_ascii = std::ranges::all_of(name, [](unsigned char c) { return c < 0x80; });
    return is_ascii ? std::string(name) : utf8_of(path_from_utf8(name));
}

class ZipReader {
public:
    explicit ZipReader(const std::filesystem::path& file)
        : stream_(file), directory_(stream_, most_archived_files) {
        std::uintmax_t total_size = 0;
        for (const ZipEntry& entry : entries()) {
            if (entry.size > most_archived_bytes - total_size) {
                throw std::overflow_error(
                    fmt::format("it holds more than {} MiB", most_archived_bytes >> 20));
            }
            total_size += entry.size;
        }
    }

    const std::vector<ZipEntry>& entries() const { return directory_.entries(); }

    /// libarchive is shown an archive that starts with this file.
    std::string read(const ZipEntry& entry) {
        const Utf8Locale locale;
        const std::unique_ptr<archive, decltype(&archive_read_free)> zip(archive_read_new(),
                                                                         archive_read_free);
        const auto checked = [&](la_ssize_t result, la_ssize_t least) {
            if (result < least) {
                const char* reason = archive_error_string(zip.get());
                throw std::runtime_error(reason != nullptr ? printable(trim(reason)) : "it is damaged");
            }
            return result;
        };
        stream_.seekg(static_cast<std::streamoff>(entry.offset));
        archive_read_support_format_zip_streamable(zip.get());
        checked(archive_read_open(zip.get(), this, nullptr, next_block, nullptr), ARCHIVE_WARN);
        archive_entry* header = nullptr;
        checked(archive_read_next_header(zip.get(), &header), ARCHIVE_WARN);
        // Asking for a byte too many has the checksum tested, and finds out a size that was a lie.
        std::string bytes(static_cast<std::size_t>(entry.size) + 1, '\0');
        if (checked(archive_read_data(zip.get(), bytes.data(), bytes.size()), 0) + 1 != std::ssize(bytes)) {
            throw std::runtime_error("its size is not the one that the archive states");
        }
        bytes.pop_back();
        return bytes;
    }

private:
    static la_ssize_t next_block(archive* /*zip*/, void* reader, const void** block) {
        ZipReader& self = *static_cast<ZipReader*>(reader);
        *block = self.block_.data();
        return static_cast<la_ssize_t>(
            self.stream_.read(self.block_.data(), std::ssize(self.block_)).gcount());
    }

    SharedFile stream_;
    ZipDirectory directory_;
    std::string block_ = std::string(std::size_t{64} << 10, '\0');
};

} // namespace

std::string archived_name(std::string_view path) {
    std::string name;
    for (const char c : path) {
        name += c == '/' || c == '\\' ? std::string_view("∕") : std::string_view(&c, 1);
    }
    return name;
}

bool is_archived(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(file.parent_path(), ignored);
}

std::vector<std::filesystem::path> files_in_archive(const std::filesystem::path& file) {
    const ZipReader zip(file);
    std::vector<ZipEntry> shown;
    std::ranges::copy_if(zip.entries(), std::back_inserter(shown), is_shown);
    std::set<std::string> taken;
    for (const ZipEntry& entry : shown) {
        taken.insert(archived_name(entry.path));
    }
    std::vector<std::filesystem::path> files;
    files.reserve(shown.size());
    for (const ZipEntry& entry : shown) {
        const std::string name(short_name_of(entry));
        files.push_back(file / path_from_utf8(taken.insert(name).second ? name : archived_name(entry.path)));
    }
    return files;
}

std::string read_archived(const std::filesystem::path& file) {
    ZipReader zip(file.parent_path());
    const std::string wanted = utf8_of(file.filename());
    const ZipEntry* namesake = nullptr;
    for (const ZipEntry& entry : zip.entries()) {
        const std::string name = as_listed(short_name_of(entry));
        if (!wanted.ends_with(name) || !is_shown(entry)) {
            continue;
        }
        if (as_listed(archived_name(entry.path)) == wanted) {
            return zip.read(entry);
        }
        namesake = namesake == nullptr && name == wanted ? &entry : namesake;
    }
    if (namesake == nullptr) {
        throw std::runtime_error("the archive holds no such file");
    }
    return zip.read(*namesake);
}

} // namespace tutti
