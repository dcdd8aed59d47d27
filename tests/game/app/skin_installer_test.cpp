#include "engine/base/text.h"
#include "game/app/app.h"
#include "game/profile/skins.h"
#include "tests/game/app/app_rig.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/zip_of.h"

namespace tutti::app {
namespace {

struct DropCounter final : ui::Screen {
    void handle(const engine::InputEvent& event) override {
        drops += event.as<engine::DropEvent>() != nullptr ? 1 : 0;
    }
    void step(HostTime /*now*/) override {}
    ui::Pace pace(HostTime /*now*/) const override { return ui::Pace::animated; }
    void draw(engine::Canvas& /*canvas*/, HostTime /*now*/) override {}

    int drops = 0;
};

} // namespace

TEST_CASE("a skin that is dropped on any screen is installed once and worn, unless it reaches outside") {
    const tests::ScratchFolder home;
    const auto folders = library::UserFolders::under(home.path());
    profile::Profile profile(folders);
    App app(profile, small_app());
    const DropCounter& screen = app.open<DropCounter>();
    const games::Game& mania = *games::find_game("mania");
    const auto drop = [&](const char* name, const char* entry) {
        app.dispatch({.what = engine::DropEvent{home.write(name, tests::zip_of({{entry, "[Mania]"}}))}});
    };
    drop("Escape.osk", "../../escaped.ini");
    drop("Bars.OSK", "skin.ini");
    drop("Bars.OSK", "skin.ini");
    drop("Rings.osk", "Skin.ini");
    drop("songs.zip", "a.sm");
    const std::filesystem::path skins = home / "skins" / "mania";
    tick_until(app, [&] { return profile.settings.of(mania).skin == "Rings"; });

    CHECK(screen.drops == 1);
    CHECK(profile::installed_skins(folders.data, mania) == std::vector{skins / "Bars", skins / "Rings"});
    CHECK(!std::filesystem::exists(home / "escaped.ini"));
    CHECK(profile::look_with_skin(profile::Profile(folders).settings, folders.data, mania).skin ==
          utf8_of(skins / "Rings"));
}

} // namespace tutti::app
