#include "game/app/app.h"
#include "game/ui/widgets/backdrop.h"
#include "game/ui/widgets/button_row.h"
#include "game/ui/widgets/dialog.h"
#include "game/ui/widgets/keyboard.h"
#include "game/ui/widgets/tab_bar.h"
#include "tests/game/app/phone_rig.h"
#include "tests/support/scratch_folder.h"

#include <string>

namespace tutti::app {
namespace {

struct WidgetPage final : ui::MenuScreen {
    explicit WidgetPage(ui::Shell& shell)
        : MenuScreen(shell), buttons(shell, {{"Go", Key::f1, [] {}}}),
          keyboard(shell, {.type = [this](std::string_view letters) { text += letters; },
                           .erase = [this] { ui::erase_last(text); },
                           .done = [this] { text += '\n'; }}) {}

    void on_event(const InputEvent& event) override { keyboard.handle(event); }
    void on_draw(Canvas& canvas, HostTime now) override {
        const ui::PageFrame frame(canvas);
        ui::draw_page(canvas, theme::cyan, "Title", "A hint");
        tabs.draw(canvas, {0, 0, 400, ui::TabBar::height * frame.scale}, now, true);
        buttons.draw(canvas, frame.buttons);
        keyboard.draw(canvas, {0, 0, 500, 250});
    }

    ui::TabBar tabs{{{"One", theme::cyan}, {"Two", theme::pink}}};
    ui::ButtonRow buttons;
    ui::Keyboard keyboard;
    std::string text;
};

} // namespace

TEST_CASE("a unit stops shrinking on a small screen, however dense its pixels") {
    CHECK_FALSE(ui::Metrics({1280, 720}).compact);
    CHECK(ui::Metrics({1920, 1080}).scale == 1.5F);
    for (const float density : {1.0F, 3.0F}) {
        const ui::Metrics phone(Vec2(844, 390) * density, density);
        CHECK(phone.compact);
        CHECK(ui::Metrics::least_text * phone.scale >= 12 * density);
        CHECK(ui::Metrics::least_target * phone.scale >= 44 * density);
    }
}

TEST_CASE("the shared widgets fit a phone, where the keyboard types capitals and signs by finger and pad") {
    ui::Shell shell(phone_app());
    const WidgetPage& page = shell.open<WidgetPage>(shell);
    await_frame(shell);
    constexpr Vec2 first_letter{25, 75};
    for (const Vec2 key : {Vec2(50, 225), first_letter, first_letter, Vec2(150, 225), first_letter}) {
        tap_at(shell, key);
    }
    for (const PadButton button : {PadButton::right, PadButton::a, PadButton::a, PadButton::x}) {
        shell.dispatch({HostClock::now(), PadEvent{.button = button, .pressed = true}});
    }
    tap_at(shell, {450, 225});
    CHECK(page.text == "Qq<>\n");

    shell.notify("A notice");
    const ui::Option option{.label = "Row", .value = [] { return "Value"; }, .adjust = [](int) {}};
    shell.open<ui::Dialog>(shell,
                           ui::DialogContent{.title = "Title", .detail = "More", .options = {9, option}});
    check_fits_phone(shell);
}

TEST_CASE("with reduced motion, a menu's list is where it is wanted in the very next frame") {
    const tests::ScratchFolder home;
    profile::Profile profile(library::UserFolders::under(home.path()));
    profile.settings.look.reduced_motion = true;
    const App app(profile, small_app());
    for (const bool abrupt : {false, app.is_calm()}) {
        ui::ScrollList list({.row_height = 10});
        list.set_row_count(100);
        list.place({0, 0, 100, 50}, 1);
        list.set_abrupt(abrupt);
        list.centre_on(50);
        list.advance(HostClock::now());
        CHECK(list.is_moving() != abrupt);
    }
    CHECK(app.is_calm());
}

} // namespace tutti::app
