#pragma once

#include "game/app/play/play_screen.h"

namespace tutti::app {

/// Opens the menu over a play that has run out of life: its figures, how far it got, and ways to go again.
void open_fail_menu(ui::Shell& shell, PlayScreen& play);

} // namespace tutti::app
