#include "engine/platform/host.h"

namespace tutti::engine::host {

bool is_browser() {
    return false;
}

bool pick_files(Wanted /*wanted*/) {
    return false;
}

bool edit_with_own_keyboard(std::string_view /*text*/) {
    return false;
}

void announce_result(std::string_view /*json*/) {}

} // namespace tutti::engine::host
