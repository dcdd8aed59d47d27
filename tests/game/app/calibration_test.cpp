#include "game/app/calibration/key_test_screen.h"
#include "game/app/calibration/offer_calibration.h"
#include "game/app/calibration/tap_screen.h"
#include "tests/game/app/phone_rig.h"

namespace tutti::app {

using namespace std::chrono_literals;

TEST_CASE("taps give their median delay, whatever a few strays do") {
    TapSeries series;
    int beat = 0;
    for (const auto late : {38ms, 42ms, -150ms, 40ms, 44ms, 390ms, 36ms, 300ms}) {
        CHECK(series.add(beat++ * TapSeries::beat + late));
    }
    CHECK(series.estimate().value().offset_ms == 40);
    CHECK(series.estimate().value().spread_ms == doctest::Approx(std::sqrt(8)));
    CHECK_FALSE(series.estimate().value().is_steady);
    CHECK(std::ranges::count(series.taps(), true, &TapSeries::Tap::stray) == 3);
}

TEST_CASE("a wireless speaker's delay is not taken for an early tap") {
    for (const auto late : {350ms, -120ms}) {
        TapSeries series;
        for (int beat = 0; !series.complete(); ++beat) {
            REQUIRE(series.add(beat * TapSeries::beat + late));
        }
        CHECK(series.estimate().value().offset_ms == late.count());
    }
}

TEST_CASE("a beat takes one tap, and none counts before the first beat") {
    TapSeries series;
    CHECK_FALSE(series.add(-700ms));
    CHECK(series.add(10ms));
    CHECK_FALSE(series.add(25ms));
    CHECK(series.add(1800ms));
    CHECK_FALSE(series.estimate());
}

TEST_CASE("tapping along on a pad saves the visual offset, timed by the events' own stamps") {
    const tests::ScratchFolder home;
    profile::Profile profile(library::UserFolders::under(home.path()));
    ui::Shell shell(small_app());
    TapScreen& screen = shell.open<TapScreen>(shell, profile, Sense::sight);
    // The beat begins while the screen is entered.
    const HostTime before = HostClock::now();
    shell.tick();
    const double doubt_ms = std::chrono::duration<double, std::milli>(HostClock::now() - before).count();
    const auto tap_beat = [&](std::size_t beat) {
        screen.handle({before + static_cast<int>(beat) * TapSeries::beat + 390ms,
                       engine::PadEvent{.button = engine::PadButton::a, .pressed = true}});
    };
    // Taps before the first beat and after the last are not counted, and the last of all presses Save.
    for (std::size_t beat = 0; beat < TapSeries::taps_wanted + 200; ++beat) {
        tap_beat(beat);
    }
    tick_until(shell, [&] { return !shell.running(); });
    const profile::Settings saved = profile::Profile(profile.folders()).settings;
    CHECK(saved.visual_offset_ms == profile.settings.visual_offset_ms);
    CHECK(saved.visual_offset_ms <= 390);
    CHECK(saved.visual_offset_ms >= 389 - doubt_ms);
    CHECK(saved.audio_offsets_ms.empty());
}

TEST_CASE("after uneven taps the suggested button tries again, and saves nothing") {
    const tests::ScratchFolder home;
    profile::Profile profile(library::UserFolders::under(home.path()));
    ui::Shell shell(phone_app());
    TapScreen& screen = shell.open<TapScreen>(shell, profile, Sense::sight);
    shell.tick();
    const HostTime start = HostClock::now();
    for (int beat = 0; beat < 40; ++beat) {
        screen.handle({start + beat * TapSeries::beat + 40ms + beat % 4 * 60ms,
                       engine::PadEvent{.button = engine::PadButton::a, .pressed = true}});
    }
    check_fits_phone(shell);
    CHECK(shell.running());
    CHECK(profile.settings.visual_offset_ms == 0);
    shell.open<KeyTestScreen>(shell);
    check_fits_phone(shell);
}

TEST_CASE("calibration is offered once") {
    const tests::ScratchFolder home;
    profile::Profile profile(library::UserFolders::under(home.path()));
    ui::Shell shell(small_app());
    offer_calibration(shell, profile);
    CHECK(shell.running());
    press(SDL_SCANCODE_ESCAPE);
    tick_until(shell, [&] { return !shell.running(); });

    profile::Profile next_time(profile.folders());
    offer_calibration(shell, next_time);
    CHECK_FALSE(shell.running());
}

} // namespace tutti::app
