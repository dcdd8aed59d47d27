#include "game/library/songs/pack_removal.h"

#include "charts/formats/formats.h"
#include "charts/load.h"
#include "charts/own_files.h"
#include "charts/song_folder.h"
#include "engine/base/file_stamp.h"
#include "engine/base/text.h"
#include "game/library/songs/installed_files.h"
#include "game/library/songs/real_path.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

namespace tutti::library {
namespace {

namespace fs = std::filesystem;

/// What the player asked to remove.
struct Doom {
    std::function<bool(const SongEntry&)> takes;
    /// Charts that cannot be read go with their pack, but with no single song.
    bool takes_unread = false;
};

/// At or above `place`; `home` if there is none.
fs::path nearest_song_folder(fs::path place, const fs::path& home,
                             const std::map<fs::path, bool>& song_folders) {
    while (place != home && place.has_relative_path() && !song_folders.contains(place)) {
        place = place.parent_path();
    }
    return place;
}

/// `files` are sorted.
bool has_charts_among(const SongEntry& song, const std::vector<fs::path>& files) {
    return std::ranges::all_of(song.charts, [&](const ChartEntry& chart) {
        return std::ranges::binary_search(files, song.path_of(chart.file));
    });
}

/// The catalogue is as old as its scan, so the disk may have more: a chart that the player has just saved, or
/// the songs of another pack. Marks their folders.
void want_unlisted_charts(const fs::path& home, const std::vector<fs::path>& installed,
                          std::map<fs::path, bool>& is_wanted) {
    charts::walk_song_folders(home, [&](const charts::SongFolder& folder) {
        const fs::path owner = nearest_song_folder(folder.path, home, is_wanted);
        const auto is_the_players = [&](const fs::path& file) {
            return !std::ranges::binary_search(installed, file);
        };
        if (std::ranges::any_of(folder.chart_files, is_the_players) ||
            (!is_wanted.contains(owner) && charts::load_listed_song(folder).song)) {
            is_wanted[is_wanted.contains(owner) ? owner : folder.path] = true;
        }
    });
}

/// What the catalogue has of its media, in case its charts no longer load, and all that they name now.
std::set<fs::path> files_used_by(const SongEntry& song, const charts::Reach& reach) {
    std::set<fs::path> files;
    for (const std::string& name :
         {song.preview_audio, song.preview_video, song.jacket, song.banner, song.background, song.cd_title}) {
        files.insert(song.path_of(name));
    }
    for (const ChartEntry& chart : song.charts) {
        files.insert(song.path_of(chart.audio));
        if (const fs::path file = song.path_of(chart.file); files.insert(file).second) {
            const charts::LoadedSong loaded = charts::load_listed_song(
                {.chart_files = {file}}, reach.moved_to(charts::song_folder_of(file)),
                {.pacing = {.glimpse = true}});
            files.merge(charts::media_of(loaded.song.value_or(charts::Song())));
        }
    }
    return files;
}

/// Marks the folders that the songs' sounds, pictures and videos lie in.
void want_borrowed_files(const std::vector<const SongEntry*>& songs, const fs::path& home,
                         std::map<fs::path, bool>& is_wanted) {
    // One for all, so that each folder is listed once.
    const charts::Reach reach(home);
    for (const SongEntry* song : songs) {
        for (const fs::path& file : files_used_by(*song, reach)) {
            const fs::path owner = nearest_song_folder(file.lexically_normal(), home, is_wanted);
            if (const auto folder = is_wanted.find(owner); folder != is_wanted.end()) {
                folder->second = true;
            }
        }
    }
}

void want_unread_charts(const Catalogue& catalogue, const fs::path& home,
                        std::map<fs::path, bool>& is_wanted) {
    const std::string home_text = utf8_of(home);
    for (const SkippedFile& file : catalogue.skipped()) {
        const fs::path folder = path_from_utf8(file.path).parent_path();
        if (is_within(file.path, home_text) &&
            !is_wanted.contains(nearest_song_folder(folder, home, is_wanted))) {
            is_wanted[folder] = true;
        }
    }
}

/// A song stays whole if it is not doomed, has a chart that the player made or changed, or lends a file to
/// one that stays. So then do the files outside all song folders, which it may need.
std::vector<fs::path> doomed_files(const Catalogue& catalogue, const Doom& doom, const fs::path& home) {
    std::vector<fs::path> files = installed_files(home);
    // By song folder.
    std::map<fs::path, bool> is_wanted;
    const std::string home_text = utf8_of(home);
    std::vector<const SongEntry*> staying;
    for (const SongEntry& song : catalogue.songs()) {
        if (is_within(song.folder, home_text)) {
            const bool stays = !doom.takes(song) || !has_charts_among(song, files);
            is_wanted[path_from_utf8(song.folder)] |= stays;
            if (stays) {
                staying.push_back(&song);
            }
        }
    }
    want_borrowed_files(staying, home, is_wanted);
    if (!doom.takes_unread) {
        want_unread_charts(catalogue, home, is_wanted);
    }
    want_unlisted_charts(home, files, is_wanted);
    if (std::ranges::any_of(is_wanted, [](const auto& folder) { return folder.second; })) {
        std::erase_if(files, [&](const fs::path& file) {
            const fs::path place = nearest_song_folder(file, home, is_wanted);
            return place == home || is_wanted.at(place);
        });
    }
    return files;
}

PackRemoval completed(PackRemoval removal, const Catalogue& catalogue, const Doom& doom,
                      const fs::path& installed) {
    const fs::path root = real_path(installed);
    const std::string root_text = utf8_of(root);
    for (const SongEntry& song : catalogue.songs()) {
        if (!doom.takes(song)) {
            continue;
        }
        ++removal.song_count;
        bool goes = false;
        if (is_within(song.folder, root_text) && song.folder != root_text) {
            const fs::path home = root / *path_from_utf8(song.folder).lexically_relative(root).begin();
            if (!removal.files.contains(home)) {
                removal.files[home] = doomed_files(catalogue, doom, home);
            }
            goes = has_charts_among(song, removal.files[home]);
        }
        if (!goes) {
            removal.kept_folders.insert(song.folder);
            ++removal.kept_count;
        }
    }
    std::erase_if(removal.files, [](const auto& home) { return home.second.empty(); });
    for (const auto& [home, files] : removal.files) {
        for (const fs::path& file : files) {
            removal.bytes += static_cast<std::uintmax_t>(file_stamp(file).size);
        }
    }
    return removal;
}

} // namespace

PackRemoval plan_removal(const Catalogue& catalogue, const std::string& pack, const fs::path& installed) {
    const auto is_of_pack = [&](const SongEntry& song) { return song.pack == pack; };
    return completed({.pack = pack, .name = pack}, catalogue, {.takes = is_of_pack, .takes_unread = true},
                     installed);
}

PackRemoval plan_removal(const Catalogue& catalogue, const SongEntry& song, const fs::path& installed) {
    const auto shares_its_folder = [&](const SongEntry& other) {
        return other.folder == song.folder && other.pack == song.pack;
    };
    PackRemoval removal = completed({.pack = song.pack, .name = song.title}, catalogue,
                                    {.takes = shares_its_folder}, installed);
    if (removal.song_count > 1) {
        removal.name = fmt::format("{} and {} more", song.title, removal.song_count - 1);
    }
    return removal;
}

std::string carry_out(const PackRemoval& removal) {
    std::string failure;
    std::error_code ignored;
    for (const auto& [home, files] : removal.files) {
        // One may have been edited while the player was being asked.
        const std::vector<fs::path> unchanged = installed_files(home);
        for (const fs::path& file : files) {
            std::error_code error;
            if (std::ranges::binary_search(unchanged, file) && !fs::remove(file, error)) {
                failure = fmt::format("{}: {}", utf8_of(file.filename()), error.message());
            }
            // Only an empty folder can be removed.
            fs::path folder = file.parent_path();
            while (folder != home && fs::is_directory(fs::symlink_status(folder, ignored)) &&
                   fs::remove(folder, ignored)) {
                folder = folder.parent_path();
            }
        }
        const std::vector<fs::path> marks = marks_in(home);
        if (std::distance(fs::directory_iterator(home, ignored), {}) == std::ssize(marks)) {
            for (const fs::path& mark : marks) {
                fs::remove(mark, ignored);
            }
            fs::remove(home, ignored);
        }
    }
    if (!failure.empty()) {
        return fmt::format("Not all of {} was deleted: {}", removal.name, failure);
    }
    return "Removed " + removal.name;
}

} // namespace tutti::library
