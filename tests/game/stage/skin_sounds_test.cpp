#include "engine/base/text.h"
#include "game/stage/export/offline_sound.h"
#include "game/stage/play_request.h"
#include "tests/support/chart_text.h"
#include "tests/support/media_files.h"
#include "tests/support/osr_of.h"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

namespace tutti::tests {
namespace {

/// Each of the skin's sounds is a level of its own, which tells it in the mix.
struct SoundingSkin {
    void add(const std::string& name, const char* level) const {
        make_signal(folder.write("skin/" + name, ""), level, 0.1);
    }

    /// In the middle of a sound that starts at each of these seconds, in tenths of the first's.
    std::vector<long> levels_at(const stage::PlayRequest& request, const std::vector<double>& seconds) const {
        const stage::PlaySetup setup = stage::load_setup(request, [](const auto&) {});
        const stage::SongAudio audio(setup, utf8_of(folder / "skin"));
        CHECK(audio.warnings().empty());
        const auto frames = std::llround((seconds.back() + 0.2) * engine::sample_rate);
        // With no music, the metronome is at the music's volume.
        const stage::Export job{.setup = setup, .volumes = {.music = 0, .celebrates = false}};
        stage::OfflineSound sound(job, audio, {}, {frames, 0});
        const auto mix = sound.render_until(frames);
        const auto level_at = [&](double second) {
            return static_cast<double>(
                mix[static_cast<std::size_t>((second + 0.05) * engine::sample_rate)].left);
        };
        std::vector<long> levels(seconds.size());
        std::ranges::transform(seconds, levels.begin(), [&](double second) {
            return std::lround(10 * level_at(second) / level_at(seconds.front()));
        });
        return levels;
    }

    std::filesystem::path map(std::string_view objects) const {
        return folder.write("set/a.osu", fmt::format("[General]\nMode: 3\nSampleSet: Soft\n[Difficulty]\n"
                                                     "CircleSize: 4\n[TimingPoints]\n0,500\n[HitObjects]\n{}",
                                                     objects));
    }

    ScratchFolder folder;
};

TEST_CASE_FIXTURE(SoundingSkin, "a hit sounds the map's sample, or else the skin's, once for a chord") {
    add("Soft-HitNormal.wav", "0.05");
    add("drum-hitclap.wav", "0.1");
    folder.write("skin/soft-hitwhistle.wav", "");
    make_signal(folder.write("set/soft-hitnormal2.wav", ""), "0.15", 0.1);
    const auto file = map("64,0,200,1,0\n64,0,400,1,8,0:3\n64,0,600,1,0,0:0:2\n64,0,800,1,0,0:0:3:50\n"
                          "64,0,1000,1,2\n64,0,1200,1,4\n64,0,1400,128,0,1600\n448,0,1400,1,0\n");
    CHECK(levels_at({.path = file, .autoplay = true}, {0.2, 0.4, 0.6, 0.8, 1, 1.2, 1.4, 1.6}) ==
          std::vector<long>{10, 20, 30, 5, 0, 10, 10, 0});

    const auto quaver = folder.write("a.qua", "Mode: Keys4\nHitObjects: [{StartTime: 200, Lane: 1}]");
    CHECK(levels_at({.path = quaver, .autoplay = true}, {0.2}) == std::vector<long>{10});
}

TEST_CASE_FIXTURE(SoundingSkin, "the end of a long combo has the skin's sound, and the next miss has none") {
    add("normal-hitnormal.wav", "0.05");
    add("combobreak.wav", "0.1");
    std::string objects = "448,0,3000,1,0\n448,0,3500,1,0\n";
    std::string frames = "175|0|0|0,";
    for (int note = 0; note < 21; ++note) {
        objects += fmt::format("64,0,{},1,0\n", 200 + 125 * note);
        frames += "25|1|0|0,100|0|0|0,";
    }
    CHECK(levels_at({.path = map(objects), .replay = folder.write("a.osr", osr_of({}, frames))},
                    {0.2, 3.112, 3.612}) == std::vector<long>{10, 20, 0});
}

} // namespace
} // namespace tutti::tests
