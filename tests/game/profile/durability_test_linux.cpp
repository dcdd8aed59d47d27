#include "engine/base/host_clock.h"
#include "game/profile/scores/score_store.h"
#include "game/profile/settings/settings_file.h"
#include "tests/support/named.h"
#include "tests/support/scratch_folder.h"

#include <doctest/doctest.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <functional>
#include <set>
#include <thread>

namespace tutti::profile {
namespace {

/// A process of its own that reports numbers back.
class Writer {
public:
    explicit Writer(const std::function<void(const Writer&)>& work) {
        REQUIRE(pipe(ends_.data()) == 0);
        id_ = fork();
        REQUIRE(id_ >= 0);
        if (id_ == 0) {
            work(*this);
            _exit(0);
        }
        close(ends_[1]);
    }
    ~Writer() {
        end();
        waitpid(id_, nullptr, 0);
        close(ends_[0]);
    }

    void report(int number) const {
        if (write(ends_[1], &number, sizeof number) < 0) {
            _exit(1);
        }
    }
    /// Waits for one; nothing once the process has ended.
    std::optional<int> next_report() const {
        int number = 0;
        return read(ends_[0], &number, sizeof number) > 0 ? std::optional(number) : std::nullopt;
    }
    void end() const { kill(id_, SIGKILL); }

private:
    std::array<int, 2> ends_{};
    pid_t id_ = 0;
};

bool save_numbered_score(const library::UserFolders& folders, int number) {
    const play::Replay replay{.chart = number};
    return !ScoreStore(folders)
                .save({.key = {std::to_string(number)}},
                      {.rules = tests::rules_named("itg"), .tally = {.score = number}}, replay)
                .problem;
}

bool save_numbered_settings(SettingsFile& file, int number) {
    return !file.save({.audio_device = std::to_string(number), .last_song = std::to_string(number)});
}

TEST_CASE("killing the process around its saves loses nothing that was reported saved") {
    constexpr int kills = 200;
    constexpr int numbers_a_round = 10'000;
    constexpr int moments = 20;
    const tests::ScratchFolder home;
    const library::UserFolders folders = library::UserFolders::under(home.path());
    SettingsFile file(folders);
    const auto save_both = [&](int number) {
        return save_numbered_score(folders, number) && save_numbered_settings(file, number);
    };
    REQUIRE(save_both(0));
    const auto start = HostClock::now();
    REQUIRE(save_both(1));
    const auto one_save =
        std::min<std::chrono::nanoseconds>(HostClock::now() - start, std::chrono::milliseconds(20));

    std::set<std::int64_t> reported{0, 1};
    for (int round = 1; round <= kills; ++round) {
        const Writer writer([&](const Writer& self) {
            self.report(0);
            for (int number = round * numbers_a_round; save_both(number); ++number) {
                self.report(number);
            }
        });
        // The kills are spread over a save, and some follow a report at once.
        REQUIRE(writer.next_report());
        if (round % moments == 0) {
            const int first = writer.next_report().value_or(0);
            REQUIRE(first == round * numbers_a_round);
            reported.insert(first);
        }
        std::this_thread::sleep_for(one_save * (round % moments) * 3 / (2 * moments));
        writer.end();
        while (const std::optional<int> number = writer.next_report()) {
            reported.insert(*number);
        }
        const SettingsFile after(folders);
        REQUIRE(after.warnings().empty());
        REQUIRE(after.settings().audio_device == after.settings().last_song);
        REQUIRE(std::stoi(after.settings().last_song) >= *reported.rbegin());
    }

    const auto scores = ScoreStore(folders).list();
    REQUIRE_FALSE(scores.problem);
    for (const SavedScore& saved : scores.value) {
        reported.erase(saved.result.tally.score);
        CHECK(tests::read_file(saved.replay) == play::write_replay({.chart = saved.result.tally.score}));
    }
    CHECK(reported.empty());
}

TEST_CASE("a full disk is a message, and what was saved before stays") {
    const tests::ScratchFolder home;
    const library::UserFolders folders = library::UserFolders::under(home.path());
    SettingsFile file(folders);
    REQUIRE((save_numbered_score(folders, 1) && save_numbered_settings(file, 1)));

    const Writer writer([&](const Writer& self) {
        const rlimit tiny_files{100, 100};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny_files);
        self.report(save_numbered_score(folders, 2) || save_numbered_settings(file, 2) ? 1 : 0);
    });
    CHECK(writer.next_report() == 0);
    CHECK(ScoreStore(folders).list().value.size() == 1);
    CHECK(SettingsFile(folders).settings().last_song == "1");
}

} // namespace
} // namespace tutti::profile
