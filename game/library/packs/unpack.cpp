#include "game/library/packs/unpack.h"

#include "charts/formats/file_name.h"
#include "engine/base/local_name.h"
#include "engine/base/text.h"
#include "game/library/packs/archive_reader.h"
#include "game/library/packs/loose_reader.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <fstream>
#include <stdexcept>
#include <utility>
#include <vector>

namespace tutti::library {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t unpack_chunk_bytes = std::size_t{256} << 10;
constexpr std::size_t most_nested_folders = 32;
/// The pack itself is the first.
constexpr int most_nested_archives = 4;

/// Ends the whole pack, even from an archive inside it.
struct PackRefused : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The entry's place within its archive's folder.
fs::path confined_name(const std::string& name) {
    const std::vector<std::string_view> parts = split(name, '/');
    const bool names_a_drive = name.size() > 2 && name.substr(1, 2) == ":/";
    if (name.starts_with('/') || names_a_drive || std::ranges::count(parts, "..") > 0) {
        throw PackRefused(fmt::format("\"{}\" would land outside its folder", printable(name)));
    }
    fs::path place;
    for (const std::string_view part : parts) {
        place /= local_name(part);
    }
    return place;
}

/// Writes every file itself, and makes no links, so nothing in an archive can redirect a later write.
class Unpacker {
public:
    Unpacker(fs::path top, const PackLimits& limits, std::stop_token stop)
        : top_(std::move(top)), limits_(limits), stop_(std::move(stop)) {}

    std::uint64_t unpack_all(const fs::path& pack) {
        const std::uint64_t hash = fs::is_directory(pack) ? copy_entries(LooseReader(pack), top_)
                                                          : copy_entries(ArchiveReader(pack), top_);
        for (int depth = 2; !inner_.empty(); ++depth) {
            if (depth > most_nested_archives) {
                throw PackRefused(fmt::format("its archives are more than {} deep", most_nested_archives));
            }
            for (const fs::path& archive : std::exchange(inner_, {})) {
                unpack_in_place(archive);
            }
        }
        return hash;
    }

private:
    void unpack_in_place(const fs::path& archive) {
        const std::string name = folder_name_for(archive);
        fs::path folder;
        for (int copy = 1; folder.empty() || fs::exists(folder); ++copy) {
            folder = numbered_folder(archive.parent_path(), name, copy);
        }
        const std::size_t inner_before = inner_.size();
        try {
            copy_entries(ArchiveReader(archive), folder);
            fs::remove(archive);
        } catch (const PackRefused&) {
            throw;
        } catch (const std::runtime_error&) {
            // The songs around it are still worth having, and the scan names the archive.
            inner_.resize(inner_before);
            fs::remove_all(folder);
        }
    }

    /// The hash is a sum, so the order of the entries makes no difference to it.
    template <typename Reader>
    std::uint64_t copy_entries(Reader reader, const fs::path& folder) {
        std::uint64_t hash = 0;
        while (std::optional<ArchiveEntry> entry = reader.next()) {
            std::ranges::replace(entry->name, '\\', '/');
            const fs::path target = folder / confined_name(entry->name);
            admit(*entry, target);
            if (entry->kind == ArchiveEntry::Kind::file) {
                fs::create_directories(target.parent_path());
                hash += copy_data(reader, target, entry->name);
                if (charts::is_pack_name(target) && !charts::is_hidden_name(utf8_of(target.filename()))) {
                    inner_.push_back(target);
                }
            }
        }
        return hash;
    }

    void admit(const ArchiveEntry& entry, const fs::path& target) {
        if (++entries_ > limits_.entries) {
            throw PackRefused(fmt::format("it has more than {} files", limits_.entries));
        }
        if (std::cmp_greater(std::ranges::distance(target) - std::ranges::distance(top_),
                             most_nested_folders)) {
            throw PackRefused(fmt::format("its folders are more than {} deep", most_nested_folders));
        }
        if (entry.kind == ArchiveEntry::Kind::other) {
            throw PackRefused(fmt::format("\"{}\" is a link or a device", printable(entry.name)));
        }
        // The stated size refuses an honest pack early; the bytes are counted all the same.
        check_room_for(entry.size);
    }

    void check_room_for(std::uintmax_t bytes) const {
        if (bytes > limits_.bytes - written_) {
            throw PackRefused(fmt::format("it unpacks to more than {} MiB", limits_.bytes >> 20));
        }
    }

    template <typename Reader>
    std::uint64_t copy_data(Reader& reader, const fs::path& target, std::string_view name) {
        const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> hash(XXH3_createState(),
                                                                            XXH3_freeState);
        XXH3_64bits_reset_withSeed(hash.get(), XXH3_64bits(name.data(), name.size()));
        std::ofstream file(target, std::ios::binary);
        for (std::size_t size = 1; size > 0 && file;) {
            if (stop_.stop_requested()) {
                throw PackRefused("it was cancelled");
            }
            size = reader.read(chunk_);
            check_room_for(size);
            written_ += size;
            XXH3_64bits_update(hash.get(), chunk_.data(), size);
            file.write(chunk_.data(), static_cast<std::streamsize>(size));
        }
        file.close();
        if (!file) {
            throw PackRefused(fmt::format("\"{}\" cannot be written; is the disk full?",
                                          printable(utf8_of(target.filename()))));
        }
        return XXH3_64bits_digest(hash.get());
    }

    fs::path top_;
    PackLimits limits_;
    std::stop_token stop_;
    std::size_t entries_ = 0;
    std::uintmax_t written_ = 0;
    /// Archives that have been written, and not yet opened.
    std::vector<fs::path> inner_;
    std::vector<char> chunk_ = std::vector<char>(unpack_chunk_bytes);
};

} // namespace

std::uint64_t unpack(const fs::path& pack, const fs::path& folder, const PackLimits& limits,
                     const std::stop_token& stop) {
    if (!fs::is_regular_file(pack) && !fs::is_directory(pack)) {
        throw std::runtime_error("there is no such file");
    }
    return Unpacker(folder, limits, stop).unpack_all(pack);
}

std::string folder_name_for(const fs::path& pack) {
    std::error_code ignored;
    std::string name = utf8_of(fs::is_directory(pack, ignored) ? pack.filename() : pack.stem());
    name.erase(0, name.find_first_not_of('.'));
    return name.empty() ? "Pack" : name;
}

fs::path numbered_folder(const fs::path& parent, const std::string& name, int copy) {
    return parent / local_name(copy == 1 ? name : fmt::format("{} ({})", name, copy));
}

} // namespace tutti::library
