#pragma once

#include "game/app/queue/song_queue.h"
#include "game/app/select/art_cache.h"
#include "game/profile/profile.h"
#include "game/ui/menu_screen.h"
#include "game/ui/widgets/button_row.h"
#include "game/ui/widgets/scroll_list.h"

#include <cstddef>
#include <functional>
#include <set>
#include <vector>

namespace tutti::app {

/// Lists the queue, to reorder it and to play through it. A song that is played to its end leaves it.
class QueueScreen final : public ui::MenuScreen {
public:
    /// In units.
    static constexpr float row_height = 60;

    /// The queue must outlast the screen's time on the stack.
    QueueScreen(ui::Shell& shell, profile::Profile& profile, SongQueue& queue);

private:
    void on_enter() override;
    void on_event(const InputEvent& event) override;
    void on_step(HostTime now) override;
    bool repeats_directions() const override { return true; }
    void on_draw(Canvas& canvas, HostTime now) override;

    /// Follows a change of the queue too, and closes the screen once that is empty.
    void choose(std::size_t place);
    /// By -1 or 1.
    void move_chosen(int direction);
    void remove_chosen();
    void play();
    void draw_row(Canvas& canvas, std::size_t place, const Rect& area);

    profile::Profile& profile_;
    SongQueue& queue_;
    /// A copy to draw from, as a last frame may come after the screen has closed.
    std::vector<QueuedSong> shown_;
    std::size_t chosen_ = 0;
    /// Places in the queue, the last first. The main thread's alone, as a playlist's hooks run outside the
    /// lock.
    std::set<std::size_t, std::greater<>> played_;
    ui::ScrollList rows_{{.row_height = row_height}};
    ui::ButtonRow buttons_;
    ArtCache art_;
    engine::Layer still_parts_;
};

} // namespace tutti::app
