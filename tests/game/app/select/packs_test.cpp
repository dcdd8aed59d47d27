#include "game/app/select/search_keyboard.h"
#include "game/ui/widgets/backdrop.h"
#include "tests/game/app/select/select_rig.h"
#include "tests/support/chart_text.h"
#include "tests/support/media_files.h"
#include "tests/support/zip_of.h"

#include <doctest/doctest.h>

namespace tutti::app {
namespace {

/// Two packs, of two songs and one.
struct TwoPacks : Selection {
    TwoPacks() {
        const auto entry = [](const char* title, const char* pack, double level) {
            return library::SongEntry{.folder = std::string("/") + title,
                                      .title = title,
                                      .pack = pack,
                                      .charts = {{.file = "a", .level = 1}, {.file = "b", .level = level}}};
        };
        set_query({.sort = library::SongSort::pack});
        set_catalogue(std::make_shared<library::Catalogue>(
            std::vector{entry("Ash", "Trees", 5), entry("Birch", "Trees", 12), entry("Cod", "Fish", 9)}));
    }
    /// Initials, with headers in brackets and a star before the choice.
    std::string shown() const {
        std::string text;
        for (const ListRow& listed : rows()) {
            const library::SongEntry& entry = *songs()[listed.song];
            text += &listed == &rows()[row()] ? "*" : "";
            text += listed.is_header() ? '[' + entry.pack.substr(0, 1) + ']' : entry.title.substr(0, 1);
        }
        return text;
    }
};

struct PhoneSelect : SelectRig {
    const ui::Metrics metrics{{844, 390}};
    const SelectLayout layout{metrics};

    PhoneSelect() : SelectRig(phone_app()) {}
    void tap(Vec2 units) { tap_at(shell, units * metrics.scale); }
    void tap_browser_row(float row) {
        tap(ui::PageFrame(metrics).body.at(0.5F, 0) / metrics.scale + Vec2(0, 10 + 62 * (row + 0.5F)));
    }
    void save_score(const std::filesystem::path& file) {
        const charts::Song played = tests::song_of(charts::load_song(file));
        const play::PlayOptions options = games::own_options(played.charts.at(0));
        REQUIRE_FALSE(profile.scores()
                          .save(profile::played_chart(played, played.charts[0], file),
                                {.rules = options.rules, .tally = {.score = 9, .accuracy = 0.9}},
                                play::replay_for(options))
                          .problem);
    }
};

} // namespace

TEST_CASE_FIXTURE(TwoPacks, "packs fold under their headers, but never hide what a search finds") {
    CHECK(shown() == "[F]*C[T]AB");
    move(3);
    toggle_fold();
    CHECK(shown() == "[F]C*[T]");
    CHECK(song() == nullptr);
    CHECK(pack().size() == 2);

    set_query({.text = "level>10", .sort = query().sort});
    CHECK(shown() == "*B");
    CHECK(chart()->level == 12);
    set_query({.sort = query().sort});
    CHECK(shown() == "[F]C*[T]");

    toggle_all_folds();
    CHECK(shown() == "[F]*[T]");
    visit(*songs()[1]);
    CHECK(shown() == "[F][T]*AB");
    move_section(-1);
    CHECK(shown() == "[F]*[T]AB");
    toggle_all_folds();
    choose_at_random();
    CHECK(song() != nullptr);
}

TEST_CASE_FIXTURE(SelectRig, "keys fold a pack and take one off the list, and both are remembered") {
    add_song("Fish/C", "Cod");
    add_song("Trees/A", "Ash");
    open();
    REQUIRE(lists(2));
    type({Key::home, Key::enter, Key::end, Key::del, Key::enter});
    CHECK(screen->selection().songs().size() == 2);
    type({Key::del, Key::down, Key::enter});
    CHECK(lists(1));
    CHECK(std::filesystem::exists(root / "Trees/A/steps.sm"));
    shell.quit();

    profile::Shelf shelf(folders);
    CHECK(shelf.folded_packs() == std::set<std::string>{"Fish"});
    CHECK(shelf.hidden().contains("Trees"));
    CHECK_FALSE(shelf.add_folder(root / "Trees"));
    CHECK(profile::Shelf(folders).hidden().empty());
}

TEST_CASE_FIXTURE(PhoneSelect,
                  "a finger on a phone installs a zip, searches, and removes the pack, whose score stays") {
    write("downloads/Hits.zip", tests::zip_of({{"Hits/A/a.sm", tests::simfile_titled("Ash")}}));
    std::filesystem::create_directories(root);
    save_score(write("a.sm", tests::simfile_titled("Ash")));
    open();
    await_frame(shell);
    tap(layout.panel.at(0, 0.5F) + Vec2(100, 26));
    // Below the folder itself and the way up.
    tap_browser_row(2);
    REQUIRE(lists(1));

    const Vec2 search = layout.search.at(0.3F, 0.5F);
    const Rect keys = SearchKeyboard::keys_area(layout);
    tap(search);
    tap(keys.at(0.75F, 0.05F));
    CHECK(screen->selection().query().text == "unplayed ");
    CHECK(screen->selection().songs().empty());
    tap(keys.at(0.9F, 0.95F));
    tap(layout.search.at(1, 0.5F) - Vec2(24, 0));
    REQUIRE(lists(1));

    tap(layout.list.at(0.5F, 0.1F));
    CHECK(screen->selection().folded().contains("Hits"));
    tap(layout.scores.at(0.1F, 0.5F));
    tap(metrics.size / 2.0F + Vec2(0, 60));
    CHECK(lists(0));
    CHECK(std::filesystem::is_empty(folders.songs()));
    CHECK(profile.scores().list().value.size() == 1);
    check_fits_phone(shell);
}

TEST_CASE_FIXTURE(SelectRig,
                  "a song is taken off the list alone or with its pack, and the folders page puts it back") {
    for (const char* title : {"Ash", "Birch", "Cedar"}) {
        add_song(std::filesystem::path("Trees") / title, title);
    }
    open();
    REQUIRE(lists(3));
    type({Key::del, Key::down, Key::enter});
    CHECK(lists(2));
    type({Key::del, Key::up, Key::enter, Key::down, Key::enter});
    CHECK(lists(0));
    type({Key::f7, Key::up, Key::enter, Key::escape});
    CHECK(lists(3));
    CHECK(profile::Shelf(folders).hidden().empty());
}

TEST_CASE_FIXTURE(PhoneSelect, "a finger attaches music, and installs a skin, from the browser") {
    add_song("Trees/A", "Ash");
    write("downloads/Bars.osk", tests::zip_of({{"skin.ini", "[Mania]"}}));
    const std::filesystem::path music = tests::make_signal(path() / "downloads/tune.wav", "0", 1);
    open();
    REQUIRE(lists(1));
    await_frame(shell);
    tap(layout.scores.at(0.95F, 0.5F));
    tap_browser_row(1);
    CHECK(
        reaches([&] { return profile.shelf().attached_audio(song().id()).filename() == music.filename(); }));

    type({Key::f7});
    tap_browser_row(0);
    tap_browser_row(2);
    CHECK(reaches([&] { return profile.settings.of(*games::find_game("mania")).skin == "Bars"; }));
}

TEST_CASE_FIXTURE(PhoneSelect, "a chart's score is shown, and a tap on it opens its results") {
    add_song("Trees/A", "Ash");
    save_score(root / "Trees/A/steps.sm");
    open();
    REQUIRE(lists(1));
    check_fits_phone(shell);
    // Song select saves its choice as it steps aside.
    CHECK(reaches([&] {
        tap(layout.scores.at(0.1F, 0.5F));
        return !profile.settings.last_song.empty();
    }));
    send(engine::TextEvent{"q"});
    await_frame(shell);
    CHECK(screen->selection().query().text.empty());
}

} // namespace tutti::app
