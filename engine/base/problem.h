#pragma once

#include <optional>
#include <string>

namespace tutti {

/// Nothing if all went well; else a sentence for the player. Saving never throws: a full disk must not end a
/// play.
using Problem = std::optional<std::string>;

} // namespace tutti
