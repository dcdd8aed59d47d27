#pragma once

#include "charts/chart.h"
#include "charts/formats/source.h"

namespace tutti::charts::funkin {

/// In the order of `AudioStem::Part`.
inline constexpr std::array<std::string_view, 3> stem_part_names{"music", "player", "opponent"};

/// A mod keeps a song's audio apart from its charts. These are the names to look for, each list best first.
struct AudioNames {
    /// Of the folder under `songs`, after the name of the chart's own folder.
    std::vector<std::string> songs;
    /// The rest are file names without their extension.
    std::vector<std::string> instrumental{"Inst"};
    std::vector<std::string> player{"Voices-Player", "Voices"};
    std::vector<std::string> opponent{"Voices-Opponent"};
};

/// The stems beside the chart, or else in the nearest `songs/NAME` above it that has an instrumental.
std::vector<AudioStem> find_stems(const Source& source, const AudioNames& names);

} // namespace tutti::charts::funkin
