#pragma once

#include <string>
#include <string_view>

namespace tutti::ui {

/// A message with each path in it cut to its last name, for a screen that may be on a stream.
/// `AC/DC` is no path: a relative one needs two slashes or a file's extension.
std::string without_paths(std::string_view message);

} // namespace tutti::ui
