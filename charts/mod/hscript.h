#pragma once

#include <filesystem>
#include <string_view>

namespace tutti::charts::mod {

class ModFolders;

/// The HScript of one of a mod's `stages` or `characters`, which Tutti cannot run. Empty if it has none.
std::filesystem::path find_hscript(const ModFolders& folders, std::string_view kind, std::string_view name);

} // namespace tutti::charts::mod
