#include "charts/formats/funkin/view/packed_note.h"
#include "tests/support/process.h"
#include "tests/support/run_tutti.h"

#include <doctest/doctest.h>

#include <fstream>

namespace tutti::tests {
namespace {

using charts::funkin::PackedNote;

/// Too large to be read at every start. Its first note comes last in the file, and the rest are the
/// opponent's, from 2 s on.
struct HugeChart : ScratchFolder {
    HugeChart() {
        write("song/header.txt", "BPM: 600\nTime Signature: 4/4\nMania: 4\n");
        save_with(PackedNote::pack(10'000, 0, 1, 0, 0));
    }

    void save_with(PackedNote last) const {
        std::vector<PackedNote> words(4'200'000);
        for (std::uint64_t index = 0; index < words.size(); ++index) {
            words[index] = PackedNote::pack(200'000 + index * 10, 0, index % 4, 0, 1);
        }
        words.back() = last;
        write("song/chart.cbin", {reinterpret_cast<const char*>(words.data()), words.size() * sizeof last});
    }

    TuttiRun play() const {
        return run_tutti({"play", path() / "song", "--autoplay", "--to", "0.3", "--size", "160x90",
                          "--result", path() / "result.json"},
                         path() / "home");
    }

    bool hits_one_note() const {
        const TuttiRun run = play();
        REQUIRE_MESSAGE(run.status == 0, run.err);
        return read_file(path() / "result.json").find("\"max_combo\":1,") != std::string::npos;
    }
};

TEST_CASE_FIXTURE(HugeChart,
                  "a huge chart is played whole, whether its index is new, kept, damaged or out of date") {
    CHECK(hits_one_note());
    const std::filesystem::path index = *std::filesystem::directory_iterator(path() / "home/cache/indexes");
    const std::string kept = read_file(index);
    const auto kept_at = std::filesystem::last_write_time(index);
    CHECK(hits_one_note());
    CHECK((std::filesystem::last_write_time(index) == kept_at));

    std::fstream(index, std::ios::binary | std::ios::in | std::ios::out).seekp(200) << "damage";
    CHECK(hits_one_note());
    CHECK((read_file(index) == kept));

    save_with(PackedNote::pack(10'000, 0, 9, 0, 0));
    for (const char* reading : {"the first", "a later one"}) {
        INFO(reading);
        CHECK(play().err.find("note 4199999: its column is past") != std::string::npos);
        CHECK(read_file(path() / "result.json").find("\"max_combo\":0,") != std::string::npos);
    }
}

TEST_CASE_FIXTURE(HugeChart, "a fault late in a huge chart fails the play") {
    std::vector<PackedNote> words(4'200'000);
    for (std::uint64_t index = 0; index < words.size(); ++index) {
        words[index] = PackedNote::pack(index < 1'000'000 ? index : index % 1000, 0, 0, 0, 0);
    }
    write("song/chart.cbin",
          {reinterpret_cast<const char*>(words.data()), words.size() * sizeof(PackedNote)});
    const TuttiRun run = play();
    CHECK(run.status == 1);
    CHECK(run.err.find("too far out of time order") != std::string::npos);
    CHECK_FALSE(std::filesystem::exists(path() / "result.json"));
}

} // namespace
} // namespace tutti::tests
