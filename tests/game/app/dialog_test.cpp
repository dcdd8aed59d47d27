#include "game/ui/metrics.h"
#include "game/ui/widgets/dialog.h"
#include "tests/game/app/app_rig.h"

#include <vector>

namespace tutti::app {

TEST_CASE("a long dialog scrolls by wheel, finger and keys, and a drag chooses nothing") {
    using engine::PointerPhase;
    ui::Shell shell(small_app());
    std::vector<int> chosen;
    ui::DialogContent content;
    for (int row = 0; row < 20; ++row) {
        content.options.push_back({.label = "Row", .accept = [&chosen, row] { chosen.push_back(row); }});
    }
    shell.open<ui::Dialog>(shell, std::move(content));
    shell.tick();
    const engine::Vec2 screen = shell.window().drawable_size().vec();
    // The third row is in the middle of the screen.
    const auto finger = [&](PointerPhase phase, float rows_down = 0) {
        const engine::Vec2 aside{0,
                                 (rows_down * ui::OptionList::row_height - 20) * ui::Metrics(screen).scale};
        shell.dispatch(
            {HostClock::now(), engine::PointerEvent{.phase = phase, .position = screen / 2.0F + aside}});
    };
    const auto tap_until = [&](int row) {
        tick_until(shell, [&] {
            finger(PointerPhase::down);
            finger(PointerPhase::up);
            return !chosen.empty() && chosen.back() == row;
        });
    };
    tap_until(2);
    shell.dispatch({HostClock::now(), engine::WheelEvent{.scroll = {0, -2}}});
    tap_until(4);

    finger(PointerPhase::down);
    finger(PointerPhase::move, -3);
    finger(PointerPhase::up, -3);
    press(SDL_SCANCODE_UP);
    press(SDL_SCANCODE_RETURN);
    tick_until(shell, [&] { return chosen.back() != 4; });
    CHECK(chosen.back() == 3);
    tap_until(7);
}

TEST_CASE("a held direction comes again in a menu that asks for it, until it is let go of") {
    struct Counter final : ui::MenuScreen {
        Counter(ui::Shell& shell, bool repeating) : MenuScreen(shell), repeats(repeating) {}
        bool repeats_directions() const override { return repeats; }
        void on_event(const InputEvent& event) override {
            downs += ui::menu_action(event) == ui::MenuAction::down ? 1 : 0;
        }
        void on_draw(engine::Canvas& /*canvas*/, HostTime /*now*/) override {}

        bool repeats;
        int downs = 0;
    };
    ui::Shell shell(small_app());
    for (const bool repeats : {false, true}) {
        Counter menu(shell, repeats);
        menu.enter();
        HostTime now{};
        for (const bool pressed : {true, false}) {
            menu.handle({now, PadEvent{.button = PadButton::down, .pressed = pressed}});
            for (const HostTime end = now + 500ms; now < end; now += 100ms) {
                menu.step(now);
            }
        }
        CHECK(menu.downs == (repeats ? 2 : 1));
    }
}

} // namespace tutti::app
