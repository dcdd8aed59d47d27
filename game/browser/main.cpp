// Tutti in a page. It runs in a worker, so it may wait as a desktop's main thread does.

#include "engine/platform/page/page.h"
#include "engine/platform/process.h"
#include "game/app/app.h"
#include "game/app/select/select_screen.h"
#include "game/browser/deliveries.h"
#include "game/browser/link.h"

#include <cstdint>
#include <optional>

namespace tutti::browser {
namespace {

struct Blank final : ui::Screen {
    void handle(const InputEvent& /*event*/) override {}
    void step(HostTime /*now*/) override {}
    ui::Pace pace(HostTime /*now*/) const override { return ui::Pace::animated; }
    void draw(engine::Canvas& /*canvas*/, HostTime /*now*/) override {}
};

/// A frame shows only once the next has begun.
void tick_until_shown(ui::Shell& shell) {
    for (const std::uint64_t wanted = shell.drawing().frames_drawn() + 2;
         shell.drawing().frames_drawn() < wanted;) {
        shell.drawing().request_frame();
        shell.tick();
    }
}

void run(app::App& shell, profile::Profile& profile) {
    // Shaders are compiled after the first frame, which can take seconds. No song may start meanwhile.
    const ui::Screen& blank = shell.open<Blank>();
    tick_until_shown(shell);
    shell.close(blank);

    const Link link(profile);
    auto& select = shell.open<app::SelectScreen>(
        shell, profile,
        app::SelectOptions{.path = link.folder(), .demos = engine::assets_folder() / "demos"});
    link.play(shell, profile);
    tick_until_shown(shell);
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
