#include "engine/platform/process.h"

#include "engine/base/program_folder.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <stdexcept>

namespace tutti::engine {

std::filesystem::path assets_folder() {
    const std::filesystem::path folder = program_folder();
    const std::filesystem::path above = folder.parent_path();
    for (const auto& candidate :
         {folder / "assets", above / "share/tutti/assets", above / "share/tutti", above / "assets"}) {
        std::error_code error;
        if (std::filesystem::is_directory(candidate, error)) {
            return candidate;
        }
    }
    throw std::runtime_error(fmt::format("Tutti's assets are missing from {}. Unpack the whole download, and "
                                         "start Tutti from where it then is",
                                         utf8_of(folder / "assets")));
}

} // namespace tutti::engine
