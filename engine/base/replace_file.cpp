#include "engine/base/replace_file.h"

#include "engine/base/same_file.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <ostream>

namespace tutti {

Problem replace_file(const std::filesystem::path& file, std::string_view bytes, Durability durability) {
    namespace fs = std::filesystem;
    const auto content = [&](std::ostream& out) { out << bytes; };
    std::error_code error;
    const fs::path target = real_place(file);
    fs::create_directories(target.parent_path(), error);
    if (std::error_code unknown; fs::is_other(file, unknown)) {
        // A pipe or a device, such as /dev/stdout, is written to and never replaced.
        error = write_file(file, content);
    } else if (!error) {
        Staged staged(target);
        error = staged.write(content);
        if (!error) {
            error = staged.commit(durability);
            if (error && durability == Durability::relaxed && fs::is_regular_file(target, unknown)) {
                // A reader on Windows may hold it open for good, and then allows only this.
                error = write_file(target, content);
            }
        }
    }
    return error ? Problem(fmt::format("cannot save {}: {}", utf8_of(file.filename()), error.message()))
                 : std::nullopt;
}

} // namespace tutti
