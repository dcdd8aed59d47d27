#pragma once

#include "engine/media/video_player.h"
#include "game/app/select/select_page.h"
#include "game/app/select/song_backdrop.h"
#include "game/app/select/song_panel.h"
#include "game/app/select/song_row.h"
#include "game/library/songs/scan_progress.h"
#include "game/profile/shelf.h"
#include "game/ui/widgets/scroll_list.h"

namespace tutti::app {

/// Draws song select, and knows what is where. All but the list, the video and the CD title is kept in a
/// layer.
class SelectView {
public:
    /// `redraw` asks for a frame, from any thread.
    SelectView(const Selection& selection, const profile::Shelf& shelf, const Records& records,
               const std::function<void()>& redraw);

    /// Call it after every change of the selection: the facts point into it.
    void show(ListFacts list, SongFacts song);
    const SongFacts& song_facts() const { return song_facts_; }
    /// Returns whether a scan has begun or ended.
    bool show_progress(std::optional<library::ScanProgress> progress);
    /// Spins the CD title on. Returns whether it has moved.
    bool spin(HostTime now);
    ui::ScrollList& list() { return list_; }

    /// Follows the mouse and the kind of device in use. Returns what was tapped, outside the list.
    std::optional<TapTarget> handle(const engine::InputEvent& event);
    /// Whether a finger is in use, and the page has a button for the command.
    bool is_at_hand(Command command) const;

    /// `video` may be null.
    void draw(Canvas& canvas, HostTime now, const engine::VideoFrame* video);

private:
    bool is_calm() const { return records_.settings.look.reduced_motion; }
    std::optional<TapTarget> target_at(Vec2 position) const;
    SongArt find_art();
    /// Moves the choice's light and the song's arrival on to `now`. Returns whether either has moved.
    bool advance(HostTime now);
    void draw_page(Canvas& canvas, const SelectLayout& layout);
    void draw_row(Canvas& canvas, const SelectLayout& layout, std::size_t row, Rect area);
    void draw_video(Canvas& canvas, const Rect& area, const engine::VideoFrame* video);

    const Selection& selection_;
    const profile::Shelf& shelf_;
    const Records& records_;
    std::function<void()> redraw_;
    ListFacts list_facts_;
    SongFacts song_facts_;
    LampCounts pack_lamps_{};
    std::optional<library::ScanProgress> progress_;
    ui::ScrollList list_{{.row_height = list_row_height}};

    float scale_ = 1;
    std::vector<TapTarget> targets_;
    std::optional<TapTarget> hovered_;
    std::optional<TapTarget> pressed_;
    Hints hints_ = Hints::keys;

    /// The choice moves from one row to another, and the song slides in, as `arrived_` goes from 0 to 1.
    std::string chosen_id_;
    std::size_t chosen_row_ = 0;
    std::optional<std::size_t> left_row_;
    HostTime chosen_at_{};
    float arrived_ = 1;

    ArtCache art_cache_;
    SongArt art_;
    SongBackdrop backdrop_;
    /// Only compared, to start the turn anew for each picture.
    const engine::Texture* spinning_ = nullptr;
    HostTime spinning_since_{};
    float turn_ = 0;
    engine::Layer page_;
    std::uint64_t page_version_ = 0;
    engine::Texture video_;
    std::optional<std::uint64_t> video_serial_;
    /// Kept for its memory.
    std::string row_id_;
};

/// How far a scan has got, in a line.
void draw_scan_progress(Canvas& canvas, Rect area, const library::ScanProgress& progress);

} // namespace tutti::app
