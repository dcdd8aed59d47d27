#include "charts/formats/funkin/mod_audio.h"

#include "charts/formats/find_file.h"
#include "charts/formats/funkin/basics.h"

namespace tutti::charts::funkin {
namespace {

namespace fs = std::filesystem;

std::vector<AudioStem> stems_in(const fs::path& folder, const AudioNames& names) {
    std::vector<AudioStem> stems;
    const auto add_first_of = [&](const std::vector<std::string>& choices, AudioStem::Part part) {
        for (const std::string& name : choices) {
            fs::path file = find_media(folder, name, MediaKind::audio);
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

std::vector<AudioStem> find_stems(const fs::path& chart_file, const AudioNames& names) {
    if (std::vector<AudioStem> beside = stems_in(chart_file.parent_path(), names); !beside.empty()) {
        return beside;
    }
    std::vector<std::string> songs{folder_name_of(chart_file)};
    songs.insert(songs.end(), names.songs.begin(), names.songs.end());
    for (const fs::path& above : folders_above(chart_file)) {
        const fs::path all_songs = find_folder(above, "songs");
        for (const std::string& song : songs) {
            const fs::path folder =
                all_songs.empty() || song.empty() ? fs::path() : find_folder(all_songs, song);
            if (auto stems = folder.empty() ? std::vector<AudioStem>() : stems_in(folder, names);
                !stems.empty()) {
                return stems;
            }
        }
    }
    return {};
}

std::vector<fs::path> folders_above(const fs::path& file) {
    std::vector<fs::path> folders;
    std::error_code ignored;
    for (fs::path path = fs::absolute(file, ignored).lexically_normal(); path.has_relative_path();) {
        path = path.parent_path();
        folders.push_back(path);
    }
    return folders;
}

} // namespace tutti::charts::funkin
