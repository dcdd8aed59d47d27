#include "game/app/app.h"
#include "game/app/select/select_screen.h"
#include "game/app/settings/settings_screen.h"
#include "game/library/songs/song_index.h"
#include "game/profile/backup/backup.h"
#include "tests/game/app/phone_rig.h"
#include "tests/game/library/song_files.h"

#include <filesystem>

namespace tutti::app {
namespace {

/// Presses a pad's button, and lets the screens act on it.
void push_button(ui::Shell& shell, PadButton button) {
    for (const bool pressed : {true, false}) {
        shell.dispatch({HostClock::now(), PadEvent{.button = button, .pressed = pressed}});
    }
    await_frame(shell);
}

} // namespace

TEST_CASE("the settings screen saves a backup and loads it with a pad, and fits a phone") {
    const tests::LibraryHome home;
    profile::Profile profile(home.folders);
    profile.settings.hit_volume = 0.25;
    App app(profile, phone_app());
    const SettingsScreen& screen = app.open<SettingsScreen>(app, profile);
    await_frame(app);
    push_button(app, PadButton::left_shoulder);
    const std::filesystem::path file = profile::new_backup_path(home.folders);
    push_button(app, PadButton::a);
    tick_until(app, [&] { return std::filesystem::exists(file); });
    check_fits_phone(app);
    app.close_above(screen);
    await_frame(app);

    profile.settings.hit_volume = 1;
    push_button(app, PadButton::down);
    push_button(app, PadButton::a);
    push_button(app, PadButton::a);
    tick_until(app, [&] { return profile.settings.hit_volume == 0.25; });
    check_fits_phone(app);
    CHECK(profile::Profile(home.folders).settings.hit_volume == 0.25);

    push_button(app, PadButton::down);
    push_button(app, PadButton::a);
    tick_until(app, [&] { return profile.settings.hit_volume == 1; });
    CHECK(profile::Profile(home.folders).settings.hit_volume == 1);
}

TEST_CASE("a backup that is dropped on song select shows there at once") {
    tests::LibraryHome there;
    there.add_song("Pack/A", "A");
    library::SongIndex index(there.folders);
    index.scan({.roots = {there.root}});
    CHECK_FALSE(profile::Shelf(there.folders).set_favourite(index.load().songs().front(), true));
    profile::save_backup(there / "a.tuttibackup", there.folders, {.sort = library::SongSort::artist});

    tests::LibraryHome here;
    here.add_song("Other/A", "A");
    profile::Profile profile(here.folders);
    profile.settings.calibration_offered = true;
    App app(profile, small_app());
    const SelectScreen& screen = app.open<SelectScreen>(app, profile, SelectOptions{.built_in = {here.root}});
    tick_until(app, [&] { return screen.selection().song() != nullptr; });
    app.dispatch({.what = engine::DropEvent{there / "a.tuttibackup"}});
    tick_until(app, [&] { return profile.settings.sort == library::SongSort::artist; });
    app.close_above(screen);
    tick_until(
        app, [&] { return profile.shelf().favourites().contains(screen.selection().songs().front()->id()); });
    CHECK(screen.selection().query().sort == library::SongSort::artist);
}

} // namespace tutti::app
