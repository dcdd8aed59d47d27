#pragma once

#include "engine/base/task_queue.h"
#include "game/app/clip/clip.h"
#include "game/ui/shell.h"

#include <atomic>
#include <deque>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

namespace tutti::app {

/// Exports clips one after another, whatever screen is open, and tells the player how each goes. Destroying
/// it cancels them. For the main thread.
class ClipExporter {
public:
    ClipExporter(ui::Shell& shell, std::filesystem::path folder);

    bool is_possible() const { return !folder_.empty() && can_render_clips(); }
    bool is_busy() const { return !exports_.empty(); }
    /// Of the clip that is being exported.
    int percent() const { return is_busy() ? exports_.front().percent->load() : 0; }
    /// `Videos › Tutti`: enough to find it by, and nothing that a stream should not show.
    std::string folder_words() const;

    void add(Clip clip);
    /// All that are not yet saved.
    void cancel();
    /// Call it after each step of the screens. If the player has left the last of them, it keeps the window
    /// open until the clips are saved.
    void step();

private:
    struct Export {
        std::shared_ptr<std::atomic<int>> percent;
        Task<std::filesystem::path> file;
    };

    void announce(Task<std::filesystem::path>& finished);
    void keep_window_open();

    ui::Shell& shell_;
    std::filesystem::path folder_;
    std::deque<Export> exports_;
    bool was_busy_ = false;
    /// Once only the clips keep the window open.
    std::optional<HostTime> quits_at_;
    TaskQueue tasks_{engine::Input::wake};
};

} // namespace tutti::app
