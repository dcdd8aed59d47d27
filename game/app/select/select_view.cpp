#include "game/app/select/select_view.h"

#include "game/app/select/labels.h"
#include "game/app/select/song_pictures.h"
#include "game/ui/widgets/easing.h"

#include <algorithm>
#include <utility>

namespace tutti::app {

SelectView::SelectView(const Selection& selection, const profile::Shelf& shelf, const Records& records,
                       const std::function<void()>& redraw)
    : selection_(selection), shelf_(shelf), records_(records), redraw_(redraw), art_cache_(redraw) {}

void SelectView::show(ListFacts list, SongFacts song) {
    list_.set_row_count(selection_.rows().size());
    list_.set_abrupt(is_calm());
    list_facts_ = std::move(list);
    list_facts_.is_scanning = progress_.has_value();
    song_facts_ = std::move(song);
    pack_lamps_ = {};
    for (const library::SongEntry* member : selection_.pack()) {
        play::Lamp best = play::Lamp::none;
        for (const library::ChartEntry& chart : member->charts) {
            best = std::max(best, records_.lamp_on(chart));
        }
        ++pack_lamps_.at(static_cast<std::size_t>(best));
    }
    const library::SongEntry* leading = selection_.leading_song();
    const std::string id = leading == nullptr            ? ""
                           : song_facts_.song != nullptr ? leading->id()
                                                         : leading->pack;
    if (std::exchange(chosen_id_, id) != id) {
        left_row_ = chosen_row_;
        chosen_at_ = HostClock::now();
    }
    chosen_row_ = selection_.row();
    ++page_version_;
}

bool SelectView::show_progress(std::optional<library::ScanProgress> progress) {
    return std::exchange(progress_, progress).has_value() != progress.has_value();
}

bool SelectView::spin(HostTime now) {
    if (std::exchange(spinning_, art_.cd_title) != art_.cd_title) {
        spinning_since_ = now;
    }
    const float turn = is_calm() || spinning_ == nullptr ? 0 : cd_title_turn(now - spinning_since_);
    return std::exchange(turn_, turn) != turn;
}

std::optional<TapTarget> SelectView::handle(const engine::InputEvent& event) {
    const auto* pointer = event.as<PointerEvent>();
    Hints hints = event.as<PadEvent>() != nullptr   ? Hints::gamepad
                  : event.as<KeyEvent>() != nullptr ? Hints::keys
                                                    : hints_;
    if (pointer != nullptr) {
        hints = pointer->pointer == engine::mouse_pointer ? Hints::keys : Hints::none;
    }
    if (pointer == nullptr || pointer->phase == PointerPhase::up || pointer->phase == PointerPhase::hover) {
        // Not under a finger, as hints change the widths of buttons.
        page_version_ += std::exchange(hints_, hints) != hints ? 1 : 0;
    }
    if (pointer == nullptr) {
        return std::nullopt;
    }
    const std::optional<TapTarget> target = target_at(pointer->position);
    const bool is_up = pointer->phase == PointerPhase::up;
    const std::optional<TapTarget> lit = is_up ? std::nullopt : target;
    page_version_ += std::exchange(hovered_, lit) != lit ? 1 : 0;
    if (pointer->phase == PointerPhase::down) {
        pressed_ = target;
    }
    return is_up && std::exchange(pressed_, std::nullopt) == target ? target : std::nullopt;
}

bool SelectView::is_at_hand(Command command) const {
    return hints_ == Hints::none &&
           std::ranges::count(targets_, decltype(TapTarget::meaning)(command), &TapTarget::meaning) > 0;
}

void SelectView::draw(Canvas& canvas, HostTime now, const engine::VideoFrame* video) {
    const SelectLayout layout{ui::Metrics(canvas)};
    scale_ = layout.metrics.scale;
    art_cache_.begin_frame();
    const bool has_faded = backdrop_.follow(art_cache_, selection_.leading_song(), now, is_calm());
    const SongArt art = find_art();
    if (const bool has_moved = advance(now); std::exchange(art_, art) != art || has_moved || has_faded) {
        ++page_version_;
        redraw_();
    }
    canvas.layer(page_, canvas.bounds(), {.key = page_version_, .opaque = true},
                 [&] { draw_page(canvas, layout); });

    const auto scaled = canvas.transform({.zoom = scale_});
    list_.place(layout.list, scale_);
    list_.draw(canvas, now, [&](std::size_t row, const Rect& area) { draw_row(canvas, layout, row, area); });
    if (song_facts_.song != nullptr) {
        draw_video(canvas, cover_area(layout, song_facts_), video);
    }
    if (art_.cd_title != nullptr) {
        draw_cd_title(canvas, cd_title_area(layout), *art_.cd_title, turn_);
    }
    if (progress_) {
        draw_scan_progress(canvas, layout.summary, *progress_);
    }
}

std::optional<TapTarget> SelectView::target_at(Vec2 position) const {
    const auto found = std::find_if(targets_.rbegin(), targets_.rend(), [&](const TapTarget& target) {
        return target.area.contains(position / scale_);
    });
    return found == targets_.rend() ? std::nullopt : std::optional(*found);
}

SongArt SelectView::find_art() {
    SongArt art;
    const std::span<const library::SongEntry* const> pack = selection_.pack();
    for (std::size_t index = 0; index < std::min(pack.size(), art.thumbnails.size()); ++index) {
        art.thumbnails.at(index) = art_cache_.find(*pack[index], cover_of(*pack[index]), ArtSize::thumbnail);
    }
    if (const library::SongEntry* song = song_facts_.song) {
        art.cd_title = art_cache_.find(*song, song->cd_title, ArtSize::large);
        art.cover = art_cache_.find(*song, cover_of(*song), ArtSize::large);
        art.cover =
            art.cover != nullptr ? art.cover : art_cache_.find(*song, song->jacket, ArtSize::thumbnail);
    }
    return art;
}

bool SelectView::advance(HostTime now) {
    const float arrived = is_calm() ? 1 : ui::ease_out(ui::seconds_between(chosen_at_, now), 0.22F);
    return std::exchange(arrived_, arrived) != arrived || arrived < 1;
}

void SelectView::draw_page(Canvas& canvas, const SelectLayout& layout) {
    backdrop_.draw(canvas, layout);
    const auto scaled = canvas.transform({.zoom = layout.metrics.scale});
    targets_.clear();
    const library::SongEntry* leading = selection_.leading_song();
    const ButtonPainter painter{canvas, targets_, hovered_, hints_,
                                leading != nullptr ? game_of(*leading).colour : theme::cyan};
    draw_select_frame(painter, layout, selection_, list_facts_);
    if (song_facts_.song != nullptr) {
        draw_chart_panel(painter, layout, song_facts_, records_);
    }
    const auto slid = canvas.transform({.translate = {-24 * (1 - arrived_), 0}});
    const auto faded = canvas.opacity(0.4F + 0.6F * arrived_);
    if (song_facts_.song != nullptr) {
        draw_song_hero(canvas, layout, song_facts_, art_);
    } else if (leading != nullptr) {
        draw_pack_panel(painter, layout, selection_.pack(), pack_lamps_, art_);
    }
}

void SelectView::draw_row(Canvas& canvas, const SelectLayout& layout, std::size_t row, Rect area) {
    const ListRow& listed = selection_.rows()[row];
    const library::SongEntry& song = *selection_.songs()[listed.song];
    const RowLight light{.colour = game_of(song).colour,
                         .chosen = row == chosen_row_ ? arrived_
                                   : row == left_row_ ? 1 - arrived_
                                                      : 0,
                         .is_hovered = row == list_.hovered()};
    const auto faded = canvas.opacity(area.intersection(layout.list).height / area.height + 0.15F);
    // The rows lie on a wheel, and the chosen one stands out of it.
    const float reach = layout.metrics.compact ? 12 : 30;
    const float from_middle = (area.centre().y - layout.list.centre().y) / (layout.list.height / 2);
    take_left(area, 10 + reach * (1 - light.chosen) * (listed.is_header() ? 0.4F : 0.8F) +
                        reach * from_middle * from_middle);
    area.width = std::min(layout.filter.right(), layout.list.right() - 14) - area.x;
    if (listed.is_header()) {
        draw_pack_header(canvas, area, light, song.pack, listed.pack_size,
                         selection_.folded().contains(song.pack));
        return;
    }
    song.write_id(row_id_);
    draw_song_row(canvas, area, light,
                  {.song = song,
                   .chart_index = row == chosen_row_ ? selection_.chart_index() : selection_.chart_for(song),
                   .thumbnail = art_cache_.find(song, cover_of(song), ArtSize::thumbnail),
                   .is_favourite = shelf_.favourites().contains(row_id_),
                   .has_music = song.charts.front().has_sound || shelf_.has_attached_audio(row_id_)},
                  records_);
}

void SelectView::draw_video(Canvas& canvas, const Rect& area, const engine::VideoFrame* video) {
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

void draw_scan_progress(Canvas& canvas, Rect area, const library::ScanProgress& progress) {
    using playfields::ShortText;
    const bool is_reading = progress.to_read > 0;
    canvas.text(is_reading ? ShortText("Reading {} of {}", progress.read, progress.to_read)
                           : ShortText("Scanning: {} found", progress.found),
                take_left(area, 180).at(0, 0.5F), {.size = theme::caption_size, .colour = ink_on_art});
    Rect track = Rect::around(area.centre(), {area.width, 4});
    canvas.box(track, 2, {.fill = theme::ink.faded(0.2F)});
    if (is_reading) {
        track.width *= static_cast<float>(progress.read) / static_cast<float>(progress.to_read);
        canvas.box(track, 2, {.fill = theme::cyan});
    }
}

} // namespace tutti::app
