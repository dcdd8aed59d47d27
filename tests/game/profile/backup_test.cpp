// tests/fixtures/backup-1.tuttibackup is as the version that brought that format wrote it. Never write it
// again.

#include "game/library/songs/song_index.h"
#include "game/profile/backup/backup.h"
#include "game/profile/scores/score_store.h"
#include "game/profile/settings/settings_file.h"
#include "game/profile/shelf.h"
#include "tests/game/library/song_files.h"
#include "tests/support/named.h"
#include "tests/support/zip_of.h"

#include <doctest/doctest.h>

#include <map>
#include <set>
#include <stdexcept>
#include <string>

namespace tutti::profile {
namespace {

namespace fs = std::filesystem;

struct PlayerHome : tests::LibraryHome {
    ScoreStore store{folders};
    Settings settings;

    fs::path score(std::int64_t points) const {
        return store
            .save(
                {{"00ff"}, "曲", "Someone", "Hard", "/songs/a.ssc"},
                {.rules = {games::find_rules("itg"), 1}, .tally = {.score = points}, .history = {{0.5F, 2}}},
                {.inputs = {{.time = SongTime(points)}}})
            .replay;
    }
    /// Each score, and the text of its replay.
    std::multimap<std::int64_t, std::string> scores() const {
        std::multimap<std::int64_t, std::string> all;
        for (const SavedScore& saved : store.list({"00ff"}).value) {
            CHECK(saved.result.history.size() == 1);
            all.emplace(saved.result.tally.score, tests::read_file(saved.replay));
        }
        return all;
    }
    fs::path backup() const {
        save_backup(path() / "mine.tuttibackup", folders, settings);
        return path() / "mine.tuttibackup";
    }
    Restored restore(const fs::path& file) const { return restore_backup(file, folders, settings); }
    /// Empty if it loads.
    std::string refusal_of(std::string_view bytes) const {
        const tests::ScratchFolder elsewhere;
        try {
            restore(elsewhere.write("a.tuttibackup", bytes));
            return "";
        } catch (const std::runtime_error& error) {
            return error.what();
        }
    }
    library::Catalogue scanned() const {
        library::SongIndex index(folders);
        index.scan({.roots = {root}});
        return index.load();
    }
};

TEST_CASE("a backup's scores join those that are there, once, with their replays") {
    const PlayerHome phone;
    const PlayerHome desktop;
    phone.score(10);
    phone.score(20);
    desktop.score(30);
    auto all = phone.scores();
    all.merge(desktop.scores());

    CHECK(desktop.restore(phone.backup()).scores == 2);
    CHECK(desktop.scores() == all);
    CHECK(desktop.restore(phone.backup()).scores == 0);
    CHECK(phone.restore(desktop.backup()).scores == 1);
    CHECK(desktop.restore(phone.backup()).scores == 0);
    CHECK(phone.scores() == all);
    CHECK(desktop.scores() == all);
}

TEST_CASE("two plays whose replays have one name are both kept, and a lost replay comes back") {
    const PlayerHome phone;
    const PlayerHome desktop;
    const fs::path theirs = phone.score(10);
    const fs::path ours = desktop.score(30);
    const fs::path clashing = ours.parent_path() / theirs.filename();
    fs::rename(ours, clashing);
    fs::remove(ours.parent_path() / "spare-scores.db");
    library::Database(desktop.folders.data / "scores.db")
        .prepare("UPDATE scores SET replay = ?")
        .with(utf8_of(theirs.filename()))
        .step();
    const std::string our_text = tests::read_file(clashing);

    CHECK(desktop.restore(phone.backup()).scores == 1);
    CHECK(desktop.restore(phone.backup()).scores == 0);
    CHECK(tests::read_file(clashing) == our_text);
    CHECK(desktop.store.list().value.size() == 2);

    const fs::path both = desktop.backup();
    fs::remove(clashing);
    CHECK(desktop.restore(both).scores == 0);
    CHECK(tests::read_file(clashing) == our_text);
}

TEST_CASE("a backup brings settings and keys but not the machine's, and keeps the file that they replace") {
    PlayerHome there;
    there.settings.hit_volume = 0.25;
    there.settings.of(tests::game_named("dance")).downscroll = true;
    there.settings.bindings[{InputDevice::keyboard, {"dance", 4}}] =
        inputs_from(InputDevice::keyboard, "Q|W|O|P");
    Settings expected = there.settings;
    there.settings.audio_device = "Their speakers";
    there.settings.audio_offsets_ms["Their speakers"] = 40;
    there.settings.visual_offset_ms = 9;
    there.settings.fullscreen = true;
    there.settings.now_playing_folder = "/their/obs";
    there.settings.last_song = "/their/song";

    PlayerHome here;
    for (Settings* settings : {&here.settings, &expected}) {
        settings->audio_buffer_frames = 128;
        settings->audio_offsets_ms[""] = -5;
        settings->window_width = 800;
        settings->base_game_folder = "/my/funkin";
    }
    SettingsFile file(here.folders);
    REQUIRE_FALSE(file.save(here.settings));

    const Restored restored = here.restore(there.backup());
    CHECK(restored.settings == expected);
    CHECK(tests::read_file(restored.replaced_settings) == tests::read_file(file.path()));
    here.settings = expected;
    CHECK_FALSE(here.restore(there.backup()).settings);
    CHECK(here.restore(there.backup()).replaced_settings.empty());
}

TEST_CASE("a backup's favourites find their songs elsewhere, and its folders stay behind") {
    PlayerHome there;
    PlayerHome here;
    there.add_song("Pack/A", "A");
    here.add_song("Other/B", "A");
    Shelf theirs(there.folders);
    CHECK_FALSE(theirs.set_favourite(there.scanned().songs().front(), true));
    CHECK_FALSE(theirs.add_folder(there.root));
    CHECK_FALSE(theirs.set_chart_offset("aa", SongTime(1)));
    CHECK_FALSE(theirs.set_chart_offset("bb", SongTime(2)));
    Shelf ours(here.folders);
    CHECK_FALSE(ours.set_chart_offset("aa", SongTime(3)));

    CHECK(here.restore(there.backup()).favourites == 1);
    ours.reload();
    CHECK_FALSE(ours.follow(here.scanned()));
    CHECK(ours.favourites() == library::SongIds{here.scanned().songs().front().id()});
    CHECK(ours.folders().empty());
    CHECK(ours.chart_offset("aa") == SongTime(3));
    CHECK(ours.chart_offset("bb") == SongTime(2));
    CHECK(here.restore(there.backup()).favourites == 0);
}

TEST_CASE("a damaged, foreign or newer backup is refused, and changes nothing") {
    const PlayerHome there;
    there.score(10);
    const std::string whole = tests::read_file(there.backup());
    const PlayerHome here;
    const auto refuses = [&](std::string_view bytes, std::string_view why) {
        const std::string refusal = here.refusal_of(bytes);
        INFO(refusal);
        CHECK(refusal.find(why) != std::string::npos);
        CHECK_FALSE(fs::exists(here.folders.data / "scores.db"));
        CHECK(fs::is_empty(here.folders.cache));
    };
    refuses("", "not a backup");
    refuses("#TITLE:A;", "not a backup");
    refuses(tests::zip_of({{"song.ssc", "#TITLE:A;"}}), "not a backup");
    refuses(tests::zip_of({{"tutti-backup.txt", "Tutti backup, format 2\n"}}), "newer");
    refuses(tests::zip_of({{"tutti-backup.txt", "Tutti backup, format 1\nscores.db\n"}}), "damaged");
    refuses(
        tests::zip_of({{"tutti-backup.txt", "Tutti backup, format 1\nscores.db\n"}, {"scores.db", "text"}}),
        "damaged");
    for (const std::size_t eighths : {1U, 3U, 6U}) {
        refuses(whole.substr(0, whole.size() * eighths / 8), "damaged");
    }
    std::string flipped = whole;
    flipped[whole.find("settings.toml") + 200] ^= 0x10;
    refuses(flipped, "damaged");

    const fs::path later = there.path() / "later.db";
    const library::Database made(later, {.version = 99});
    refuses(tests::zip_of({{"tutti-backup.txt", "Tutti backup, format 1\nscores.db\n"},
                           {"scores.db", tests::read_file(later)}}),
            "newer");
    CHECK(here.refusal_of(whole).empty());
}

TEST_CASE("a restore that stops part way says what it added") {
    const PlayerHome there;
    there.score(10);
    const PlayerHome here;
    here.score(30);
    const library::Database newer(here.folders.data / "library.db", {.version = 99});
    CHECK(here.refusal_of(tests::read_file(there.backup()))
              .starts_with("a.tuttibackup added its scores, but not"));
    CHECK(here.scores().size() == 2);
}

TEST_CASE("a backup is known by its name or by its start") {
    const PlayerHome home;
    fs::rename(home.backup(), home.path() / "download.zip");
    CHECK(is_backup(home.path() / "download.zip"));
    CHECK(is_backup("A.TuttiBackup"));
    CHECK_FALSE(
        is_backup(home.write("pack.zip", tests::zip_of({{"a-song-with-a-long-name.sm", "#TITLE:A;"}}))));
    CHECK_FALSE(is_backup(home.path()));
}

TEST_CASE("a backup of format 1 loads whole") {
    const PlayerHome home;
    const Restored restored = home.restore("tests/fixtures/backup-1.tuttibackup");
    CHECK(restored.warnings.empty());
    CHECK(restored.favourites == 1);
    CHECK(restored.settings.value_or(Settings{}).hit_volume == 0.25);
    const SavedScore saved = home.store.list().value.at(0);
    CHECK(saved.result.tally.score == 12);
    CHECK(tests::read_file(saved.replay) ==
          tests::read_file("tests/fixtures/format-3/replays/20261230-045300-1.replay"));
}

} // namespace
} // namespace tutti::profile
