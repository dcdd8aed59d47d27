#pragma once

#include "tests/support/scratch_folder.h"

#include <cstdint>

namespace tutti::benchmark {

enum class Shape {
    /// The player's taps, cycling over four lanes.
    even,
    /// As real spam charts are: three quarters exact repeats, most notes the opponent's, long sustains, and
    /// a few steps out of order.
    spam,
};

/// How a collection of songs lies on the disk.
enum class Collection {
    /// Simfiles, with their music and a picture.
    folder_each,
    one_folder,
    /// Psych charts, with their music under `songs`.
    mod_each,
    one_mod,
    /// Bestdori charts, and the list of their titles.
    dump,
};

/// Writes charts that last 200 s, each once, into a folder that goes with it. Each returns the chart's path.
class SyntheticCharts {
public:
    std::filesystem::path ssc(std::int64_t notes);
    std::filesystem::path psych(std::int64_t notes, Shape shape = Shape::even);
    std::filesystem::path cbin(std::int64_t notes, Shape shape = Shape::even);
    /// A Psych song whose stage is that many translucent pictures of 2560x1440.
    std::filesystem::path layered_stage(int layers);
    /// 700 notes in two minutes, with holds and simultaneous notes.
    std::filesystem::path sif();
    /// An osu!mania map of 3,000 notes on seven keys, with holds and this many changes of velocity.
    std::filesystem::path mania(int velocities);
    /// An Ensemble Stars chart whose every group stops and reverses.
    std::filesystem::path scroll_groups(int groups, std::int64_t notes);

    /// A dance song with a full-screen background: the corpus's `plain-goin-under` where the corpus is beside
    /// the checkout, else 1,000 even notes.
    std::filesystem::path ordinary_dance();
    /// A folder of that many copies of it, without the picture.
    std::filesystem::path library(int songs);
    /// Songs of one note, so that finding their files is most of the work.
    std::filesystem::path collection(int songs, Collection kind);

private:
    template <typename Write>
    std::filesystem::path once(const std::filesystem::path& name, Write&& write);

    tests::ScratchFolder folder_;
};

} // namespace tutti::benchmark
