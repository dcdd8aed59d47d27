#include "game/app/app.h"
#include "tests/game/app/app_rig.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/system.h"

#include <atomic>

namespace tutti::app {
namespace {

struct Witness final : ui::Screen {
    void handle(const engine::InputEvent& event) override { heard = event; }
    void step(HostTime /*now*/) override { ++steps; }
    ui::Pace pace(HostTime /*now*/) const override { return ui::Pace::animated; }
    void draw(engine::Canvas& /*canvas*/, HostTime /*now*/) override { ++frames; }

    engine::InputEvent heard;
    int steps = 0;
    std::atomic<int> frames = 0;
};

struct Witnessed {
    tests::ScratchFolder home;
    profile::Profile profile{library::UserFolders::under(home.path())};
    App app{profile, small_app()};
    Witness& witness = app.open<Witness>();
};

} // namespace

TEST_CASE_FIXTURE(Witnessed,
                  "drawing never drops below other programs' priority" * doctest::skip(tests::on_windows)) {
    tick_until(app, [&] { return witness.frames > 2; });
    for (const auto& thread : std::filesystem::directory_iterator("/proc/self/task")) {
        const std::string status = tests::read_file(thread.path() / "stat");
        // The policy is the 39th field after the name. Mesa's disk cache may yield.
        constexpr std::string_view idle_policy = "5";
        if (status.find("disk") == std::string::npos) {
            CHECK(split_words(std::string_view(status).substr(status.rfind(')') + 1)).at(38) != idle_policy);
        }
    }
}

TEST_CASE_FIXTURE(Witnessed, "a mat's buttons reach a menu as a gamepad's, unless they are spare") {
    const auto heard = [&](bool spare) {
        app.dispatch({.what = engine::PadEvent{.button = engine::numbered_pad_button(9), .spare = spare}});
        return std::get<engine::PadEvent>(witness.heard.what).button;
    };
    CHECK(heard(false) == engine::PadButton::a);
    CHECK(heard(true) == engine::numbered_pad_button(9));
}

} // namespace tutti::app
