#include "engine/platform/host.h"
#include "engine/platform/page/page.h"

#include <array>

namespace tutti::engine::host {

bool is_browser() {
    return true;
}

bool pick_files(Wanted wanted) {
    constexpr std::array names{"songs", "music", "backup"};
    page::ask("pickFiles", names.at(static_cast<std::size_t>(wanted)));
    return true;
}

bool edit_with_own_keyboard(std::string_view text) {
    return page::ask("editText", text) == "true";
}

void announce_result(std::string_view json) {
    page::ask("announceResult", json);
}

} // namespace tutti::engine::host
