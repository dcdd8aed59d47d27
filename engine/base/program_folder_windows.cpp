#include "engine/base/program_folder.h"
#include "engine/base/same_file.h"
#include "engine/base/win32.h"

namespace tutti {

std::filesystem::path program_folder() {
    const auto own_name = [](wchar_t* text, DWORD size) { return GetModuleFileNameW(nullptr, text, size); };
    return real_place(win32::text_from(own_name)).parent_path();
}

} // namespace tutti
