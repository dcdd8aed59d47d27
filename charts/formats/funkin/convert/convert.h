#pragma once

#include "charts/song.h"

#include <functional>
#include <stdexcept>

namespace tutti::charts::funkin {

enum class Target : std::uint8_t { funkin_view, enigma };
inline constexpr std::array<std::string_view, 2> target_names{"funkin-view", "enigma"};

/// Something that the target cannot hold, and how many times the chart has it.
struct Loss {
    std::string what;
    std::uint64_t count = 0;
};

struct ConvertError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

enum class Overwrite : bool { never, allowed };

/// Told now and then what share of the notes is written. It may throw to stop the conversion.
using Progress = std::function<void(double)>;

/// Writes one chart of a song, streaming its notes; `out` is a folder for Funkin' View and a file for Enigma.
/// Throws if the chart does not fit or cannot be written, and then leaves `out` as it was.
std::vector<Loss> convert(const Song& song, const Chart& chart, Target target,
                          const std::filesystem::path& out, Overwrite overwrite, Progress progress = {});

} // namespace tutti::charts::funkin
