#include "engine/base/program_folder.h"

namespace tutti {

std::filesystem::path program_folder() {
    return "/tutti";
}

} // namespace tutti
