#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>

namespace tutti {

enum class Durability : bool {
    /// For what is rewritten all the time and worth nothing after a power cut.
    relaxed,
    /// The bytes are on the disk when the call returns.
    flushed,
};

/// A file or folder on its way to its place. It is made under a hidden name beside that place, and is
/// removed unless committed: a reader, a full disk or a crash leaves all of the old or all of the new.
class Staged {
public:
    /// Touches nothing yet. The folder that holds `place` must exist.
    explicit Staged(std::filesystem::path place);
    ~Staged();
    Staged(const Staged&) = delete;
    Staged& operator=(const Staged&) = delete;

    /// Where to make the file or folder.
    const std::filesystem::path& path() const { return hidden_; }

    /// Makes the file from what `content` writes.
    [[nodiscard]] std::error_code write(const std::function<void(std::ostream&)>& content);

    /// A file replaces a file, whose permissions it keeps, or a link, which is not followed. Nothing
    /// replaces a pipe, a device, or a folder that holds anything.
    [[nodiscard]] std::error_code commit(Durability durability = Durability::flushed);
    /// For a place on the same disk whose name is known only at the end.
    [[nodiscard]] std::error_code commit_as(const std::filesystem::path& place,
                                            Durability durability = Durability::flushed);

private:
    std::filesystem::path place_;
    std::filesystem::path hidden_;
};

/// Waits until a file, or a folder with all that is in it, would survive a power cut.
[[nodiscard]] std::error_code flush_whole(const std::filesystem::path& path);

/// Writes in place, and so is only for what nobody reads yet, or for a pipe.
[[nodiscard]] std::error_code write_file(const std::filesystem::path& file,
                                         const std::function<void(std::ostream&)>& content);

} // namespace tutti
