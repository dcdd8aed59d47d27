#pragma once

#include "engine/base/problem.h"

#include <filesystem>
#include <string_view>

namespace tutti {

enum class Durability : bool {
    /// For what is rewritten all the time and worth nothing after a power cut.
    relaxed,
    /// The bytes are on the disk when the call returns.
    flushed,
};

/// Writes beside the file and renames, so that a reader or a crash sees all of the old or all of the new.
/// Makes the file's folders.
[[nodiscard]] Problem replace_file(const std::filesystem::path& file, std::string_view bytes,
                                   Durability durability = Durability::flushed);

} // namespace tutti
