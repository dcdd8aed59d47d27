#include "charts/formats/funkin/mod_audio.h"

#include "charts/formats/funkin/basics.h"
#include "charts/formats/reach.h"

#include <algorithm>

namespace tutti::charts::funkin {

namespace fs = std::filesystem;

std::vector<AudioStem> choose_stems(const AudioNames& names, const FindSound& find) {
    std::vector<AudioStem> stems;
    // Adds the tracks that have the suffix or, if none does, those without it.
    const auto add = [&](std::span<const Voice> tracks) {
        const std::size_t before = stems.size();
        for (const std::string& suffix : {names.suffix, std::string()}) {
            for (const Voice& track : tracks) {
                for (const std::string& name : track.names) {
                    fs::path file = find(name + suffix);
                    if (!file.empty() && stems.size() < most_stems &&
                        std::ranges::find(stems, file, &AudioStem::file) == stems.end()) {
                        stems.push_back(
                            {.file = std::move(file), .part = track.part, .offset = track.offset});
                        break;
                    }
                }
            }
            if (stems.size() > before || suffix.empty()) {
                return;
            }
        }
    };
    add(std::array{Voice{names.instrumental, AudioStem::Part::music}});
    if (!stems.empty()) {
        add(names.voices);
    }
    return stems;
}

std::vector<AudioStem> stems_in(const Reach& reach, const fs::path& folder, const AudioNames& names) {
    return choose_stems(names,
                        [&](const std::string& name) { return reach.media(name, MediaKind::audio, folder); });
}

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
