#include "charts/formats/funkin/mod_audio.h"

#include "charts/formats/funkin/basics.h"
#include "charts/formats/reach.h"

namespace tutti::charts::funkin {
namespace {

namespace fs = std::filesystem;

std::vector<AudioStem> stems_in(const Reach& reach, const fs::path& folder, const AudioNames& names) {
    std::vector<AudioStem> stems;
    const auto add_first_of = [&](const std::vector<std::string>& choices, AudioStem::Part part) {
        for (const std::string& name : choices) {
            fs::path file = reach.media(name, MediaKind::audio, folder);
            if (!file.empty() && std::ranges::find(stems, file, &AudioStem::file) == stems.end()) {
                stems.push_back({.file = std::move(file), .part = part});
                return;
            }
        }
    };
    add_first_of(names.instrumental, AudioStem::Part::music);
    if (!stems.empty()) {
        add_first_of(names.player, AudioStem::Part::player_voice);
        add_first_of(names.opponent, AudioStem::Part::other_voice);
    }
    return stems;
}

} // namespace

std::vector<AudioStem> find_stems(const Source& source, const AudioNames& names) {
    const Reach& reach = source.reach();
    if (std::vector<AudioStem> beside = stems_in(reach, {}, names); !beside.empty()) {
        return beside;
    }
    std::vector<std::string> songs{folder_name_of(source.path())};
    songs.insert(songs.end(), names.songs.begin(), names.songs.end());
    for (const fs::path& above : reach.folders_up()) {
        const fs::path all_songs = reach.folder("songs", above);
        for (const std::string& song : songs) {
            const fs::path folder = all_songs.empty() ? fs::path() : reach.folder(song, all_songs);
            if (auto stems = folder.empty() ? std::vector<AudioStem>() : stems_in(reach, folder, names);
                !stems.empty()) {
                return stems;
            }
        }
    }
    return {};
}

} // namespace tutti::charts::funkin
