#pragma once

#include "engine/base/problem.h"
#include "engine/base/staged.h"

#include <string_view>

namespace tutti {

/// Saves a whole file by way of `Staged`. Makes the file's folders, and follows a link, so that it stays one.
[[nodiscard]] Problem replace_file(const std::filesystem::path& file, std::string_view bytes,
                                   Durability durability = Durability::flushed);

} // namespace tutti
