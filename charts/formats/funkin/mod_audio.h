#pragma once

#include "charts/chart.h"
#include "charts/formats/source.h"

#include <functional>

namespace tutti::charts::funkin {

/// In the order of `AudioStem::Part`.
inline constexpr std::array<std::string_view, 3> stem_part_names{"music", "player", "opponent"};

inline constexpr std::size_t most_stems = 16;

struct Voice {
    std::vector<std::string> names;
    AudioStem::Part part = AudioStem::Part::player_voice;
    SongTime offset{};
};

/// A mod keeps a song's audio apart from its charts. These are the names to look for, each list best first.
struct AudioNames {
    /// Of the folder under `songs`, after the name of the chart's own folder.
    std::vector<std::string> songs;
    /// The rest are file names without their extension.
    std::vector<std::string> instrumental{"Inst"};
    std::vector<Voice> voices{{{"Voices-Player", "Voices"}},
                              {{"Voices-Opponent"}, AudioStem::Part::other_voice}};
    /// Tried first at the end of each name: `-erect`. Voices that have it are never mixed with ones that do
    /// not.
    std::string suffix;
};

/// The sound of a name, or an empty path.
using FindSound = std::function<std::filesystem::path(const std::string& name)>;

/// None unless there is an instrumental.
std::vector<AudioStem> choose_stems(const AudioNames& names, const FindSound& find);
std::vector<AudioStem> stems_in(const Reach& reach, const std::filesystem::path& folder,
                                const AudioNames& names);

/// The stems beside the chart, or else in the nearest `songs/NAME` above it that has an instrumental.
std::vector<AudioStem> find_stems(const Source& source, const AudioNames& names);

} // namespace tutti::charts::funkin
