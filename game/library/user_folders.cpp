#include "game/library/user_folders.h"

#include "engine/base/program_folder.h"
#include "engine/base/text.h"
#include "game/library/usual_folders.h"

#include <cstdlib>

namespace tutti::library {

UserFolders user_folders() {
    if (const char* chosen = std::getenv("TUTTI_HOME"); chosen != nullptr && *chosen != '\0') {
        return UserFolders::under(path_from_utf8(chosen));
    }
    const std::filesystem::path beside = program_folder();
    // Windows makes a new file a `.txt`, and hides that it did.
    for (const char* mark : {"portable", "portable.txt"}) {
        if (std::error_code ignored; std::filesystem::exists(beside / mark, ignored)) {
            return UserFolders::under(beside / "userdata");
        }
    }
    return usual_folders();
}

} // namespace tutti::library
