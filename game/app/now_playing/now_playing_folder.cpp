#include "game/app/now_playing/now_playing_folder.h"

#include "engine/base/replace_file.h"
#include "engine/base/shared_file.h"
#include "engine/base/text.h"
#include "engine/platform/process.h"
#include "game/app/results/song_sleeve.h"

#include <fmt/format.h>

#include <exception>
#include <functional>
#include <sstream>
#include <string_view>

namespace tutti::app {

namespace fs = std::filesystem;

Problem NowPlayingFolder::write(const NowPlaying& now) {
    Problem first;
    const auto note = [&first](const Problem& problem) {
        first = first ? first : problem;
        return !problem;
    };
    const auto put = [&](const char* name, const std::string& text) {
        return note(replace_file(folder_ / name, text, Durability::relaxed));
    };
    // This one makes the folder.
    if (!put("now-playing.txt", now_playing_text(now))) {
        return first;
    }
    if (pictured_ != now.song) {
        note(write_jacket(now.song));
    }
    const std::string json = now_playing_json(now, jacket_id_);
    put("now-playing.json", json);
    // A page that is opened as a file may load a script, but fetch nothing.
    put("now-playing.js", fmt::format("nowPlaying({});\n", trim(json)));
    has_overlay_ = has_overlay_ || note(add_overlay());
    return first;
}

Problem NowPlayingFolder::add_overlay() const {
    for (const char* name : {"overlay.js", "overlay.html"}) {
        if (std::error_code ignored;
            fs::symlink_status(folder_ / name, ignored).type() != fs::file_type::not_found) {
            continue;
        }
        std::ostringstream bytes;
        if (!(bytes << SharedFile(engine::assets_folder() / "overlay" / name).rdbuf())) {
            return fmt::format("{} is missing from Tutti's assets", name);
        }
        if (Problem problem = replace_file(folder_ / name, bytes.str())) {
            return problem;
        }
    }
    return std::nullopt;
}

Problem NowPlayingFolder::write_jacket(const std::shared_ptr<const charts::Song>& song) {
    constexpr int longest_side = 512;
    pictured_.reset();
    jacket_id_.clear();
    const engine::Image cover = song ? load_cover(song->art, longest_side) : engine::Image{};
    // An image source would go on showing a file that is removed.
    const engine::Image clear_pixel{.size = {1, 1}, .pixels = {0, 0, 0, 0}};
    try {
        engine::save_png(cover.pixels.empty() ? clear_pixel : cover, folder_ / now_playing_jacket);
    } catch (const std::exception& error) {
        return error.what();
    }
    pictured_ = song;
    if (!cover.pixels.empty()) {
        const std::string_view bytes(reinterpret_cast<const char*>(cover.pixels.data()), cover.pixels.size());
        jacket_id_ = fmt::format("{:x}", std::hash<std::string_view>()(bytes));
    }
    return std::nullopt;
}

} // namespace tutti::app
