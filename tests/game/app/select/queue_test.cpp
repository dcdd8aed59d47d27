#include "game/app/app.h"
#include "game/app/queue/queue_screen.h"
#include "game/ui/widgets/backdrop.h"
#include "tests/game/app/select/select_rig.h"
#include "tests/support/media_files.h"

#include <string>

namespace tutti::app {
namespace {

struct QueueRig : SelectRig {
    QueueRig() : SelectRig(phone_app()) {
        for (const char* title : {"A", "B", "C"}) {
            add_song(title, title);
        }
        open();
        REQUIRE(lists(3));
    }

    std::string next_title() const { return screen->next_song() ? screen->next_song()->title : "none"; }
    void press_and_wait(std::initializer_list<PadButton> buttons) {
        press(buttons);
        await_frame(shell);
    }
};

} // namespace

TEST_CASE_FIXTURE(QueueRig, "a gamepad and a finger queue songs, reorder them and remove them") {
    using enum PadButton;
    send(KeyEvent{.key = Key::insert, .pressed = true});
    press_and_wait({down, y, a, down, y, a, y, down, a});
    CHECK(next_title() == "A");
    press_and_wait({right_shoulder});
    CHECK(next_title() == "B");
    check_fits_phone(shell);

    const ui::PageFrame frame(ui::Metrics(Vec2(844, 390)));
    tap_at(shell, frame.body.at(0.5F, 0) + Vec2(0, 2.5F * QueueScreen::row_height * frame.scale));
    press_and_wait({left_shoulder, left_shoulder, left_shoulder});
    CHECK(next_title() == "C");
    press_and_wait({x});
    CHECK(next_title() == "B");
    press_and_wait({left, left, left, a, a});
    CHECK(next_title() == "none");
    press_and_wait({up});
    CHECK(song().title == "B");
}

TEST_CASE("a queue plays in its order, tells what is next, and keeps what was not played") {
    const tests::ScratchFolder home;
    tests::make_signal(home / "music.wav", "0", 0.1);
    profile::Profile profile(library::UserFolders::under(home.path()));
    profile.settings.autoplay = true;
    profile.settings.now_playing_folder = home.path().string();
    SongQueue queue;
    const auto add = [&](const std::string& title, const std::string& offset) {
        const std::string text = "#TITLE:" + title + ";#MUSIC:music.wav;#OFFSET:" + offset +
                                 ";#BPMS:0=60;#NOTES:dance-single::Easy:1::1000;";
        const library::ChartEntry chart{.rules = "stepmania"};
        queue.add({{.title = title, .charts = {chart}}, chart, {.path = home.write(title + ".sm", text)}});
    };
    add("Short", "0");
    add("Long", "-600");
    add("Last", "0");
    App shell(profile, small_app());
    shell.open<QueueScreen>(shell, profile, queue);
    tick_until(shell, [&] {
        // It starts the queue and ends each card, and means nothing to a play.
        shell.dispatch({HostClock::now(), KeyEvent{.key = Key::keypad_enter, .pressed = true}});
        const std::string json = tests::read_file(home / "now-playing.json");
        return json.starts_with(R"({"state":"playing","title":"Long")") &&
               json.find(R"("next":{"title":"Last")") != std::string::npos;
    });
    for (const SDL_Scancode key : {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN}) {
        press(key);
    }
    tick_until(shell, [&] { return queue.songs().size() == 2; });
    CHECK(queue.next()->title == "Long");
    shell.quit();
}

} // namespace tutti::app
