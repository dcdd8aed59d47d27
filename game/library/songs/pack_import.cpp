#include "game/library/songs/pack_import.h"

#include "engine/base/staged.h"
#include "engine/base/text.h"
#include "engine/base/utf8_locale.h"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>

#include <algorithm>
#include <fstream>

namespace tutti::library {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t unpack_chunk_bytes = 256 << 10;
constexpr std::size_t most_nested_folders = 32;

/// The entry's place within the pack's folder.
fs::path confined_name(std::string name) {
    std::ranges::replace(name, '\\', '/');
    const std::vector<std::string_view> parts = split(name, '/');
    const bool names_a_drive = name.size() > 1 && name[1] == ':';
    if (name.starts_with('/') || names_a_drive || std::ranges::count(parts, "..") > 0) {
        throw std::runtime_error(fmt::format("\"{}\" would land outside its folder", printable(name)));
    }
    if (parts.size() > most_nested_folders) {
        throw std::runtime_error(fmt::format("its folders are more than {} deep", most_nested_folders));
    }
    return path_from_utf8(name);
}

/// Writes every file itself, and makes no links, so nothing in the archive can redirect a later write.
class PackReader {
public:
    PackReader(const fs::path& pack, const PackLimits& limits) : limits_(limits) {
        if (!fs::is_regular_file(pack)) {
            throw std::runtime_error("there is no such file");
        }
        archive_read_support_format_zip(archive_.get());
        check(archive_read_open_filename(archive_.get(), pack.string().c_str(), unpack_chunk_bytes));
    }

    void unpack_into(const fs::path& folder, const std::stop_token& stop) {
        archive_entry* entry = nullptr;
        for (std::size_t count = 1; check(archive_read_next_header(archive_.get(), &entry)) != ARCHIVE_EOF;
             ++count) {
            if (count > limits_.entries) {
                throw std::runtime_error(fmt::format("it has more than {} files", limits_.entries));
            }
            const char* name = archive_entry_pathname(entry);
            if (name == nullptr) {
                throw std::runtime_error("the name of one of its files cannot be read");
            }
            const fs::path target = folder / confined_name(name);
            if (archive_entry_filetype(entry) == AE_IFDIR) {
                continue;
            }
            if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry) != nullptr) {
                throw std::runtime_error(fmt::format("\"{}\" is a link or a device", printable(name)));
            }
            // The stated size refuses an honest pack early; the bytes are counted all the same.
            check_room_for(static_cast<std::uintmax_t>(archive_entry_size(entry)));
            fs::create_directories(target.parent_path());
            copy_data(target, stop);
        }
    }

private:
    la_ssize_t check(la_ssize_t result) const {
        if (result < ARCHIVE_WARN) {
            throw_archive_error();
        }
        return result;
    }

    [[noreturn]] void throw_archive_error() const {
        const char* reason = archive_error_string(archive_.get());
        throw std::runtime_error(reason != nullptr ? printable(reason) : "it is damaged");
    }

    void check_room_for(std::uintmax_t bytes) const {
        if (bytes > limits_.bytes - written_) {
            throw std::runtime_error(fmt::format("it unpacks to more than {} MiB", limits_.bytes >> 20));
        }
    }

    void copy_data(const fs::path& target, const std::stop_token& stop) {
        std::ofstream file(target, std::ios::binary);
        for (la_ssize_t size = 1; size > 0 && file;) {
            if (stop.stop_requested()) {
                throw std::runtime_error("it was cancelled");
            }
            // A wrong checksum is only a warning to libarchive.
            size = archive_read_data(archive_.get(), chunk_.data(), chunk_.size());
            if (size < 0) {
                throw_archive_error();
            }
            check_room_for(static_cast<std::uintmax_t>(size));
            written_ += static_cast<std::uintmax_t>(size);
            file.write(chunk_.data(), size);
        }
        file.close();
        if (!file) {
            throw std::runtime_error(fmt::format("\"{}\" cannot be written; is the disk full?",
                                                 printable(utf8_of(target.filename()))));
        }
    }

    const Utf8Locale locale_;
    std::unique_ptr<archive, decltype(&archive_read_free)> archive_{archive_read_new(), archive_read_free};
    PackLimits limits_;
    std::uintmax_t written_ = 0;
    std::vector<char> chunk_ = std::vector<char>(unpack_chunk_bytes);
};

fs::path unused_folder(const fs::path& parent, const std::string& name) {
    fs::path folder = parent / path_from_utf8(name);
    for (int copy = 2; fs::exists(fs::symlink_status(folder)); ++copy) {
        folder = parent / path_from_utf8(fmt::format("{} ({})", name, copy));
    }
    return folder;
}

} // namespace

bool is_pack(const fs::path& file) {
    const std::string extension = to_lower(utf8_of(file.extension()));
    return extension == ".zip" || extension == ".smzip";
}

ImportedPack import_pack(const fs::path& pack, const fs::path& parent, const PackLimits& limits,
                         const std::stop_token& stop) {
    // Scans pass over hidden folders, so the pack's must not be one.
    std::string name = utf8_of(pack.stem());
    name.erase(0, name.find_first_not_of('.'));
    name = name.empty() ? "Pack" : name;

    std::string reason;
    try {
        fs::create_directories(parent);
        Staged staged(parent / path_from_utf8(name));
        fs::create_directory(staged.path());
        PackReader(pack, limits).unpack_into(staged.path(), stop);
        const fs::path folder = unused_folder(parent, name);
        const std::error_code error = staged.commit_as(folder, Durability::relaxed);
        if (!error) {
            return {.folder = folder};
        }
        reason = error.message();
    } catch (const fs::filesystem_error& error) {
        reason = error.code().message();
    } catch (const std::exception& error) {
        reason = error.what();
    }
    return {.problem = fmt::format("{} was not installed: {}", utf8_of(pack.filename()), reason)};
}

} // namespace tutti::library
