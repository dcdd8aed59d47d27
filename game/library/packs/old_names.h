#pragma once

#include <string>
#include <string_view>

/// Windows writes the names in a zip in its own code page, and does not say which.
namespace tutti::library {

/// For all the names of one archive that are not UTF-8, a line each.
std::string code_page_of(const std::string& names);

std::string name_in_utf8(std::string_view name, const std::string& code_page);

} // namespace tutti::library
