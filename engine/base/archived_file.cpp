#include "engine/base/archived_file.h"

#include "engine/base/text.h"
#include "engine/base/utf8_locale.h"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <memory>
#include <optional>
#include <set>
#include <stdexcept>
#include <utility>

namespace tutti {
namespace {

/// Steps through the files of a ZIP by its index, so passing over one costs nothing.
class ZipReader {
public:
    explicit ZipReader(const std::filesystem::path& file) {
        constexpr std::size_t block_bytes = std::size_t{64} << 10;
        archive_read_support_format_zip_seekable(archive_.get());
        if (archive_read_open_filename(archive_.get(), utf8_of(file).c_str(), block_bytes) != ARCHIVE_OK) {
            throw std::runtime_error("it is not a whole ZIP archive");
        }
    }

    /// The next file's name without its folders; nothing at the end.
    std::optional<std::string> next() {
        archive_entry* entry = nullptr;
        while (checked(archive_read_next_header(archive_.get(), &entry), ARCHIVE_WARN) != ARCHIVE_EOF) {
            size_ = static_cast<std::uintmax_t>(archive_entry_size(entry));
            if (++count_ > most_archived_files || size_ > most_archived_bytes - total_size_) {
                throw std::overflow_error(fmt::format("it holds more than {} files or {} MiB",
                                                      most_archived_files, most_archived_bytes >> 20));
            }
            total_size_ += size_;
            const char* written = archive_entry_pathname(entry);
            std::string name = written != nullptr ? written : "";
            whole_name_ = archived_name(name);
            name.erase(0, name.find_last_of("/\\") + 1);
            if (archive_entry_filetype(entry) == AE_IFREG && !name.empty() && !name.starts_with('.')) {
                return name;
            }
        }
        return std::nullopt;
    }

    const std::string& whole_name() const { return whole_name_; }

    std::string read() {
        // Asking for a byte too many has the checksum tested, and finds out a size that was a lie.
        std::string bytes(static_cast<std::size_t>(size_) + 1, '\0');
        if (checked(archive_read_data(archive_.get(), bytes.data(), bytes.size()), 0) + 1 !=
            std::ssize(bytes)) {
            throw std::runtime_error("its size is not the one that the archive states");
        }
        bytes.pop_back();
        return bytes;
    }

private:
    la_ssize_t checked(la_ssize_t result, la_ssize_t least) const {
        if (result < least) {
            const char* reason = archive_error_string(archive_.get());
            throw std::runtime_error(reason != nullptr ? printable(trim(reason)) : "it is damaged");
        }
        return result;
    }

    const Utf8Locale locale_;
    std::unique_ptr<archive, decltype(&archive_read_free)> archive_{archive_read_new(), archive_read_free};
    std::size_t count_ = 0;
    std::string whole_name_;
    std::uintmax_t size_ = 0;
    std::uintmax_t total_size_ = 0;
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
    std::vector<std::pair<std::string, std::string>> short_and_whole_names;
    std::set<std::string> taken;
    ZipReader zip(file);
    while (const std::optional<std::string> name = zip.next()) {
        short_and_whole_names.emplace_back(*name, zip.whole_name());
        taken.insert(zip.whole_name());
    }
    std::vector<std::filesystem::path> files;
    files.reserve(short_and_whole_names.size());
    for (const auto& [name, whole_name] : short_and_whole_names) {
        files.push_back(file / path_from_utf8(taken.insert(name).second ? name : whole_name));
    }
    return files;
}

std::string read_archived(const std::filesystem::path& file) {
    ZipReader zip(file.parent_path());
    const std::string wanted = utf8_of(file.filename());
    std::optional<std::string> bytes;
    while (const std::optional<std::string> name = zip.next()) {
        if (zip.whole_name() == wanted) {
            return zip.read();
        }
        if (*name == wanted && !bytes) {
            bytes = zip.read();
        }
    }
    if (!bytes) {
        throw std::runtime_error("the archive holds no such file");
    }
    return std::move(*bytes);
}

} // namespace tutti
