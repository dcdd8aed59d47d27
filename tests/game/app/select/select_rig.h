#pragma once

#include "game/app/app.h"
#include "game/app/select/select_screen.h"
#include "tests/game/app/phone_rig.h"
#include "tests/game/library/song_files.h"
#include "tests/support/process.h"

namespace tutti::app {

/// Song select in a real shell with no display.
struct SelectRig : tests::LibraryHome {
    profile::Profile profile{folders};
    App shell;
    SelectScreen* screen = nullptr;

    explicit SelectRig(const ui::ShellOptions& options = {.window = {.size = {320, 180}}})
        : shell(profile, options) {}

    void open(const std::filesystem::path& first = {}) {
        profile.settings.calibration_offered = true;
        screen = &shell.open<SelectScreen>(
            shell, profile,
            SelectOptions{.built_in = {root}, .path = first, .browse_from = path() / "downloads"});
        shell.tick();
    }
    bool reaches(const std::function<bool()>& condition) {
        return tests::eventually([&] {
            shell.tick();
            return condition();
        });
    }
    bool lists(std::size_t songs) {
        return reaches([&] { return screen->selection().songs().size() == songs && !screen->is_scanning(); });
    }
    const library::SongEntry& song() const { return *screen->selection().song(); }

    template <typename Event>
    void send(Event event) {
        shell.dispatch({HostClock::now(), std::move(event)});
    }
    /// Presses keys, each of which is seen before the next.
    void type(std::initializer_list<Key> keys) {
        for (const Key key : keys) {
            send(KeyEvent{.key = key, .pressed = true});
            await_frame(shell);
        }
    }
    void press(std::initializer_list<PadButton> buttons) {
        for (const PadButton button : buttons) {
            send(PadEvent{.button = button, .pressed = true});
            send(PadEvent{.button = button, .pressed = false});
        }
    }
};

} // namespace tutti::app
