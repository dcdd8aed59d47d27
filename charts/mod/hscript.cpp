#include "charts/mod/hscript.h"

#include "charts/formats/source.h"
#include "charts/mod/mod_folders.h"

#include <fmt/format.h>

#include <string>

namespace tutti::charts::mod {

std::filesystem::path find_hscript(const ModFolders& folders, std::string_view kind, std::string_view name) {
    const std::string named = fmt::format("{}/{}.hx", kind, name);
    if (std::filesystem::path file = folders.find_any({named, "data/" + named}); !file.empty()) {
        return file;
    }
    // V-Slice's may have any file name; each gives the name to its base class.
    for (const std::filesystem::path& file : folders.files_in(fmt::format("scripts/{}", kind))) {
        Diagnostics ignored;
        const std::string text =
            file.extension() == ".hxc" ? Source(file, ignored).read_head().value_or("") : "";
        const auto quotes = [&](char mark) {
            return text.find(fmt::format("super({0}{1}{0}", mark, name)) != std::string::npos;
        };
        if (quotes('"') || quotes('\'')) {
            return file;
        }
    }
    return {};
}

} // namespace tutti::charts::mod
