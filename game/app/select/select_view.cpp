#include "game/app/select/select_view.h"

#include "game/app/select/labels.h"
#include "game/app/select/song_pictures.h"
#include "game/ui/theme.h"
#include "game/ui/widgets/backdrop.h"

#include <utility>

namespace tutti::app {

using engine::Rect;

SelectView::SelectView(const Selection& selection, const profile::Shelf& shelf, std::function<void()> redraw)
    : selection_(selection), shelf_(shelf), art_cache_(std::move(redraw)) {}

void SelectView::show(ListFacts list, SongFacts song) {
    list_.set_row_count(list.song_count);
    list_facts_ = std::move(list);
    list_facts_.is_scanning = progress_.has_value();
    song_facts_ = std::move(song);
    ++page_version_;
}

bool SelectView::show_progress(std::optional<library::ScanProgress> progress) {
    return std::exchange(progress_, progress).has_value() != progress.has_value();
}

bool SelectView::spin(ui::HostTime now, bool still) {
    if (std::exchange(spinning_, art_.cd_title) != art_.cd_title) {
        spinning_since_ = now;
    }
    const float turn = still || spinning_ == nullptr ? 0 : cd_title_turn(now - spinning_since_);
    return std::exchange(turn_, turn) != turn;
}

std::optional<TapTarget> SelectView::handle(const engine::InputEvent& event) {
    const auto* pointer = event.as<engine::PointerEvent>();
    const bool is_pad = event.as<engine::PadEvent>() != nullptr;
    if (pointer != nullptr || is_pad || event.as<engine::KeyEvent>() != nullptr) {
        page_version_ += std::exchange(for_gamepad_, is_pad) != is_pad ? 1 : 0;
    }
    if (pointer == nullptr) {
        return std::nullopt;
    }
    const std::optional<TapTarget> target = target_at(pointer->position);
    const bool is_up = pointer->phase == engine::PointerPhase::up;
    const std::optional<TapTarget> lit = is_up ? std::nullopt : target;
    page_version_ += std::exchange(hovered_, lit) != lit ? 1 : 0;
    if (pointer->phase == engine::PointerPhase::down) {
        pressed_ = target;
    }
    return is_up && std::exchange(pressed_, std::nullopt) == target ? target : std::nullopt;
}

void SelectView::draw(engine::Canvas& canvas, ui::HostTime now, const engine::VideoFrame* video) {
    const SelectLayout layout(canvas.size());
    scale_ = layout.scale;
    art_cache_.begin_frame();
    const SongArt art = find_art();
    page_version_ += std::exchange(art_, art) != art ? 1 : 0;
    canvas.layer(page_, canvas.bounds(), {.key = page_version_, .opaque = true},
                 [&] { draw_page(canvas, layout); });

    const auto scaled = canvas.transform({.zoom = scale_});
    list_.place(layout.list, scale_);
    list_.draw(canvas, now, [&](std::size_t row, const Rect& area) { draw_row(canvas, row, area); });
    if (song_facts_.song != nullptr) {
        draw_video(canvas, cover_area(layout.panel, song_facts_), video);
    }
    if (art_.cd_title != nullptr) {
        draw_cd_title(canvas, cd_title_area(layout.panel), *art_.cd_title, turn_);
    }
    if (progress_) {
        draw_scan_progress(canvas, layout.header, *progress_);
    }
}

std::optional<TapTarget> SelectView::target_at(engine::Vec2 position) const {
    const auto found = std::find_if(targets_.rbegin(), targets_.rend(), [&](const TapTarget& target) {
        return target.area.contains(position / scale_);
    });
    return found == targets_.rend() ? std::nullopt : std::optional(*found);
}

SongArt SelectView::find_art() {
    const library::SongEntry* song = song_facts_.song;
    if (song == nullptr) {
        return {};
    }
    SongArt art{.cd_title = art_cache_.find(*song, song->cd_title, ArtSize::large)};
    art.cover = art_cache_.find(*song, cover_of(*song), ArtSize::large);
    if (art.cover == nullptr) {
        art.cover = art_cache_.find(*song, song->jacket, ArtSize::thumbnail);
    }
    return art;
}

void SelectView::draw_page(engine::Canvas& canvas, const SelectLayout& layout) {
    canvas.layer(backdrop_, canvas.bounds(), {.opaque = true},
                 [&] { ui::draw_backdrop(canvas, theme::cyan); });
    const auto scaled = canvas.transform({.zoom = layout.scale});
    targets_.clear();
    const ButtonPainter painter{canvas, targets_, hovered_, for_gamepad_};
    draw_select_frame(painter, layout, list_facts_, song_facts_);
    if (song_facts_.song != nullptr) {
        draw_song_panel(painter, layout.panel, song_facts_, art_);
    }
}

void SelectView::draw_row(engine::Canvas& canvas, std::size_t row, const Rect& area) {
    const library::SongEntry& song = *selection_.songs()[row];
    song.write_id(row_id_);
    draw_song_row(canvas, area,
                  {.song = song,
                   .thumbnail = art_cache_.find(song, cover_of(song), ArtSize::thumbnail),
                   .is_chosen = row == selection_.row(),
                   .is_hovered = row == list_.hovered(),
                   .is_favourite = shelf_.favourites().contains(row_id_),
                   .has_music = song.charts.front().has_sound || shelf_.has_attached_audio(row_id_)});
}

void SelectView::draw_video(engine::Canvas& canvas, const Rect& area, const engine::VideoFrame* video) {
    if (video == nullptr) {
        video_serial_.reset();
        return;
    }
    if (std::exchange(video_serial_, video->serial) != video->serial) {
        video_.update({video->width, video->height}, video->rgba);
    }
    canvas.box(area.inset(-3), 12, {.fill = engine::black});
    canvas.image_contain(video_, area.inset(1));
}

void draw_scan_progress(engine::Canvas& canvas, const Rect& area, const library::ScanProgress& progress) {
    using playfields::ShortText;
    const bool is_reading = progress.to_read > 0;
    const Rect track{area.right() - 200, area.centre().y + 10, 200, 4};
    canvas.text(is_reading ? ShortText("Reading {} of {}", progress.read, progress.to_read)
                           : ShortText("Scanning: {} found", progress.found),
                {track.x, track.y - 16}, {.size = theme::caption_size, .colour = theme::ink_soft});
    canvas.box(track, 2, {.fill = theme::rule});
    if (is_reading) {
        const float done = static_cast<float>(progress.read) / static_cast<float>(progress.to_read);
        canvas.box({track.x, track.y, track.width * done, track.height}, 2, {.fill = theme::cyan});
    }
}

} // namespace tutti::app
