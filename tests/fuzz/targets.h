#pragma once

#include <span>
#include <string_view>

namespace tutti::tests {

/// Parts an input into the files of a song folder, for the formats that have several.
inline constexpr std::string_view file_divider = "\n=====\n";

/// Gives arbitrary bytes to one reader, and goes on to use whatever it accepts.
struct FuzzTarget {
    std::string_view name;
    /// Returns whether the bytes were accepted. Throws if a promise of the product's does not hold.
    bool (*run)(std::string_view bytes);
};

std::span<const FuzzTarget> fuzz_targets();

} // namespace tutti::tests
