#pragma once

#include "engine/media/video_player.h"
#include "game/app/select/art_cache.h"
#include "game/app/select/selection.h"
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
    /// `redraw` is called on a worker when a picture has arrived.
    SelectView(const Selection& selection, const profile::Shelf& shelf, std::function<void()> redraw);

    /// Call it after every change of the selection: the facts point into it.
    void show(ListFacts list, SongFacts song);
    /// Returns whether a scan has begun or ended.
    bool show_progress(std::optional<library::ScanProgress> progress);
    /// Spins the CD title on, unless it is to stand `still`. Returns whether it has moved.
    bool spin(ui::HostTime now, bool still);
    ui::ScrollList& list() { return list_; }

    /// Follows the mouse and the kind of device in use. Returns what was tapped, outside the list.
    std::optional<TapTarget> handle(const engine::InputEvent& event);
    /// `video` may be null.
    void draw(engine::Canvas& canvas, ui::HostTime now, const engine::VideoFrame* video);

private:
    std::optional<TapTarget> target_at(engine::Vec2 position) const;
    SongArt find_art();
    void draw_page(engine::Canvas& canvas, const SelectLayout& layout);
    void draw_row(engine::Canvas& canvas, std::size_t row, const engine::Rect& area);
    void draw_video(engine::Canvas& canvas, const engine::Rect& area, const engine::VideoFrame* video);

    const Selection& selection_;
    const profile::Shelf& shelf_;
    ListFacts list_facts_;
    SongFacts song_facts_;
    std::optional<library::ScanProgress> progress_;
    ui::ScrollList list_{{.row_height = SongRow::height}};

    float scale_ = 1;
    std::vector<TapTarget> targets_;
    std::optional<TapTarget> hovered_;
    std::optional<TapTarget> pressed_;
    bool for_gamepad_ = false;

    ArtCache art_cache_;
    SongArt art_;
    /// Only compared, to start the turn anew for each picture.
    const engine::Texture* spinning_ = nullptr;
    ui::HostTime spinning_since_{};
    float turn_ = 0;
    engine::Layer backdrop_;
    engine::Layer page_;
    std::uint64_t page_version_ = 0;
    engine::Texture video_;
    std::optional<std::uint64_t> video_serial_;
    /// Kept for its memory.
    std::string row_id_;
};

/// How far a scan has got, from the right edge of `area`.
void draw_scan_progress(engine::Canvas& canvas, const engine::Rect& area,
                        const library::ScanProgress& progress);

} // namespace tutti::app
