#include "game/app/play/play_buttons.h"
#include "game/app/play/round.h"
#include "game/stage/play_request.h"
#include "game/ui/notices.h"
#include "tests/game/app/phone_rig.h"

#include <cmath>

namespace tutti::app {
namespace {

/// A play by hand on a key colour, with ten minutes to skip.
struct KeyedRig {
    tests::ScratchFolder home;
    profile::Profile profile{library::UserFolders::under(home.path())};
    ui::Shell shell{phone_app()};

    PlayScreen& start(playfields::HudMode hud) {
        profile.settings.look.key_colour = theme::chroma;
        profile.settings.look.hud = hud;
        // The countdown has words, so it comes later than any test runs.
        home.write("song/events.txt", "pos 599000 ctd 1\n");
        const auto chart =
            home.write("song/a.sm", "#OFFSET:-600;#BPMS:0=60;#NOTES:dance-single::Easy:1::1000,1000,1000;");
        PlayScreen& play =
            open_round(shell, profile, stage::load_setup({.path = chart, .no_fail = true}), {});
        await_frame(shell);
        return play;
    }
};

} // namespace

TEST_CASE_FIXTURE(KeyedRig, "a keyed feed has no card or button, yet a finger skips and pauses") {
    PlayScreen& play = start(playfields::HudMode::full);
    CHECK(play.stage().playing());
    CHECK_FALSE(std::isfinite(shell.drawing().smallest_drawn().target));

    const ui::Metrics metrics(Vec2(844, 390));
    const stage::Stage& stage = play.stage();
    tap_at(shell,
           skip_button_area(metrics, stage.playfield(), stage.preferences().look, stage.setup().chart().lanes)
               .centre());
    CHECK(stage.time() > 590s);
    tap_at(shell, pause_button_area(metrics).centre());
    CHECK_FALSE(stage.playing());
}

TEST_CASE_FIXTURE(KeyedRig, "a keyed feed with no HUD has no word on it") {
    shell.notify("Before");
    start(playfields::HudMode::off);
    shell.notify("During");
    shell.show_progress("Exporting clip", 50);
    await_frame(shell);
    CHECK_FALSE(std::isfinite(shell.drawing().smallest_drawn().text));
}

TEST_CASE("notices that are held get their turns afterwards, one by one") {
    ui::Notices notices;
    notices.hold(true);
    for (const char* text : {"1", "2", "3", "4", "5", "5"}) {
        notices.post(text);
    }
    HostTime now = HostClock::now();
    notices.step(now);
    CHECK(notices.pace(now) == ui::Pace::still);

    notices.hold(false);
    int turns = 0;
    for (; notices.step(now), notices.pace(now) == ui::Pace::animated; now += 1min) {
        ++turns;
    }
    CHECK(turns == 5);
}

} // namespace tutti::app
