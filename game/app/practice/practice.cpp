#include "game/app/practice/practice.h"

#include "game/app/practice/practice_screen.h"

namespace tutti::app {

void open_practice(ui::Shell& shell, profile::Profile& profile, stage::PlaySetup setup,
                   std::filesystem::path path) {
    open_practice(shell, profile,
                  {.path = std::move(path), .read = [setup = std::move(setup)] { return Reading{setup}; }});
}

void open_practice(ui::Shell& shell, profile::Profile& profile, PracticeOptions options) {
    shell.open<PracticeScreen>(shell, profile, std::move(options));
}

} // namespace tutti::app
