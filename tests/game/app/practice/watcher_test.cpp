#include "game/app/practice/chart_watcher.h"
#include "tests/support/chart_text.h"
#include "tests/support/process.h"

#include <doctest/doctest.h>

#include <mutex>

namespace tutti::app {
namespace {

using namespace std::chrono_literals;

/// Watches a path, and keeps the latest reading.
class Watching {
public:
    explicit Watching(const std::filesystem::path& path)
        : watcher_(
              path, [path] { return read(path); },
              [this](Reading reading) {
                  const std::scoped_lock lock(mutex_);
                  latest_ = std::move(reading);
              }) {}

    bool comes_to(const std::function<bool(const Reading&)>& condition) {
        return tests::eventually([&] {
            const std::scoped_lock lock(mutex_);
            return condition(latest_);
        });
    }
    bool finds_edit_at(SongTime time) {
        return comes_to([time](const Reading& reading) { return reading.edit == time; });
    }
    bool finds_errors() {
        return comes_to([](const Reading& reading) { return has_errors(reading.diagnostics); });
    }

private:
    static Reading read(const std::filesystem::path& path) {
        charts::LoadedSong loaded = charts::load_song(path);
        Reading reading{.diagnostics = loaded.diagnostics};
        if (loaded.song) {
            reading.setup = {.song = std::make_shared<const charts::Song>(std::move(*loaded.song))};
        }
        return reading;
    }

    std::mutex mutex_;
    Reading latest_;
    ChartWatcher watcher_;
};

} // namespace

TEST_CASE("a save is seen however it is made, and compared with the last good one") {
    const tests::ScratchFolder folder;
    const auto file = folder.write("a.txt", "EXPERT_LEVEL_9 1@O0 2@O0 3@O0");
    Watching watching(file);

    // The same size and the same time of writing: only the file itself is another.
    const auto replacement = folder.write("new", "EXPERT_LEVEL_9 1@O0 2@O0 3@O1");
    std::filesystem::last_write_time(replacement, std::filesystem::last_write_time(file));
    std::filesystem::rename(replacement, file);
    CHECK(watching.finds_edit_at(3s));

    std::filesystem::remove(file);
    CHECK(watching.finds_errors());
    folder.write("a.txt", "EXPERT_LEVEL_9 1@O0 2@O1 3@O1");
    CHECK(watching.finds_edit_at(2s));
}

TEST_CASE("a folder is watched from empty, and so are files that a chart does not have yet") {
    const tests::ScratchFolder folder;
    Watching watching(folder.path());
    CHECK(watching.finds_errors());

    folder.write("a.json", R"({"chartVersion": "1.0.0-EE", "notes": [{"t": 1000, "s": 0}]})");
    CHECK(watching.comes_to([](const Reading& reading) { return reading.setup.has_value(); }));

    folder.write("song.ogg", "");
    CHECK(watching.comes_to(
        [](const Reading& reading) { return reading.setup && !reading.setup->chart().audio.empty(); }));
}

TEST_CASE("a mod's stage and its script are watched") {
    const tests::ScratchFolder folder;
    folder.write("mod/stages/yard.json", "{}");
    folder.write("mod/stages/yard.lua", "");
    Watching watching(
        folder.write("mod/data/duel/duel.json",
                     R"({"song": {"stage": "yard", "notes": [{"sectionNotes": [[0, 0, 0]]}]}})"));
    std::shared_ptr<const charts::Song> song;
    const auto is_read_again = [&](const Reading& reading) {
        return reading.setup && std::exchange(song, reading.setup->song) != reading.setup->song;
    };
    REQUIRE(watching.comes_to(is_read_again));
    folder.write("mod/stages/yard.json", R"({"defaultZoom": 1})");
    CHECK(watching.comes_to(is_read_again));
    folder.write("mod/stages/yard.lua", "close()");
    CHECK(watching.comes_to(is_read_again));
}

} // namespace tutti::app
