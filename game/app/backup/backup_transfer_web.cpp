#include "engine/base/text.h"
#include "engine/platform/host.h"
#include "engine/platform/page/page.h"
#include "game/app/backup/backup_transfer.h"

#include <fmt/format.h>

namespace tutti::app {

std::string hand_over_backup(const std::filesystem::path& file) {
    engine::page::ask("download", utf8_of(file));
    std::error_code ignored;
    std::filesystem::remove(file, ignored);
    return fmt::format("It is among your downloads, as {}.", utf8_of(file.filename()));
}

void pick_backup(ui::Shell& /*shell*/, const library::UserFolders& /*folders*/) {
    engine::host::pick_files(engine::host::Wanted::backup);
}

} // namespace tutti::app
