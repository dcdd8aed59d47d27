#include "game/stage/controls.h"
#include "game/stage/preferences.h"
#include "game/stage/take.h"
#include "tests/game/app/app_rig.h"
#include "tests/support/scratch_folder.h"

#include <fmt/format.h>

namespace tutti::app {

TEST_CASE("each lane of a mania map is hit by a key of its own, and up to ten lanes by a pad's button") {
    const tests::ScratchFolder home;
    const profile::Profile profile(library::UserFolders::under(home.path()));
    for (int lanes = 1; lanes <= 18; ++lanes) {
        std::string map = fmt::format("[General]\nMode: 3\n[Difficulty]\nCircleSize: {}\n", lanes);
        map += "[TimingPoints]\n0,500\n[HitObjects]\n";
        for (int lane = 0; lane < lanes; ++lane) {
            map += fmt::format("{},0,{},1,0\n", (512 * lane + 256) / lanes, 1000 * (lane + 1));
        }
        const stage::PlaySetup setup = setup_from("a.osu", map);
        const auto perfects_by = [&](profile::InputDevice device) {
            stage::Controls controls(stage::preferences_for(profile, setup).bindings);
            stage::Take take(setup);
            SongTime time{};
            for (const auto& buttons :
                 profile.settings.inputs_for(device, profile::layout_of(setup.chart()))) {
                time += std::chrono::seconds(1);
                engine::InputEvent event;
                if (const auto* key = std::get_if<engine::Key>(&buttons.at(0))) {
                    event.what = engine::KeyEvent{.key = *key, .pressed = true};
                } else {
                    event.what =
                        engine::PadEvent{.button = std::get<engine::PadButton>(buttons[0]), .pressed = true};
                }
                play::Input press = controls.from_button(event).value_or(play::Input{});
                press.time = time;
                take.input(press);
            }
            return take.conclude(stage::Outcome::Ending::completed).result.tally.verdicts[0];
        };
        INFO(lanes, " lanes");
        CHECK(perfects_by(profile::InputDevice::keyboard) == static_cast<std::uint64_t>(lanes));
        CHECK((lanes > 10 || perfects_by(profile::InputDevice::pad) == static_cast<std::uint64_t>(lanes)));
    }
}

} // namespace tutti::app
