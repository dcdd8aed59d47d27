// Tutti in a page. It runs in a worker, so it may wait as a desktop's main thread does.

#include "engine/platform/page/page.h"
#include "engine/platform/process.h"
#include "game/app/app.h"
#include "game/app/select/select_screen.h"
#include "game/browser/deliveries.h"
#include "game/browser/link.h"

namespace tutti::browser {
namespace {

void run(app::App& shell, profile::Profile& profile) {
    const Link link(profile);
    auto& select = shell.open<app::SelectScreen>(
        shell, profile,
        app::SelectOptions{.path = link.folder(), .demos = engine::assets_folder() / "demos"});
    link.play(shell, profile);
    while (shell.drawing().frames_drawn() == 0) {
        shell.tick();
    }
    engine::page::ask("started");
    for (Deliveries deliveries(shell, select, profile.folders()); shell.running();) {
        shell.tick();
        deliveries.step();
    }
}

} // namespace
} // namespace tutti::browser

int main() {
    using namespace tutti;
    // Outside the `try`, since its end waits for a frame, and the player should hear of a failure first.
    std::optional<profile::Profile> profile;
    std::optional<app::App> shell;
    try {
        profile.emplace(library::user_folders());
        browser::run(shell.emplace(*profile), *profile);
    } catch (const std::exception& error) {
        engine::page::ask("fail", error.what());
    }
}
