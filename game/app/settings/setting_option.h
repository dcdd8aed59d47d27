#pragma once

#include "game/profile/settings/setting.h"
#include "game/ui/widgets/option_list.h"

namespace tutti::app {

/// A menu row that steps or slides a setting through its presets. `settings` must outlive it.
ui::Option option_for(const profile::Setting& setting, profile::Settings& settings,
                      const profile::Machine& machine = {});

} // namespace tutti::app
