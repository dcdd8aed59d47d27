#pragma once

#include "game/profile/profile.h"
#include "game/ui/widgets/option_list.h"

#include <filesystem>
#include <string>
#include <vector>

namespace tutti::app {

/// Each works in the background behind a card, and then says how it went.
void open_backup_saving(ui::Shell& shell, profile::Profile& profile);
void open_backup_loading(ui::Shell& shell, profile::Profile& profile, const std::filesystem::path& file);

/// A dialog that every option closes.
void open_backup_dialog(ui::Shell& shell, std::string title, const std::string& detail,
                        std::vector<ui::Option> options);

} // namespace tutti::app
