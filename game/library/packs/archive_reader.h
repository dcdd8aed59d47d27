#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>

namespace tutti::library {

struct ArchiveEntry {
    enum class Kind : std::uint8_t { file, folder, other };

    /// In UTF-8, and otherwise as the archive has it: it may lead anywhere.
    std::string name;
    Kind kind = Kind::file;
    /// What the archive claims.
    std::uintmax_t size = 0;
};

/// Reads a zip, 7z or rar from first entry to last, whatever it is called. Throws std::runtime_error with
/// words for the player.
class ArchiveReader {
public:
    explicit ArchiveReader(const std::filesystem::path& file);
    ~ArchiveReader();

    /// Nothing after the last.
    std::optional<ArchiveEntry> next();
    /// The next bytes of the current entry; 0 at its end.
    std::size_t read(std::span<char> bytes);

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace tutti::library
