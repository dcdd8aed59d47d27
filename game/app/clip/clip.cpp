#include "game/app/clip/clip.h"

#include "engine/base/move_over.h"
#include "engine/base/program_folder.h"
#include "engine/base/replace_file.h"
#include "engine/base/same_file.h"
#include "engine/base/shared_file.h"
#include "engine/base/task_queue.h"
#include "engine/base/text.h"
#include "engine/base/windows_rules.h"
#include "engine/platform/run_program.h"
#include "game/profile/settings/settings_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace tutti::app {
namespace {

namespace fs = std::filesystem;

/// What the renderer reads and writes, in a folder of their own.
struct ClipFiles {
    explicit ClipFiles(const fs::path& folder)
        : replay(folder / "play.replay"), settings(folder / "settings.toml"), progress(folder / "progress"),
          video(folder / "clip.mp4") {}

    fs::path replay;
    fs::path settings;
    fs::path progress;
    fs::path video;
};

std::vector<std::string> render_command(const Clip& clip, const ClipFiles& files) {
    std::vector<std::string> command{
        utf8_of(program_folder() / "tutti"),
        "render",
        utf8_of(absolute_path(clip.setup.path)),
        fmt::format("--chart={}", clip.setup.chart_index),
        fmt::format("--from={}", clip.from.count()),
        fmt::format("--to={}", clip.to.count()),
        fmt::format("--size={}x{}", clip.size.width, clip.size.height),
        fmt::format("--fps={}", clip.fps),
        fmt::format("--chart-offset={:.3f}", to_seconds(clip.chart_offset) * 1000),
        "--low-priority"};
    const auto add_file = [&command](const char* flag, const fs::path& file) {
        if (!file.empty()) {
            command.insert(command.end(), {flag, utf8_of(absolute_path(file))});
        }
    };
    add_file("--replay", files.replay);
    add_file("--audio", clip.setup.audio);
    add_file("--settings", files.settings);
    add_file("--progress", files.progress);
    add_file("--output", files.video);
    return command;
}

std::string reason_for(const engine::ProgramResult& failure) {
    constexpr std::string_view mark = "error: ";
    const std::size_t last = failure.output.rfind(mark);
    return last == std::string::npos
               ? fmt::format("the renderer ended with status {}", failure.exit_code)
               : std::string(
                     split(std::string_view(failure.output).substr(last + mark.size()), '\n').front());
}

fs::path free_place_for(const Clip& clip, const fs::path& folder) {
    const std::string name = name_of_clip(clip);
    fs::path place = folder / path_from_utf8(name + ".mp4");
    for (int number = 2; fs::exists(fs::symlink_status(place)); ++number) {
        place = folder / path_from_utf8(fmt::format("{} ({}).mp4", name, number));
    }
    return place;
}

} // namespace

bool can_render_clips() {
    std::error_code ignored;
    return fs::is_regular_file(program_folder() / "tutti", ignored) ||
           fs::is_regular_file(program_folder() / "tutti.exe", ignored);
}

fs::path render_clip(const Clip& clip, const fs::path& folder, const std::function<void(int)>& progress,
                     const std::stop_token& stop) {
    // Never committed: it goes with all that a renderer that is ended leaves in it.
    const Staged scratch(folder / "clip");
    const ClipFiles files(scratch.path());
    for (const Problem& problem :
         {replace_file(files.replay, play::write_replay(*clip.replay), Durability::relaxed),
          profile::SettingsFile(files.settings).save(clip.settings)}) {
        if (problem) {
            throw std::runtime_error(*problem);
        }
    }

    TaskQueue watcher;
    watcher.post([&](const std::stop_token& is_over) {
        for (; !is_over.stop_requested(); HostClock::sleep_for(std::chrono::milliseconds(100))) {
            if (int percent = 0; SharedFile(files.progress) >> percent) {
                progress(percent);
            }
        }
    });
    if (const auto result = engine::run_program(render_command(clip, files), stop); result.exit_code != 0) {
        throw std::runtime_error(reason_for(result));
    }
    fs::path place = free_place_for(clip, folder);
    if (const std::error_code error = move_over(files.video, place)) {
        throw std::system_error(error, utf8_of(place));
    }
    return place;
}

std::string name_of_clip(const Clip& clip) {
    constexpr std::size_t most_bytes = 120;
    const std::string& difficulty = clip.setup.chart().difficulty;
    std::string words = printable(clip.setup.song->title + (difficulty.empty() ? "" : " - " + difficulty));
    // A name that starts with a dot is hidden.
    words = windows_file_name(words.erase(0, words.find_first_not_of(". -")));
    std::size_t kept = std::min(words.size(), most_bytes);
    while (is_continuation(words[kept])) {
        --kept;
    }
    return fmt::format("{} {}m{:02}s", words.empty() ? "Clip" : words.substr(0, kept), clip.from.count() / 60,
                       clip.from.count() % 60);
}

} // namespace tutti::app
