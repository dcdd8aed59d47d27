#include "game/profile/backup/backup_archive.h"

#include "engine/base/same_file.h"
#include "engine/base/shared_file.h"
#include "engine/base/staged.h"
#include "engine/base/text.h"
#include "game/library/packs/archive_reader.h"
#include "game/library/packs/zip_writer.h"
#include "game/profile/scores/score_rows.h"
#include "game/profile/settings/settings_file.h"
#include "game/profile/shelf.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <iterator>
#include <optional>
#include <ostream>
#include <set>
#include <stdexcept>
#include <vector>

namespace tutti::profile {
namespace {

namespace fs = std::filesystem;

constexpr int backup_format = 1;
/// Its first line is the heading and the format; each of the others names a file.
constexpr std::string_view list_name = "tutti-backup.txt";
constexpr std::string_view list_heading = "Tutti backup, format ";
constexpr std::uintmax_t most_backup_bytes = std::uintmax_t{2} << 30;
constexpr std::string_view foreign_backup = "it is not a backup made by Tutti";

/// Ends the reading with a cause of its own, where any other failure means damage.
struct BackupRefused : std::runtime_error {
    explicit BackupRefused(std::string_view why) : runtime_error(std::string(why)) {}
};

void check_backup_size(std::uintmax_t bytes) {
    if (bytes > most_backup_bytes) {
        throw BackupRefused(fmt::format("a backup holds at most {} GiB", most_backup_bytes >> 30));
    }
}

void check_going_on(const std::stop_token& stop) {
    if (stop.stop_requested()) {
        throw BackupRefused("it was cancelled");
    }
}

bool is_part_name(std::string_view name) {
    const std::vector<std::string_view> parts = split(name, '/');
    return name == list_name || name == settings_file || name == scores_file || name == shelf_file ||
           (parts.size() == 2 && parts[0] == replays_folder && is_replay_name(parts[1]));
}

std::set<std::string> names_listed_in(std::string_view list) {
    const std::vector<std::string_view> lines = split(trim(list), '\n');
    const std::optional<long long> format = lines[0].starts_with(list_heading)
                                                ? parse_integer(lines[0].substr(list_heading.size()))
                                                : std::nullopt;
    if (format != backup_format) {
        throw BackupRefused(format > backup_format ? newer_backup : foreign_backup);
    }
    std::set<std::string> names;
    std::transform(lines.begin() + 1, lines.end(), std::inserter(names, names.end()),
                   [](std::string_view line) { return std::string(trim(line)); });
    return names;
}

/// Adds the entry's bytes to `total`.
void unpack_entry(library::ArchiveReader& reader, const fs::path& target, std::uintmax_t& total) {
    const std::error_code error = write_file(target, [&](std::ostream& out) {
        std::array<char, 16 << 10> chunk{};
        while (const std::size_t size = reader.read(chunk)) {
            check_backup_size(total += size);
            out.write(chunk.data(), static_cast<std::streamsize>(size));
        }
    });
    if (error) {
        throw BackupRefused("it cannot be unpacked: " + error.message());
    }
}

} // namespace

void pack_backup(const BackupParts& parts, const fs::path& file, const std::stop_token& stop) {
    std::string list = fmt::format("{}{}\n", list_heading, backup_format);
    for (const auto& [name, source] : parts) {
        list += name + '\n';
    }
    const fs::path target = real_place(file);
    std::error_code error;
    fs::create_directories(target.parent_path(), error);
    Staged staged(target);
    const auto content = [&](std::ostream& out) {
        library::ZipWriter zip(out);
        zip.add(std::string(list_name), list);
        std::uintmax_t total = list.size();
        for (const auto& [name, source] : parts) {
            check_going_on(stop);
            const std::string bytes = bytes_in(source);
            check_backup_size(total += bytes.size());
            zip.add(name, bytes);
        }
        zip.finish();
    };
    error = error ? error : staged.write(content);
    error = error ? error : staged.commit();
    if (error) {
        throw std::runtime_error(error.message());
    }
}

void unpack_backup(const fs::path& file, const fs::path& folder, const std::stop_token& stop) {
    if (std::error_code ignored; !fs::is_regular_file(file, ignored) || !SharedFile(file)) {
        throw BackupRefused("there is no such file, or it cannot be opened");
    }
    fs::create_directories(folder / replays_folder);
    std::optional<std::set<std::string>> listed;
    std::set<std::string> unpacked;
    try {
        library::ArchiveReader reader(file);
        std::uintmax_t total = 0;
        while (const std::optional<library::ArchiveEntry> entry = reader.next()) {
            check_going_on(stop);
            if (!is_part_name(entry->name)) {
                continue;
            }
            check_backup_size(entry->size);
            unpack_entry(reader, folder / path_from_utf8(entry->name), total);
            if (entry->name == list_name) {
                listed = names_listed_in(bytes_in(folder / list_name));
            } else {
                unpacked.insert(entry->name);
            }
        }
    } catch (const BackupRefused&) {
        throw;
    } catch (const std::runtime_error&) {
        throw BackupRefused(listed || starts_as_backup(file) ? damaged_backup : foreign_backup);
    }
    if (listed != unpacked) {
        throw BackupRefused(listed || starts_as_backup(file) ? damaged_backup : foreign_backup);
    }
}

bool starts_as_backup(const fs::path& file) {
    // The name of a ZIP's first file stands this far in.
    constexpr std::size_t name_offset = 30;
    std::string start(name_offset + list_name.size(), '\0');
    std::error_code ignored;
    return fs::is_regular_file(file, ignored) && SharedFile(file).read(start.data(), std::ssize(start)) &&
           start.starts_with("PK") && start.ends_with(list_name);
}

std::string bytes_in(const fs::path& file) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(file, error);
    std::string bytes(error ? 0 : static_cast<std::size_t>(size), '\0');
    if (error || !SharedFile(file).read(bytes.data(), std::ssize(bytes))) {
        throw std::runtime_error(fmt::format("{} cannot be read", utf8_of(file.filename())));
    }
    return bytes;
}

} // namespace tutti::profile
