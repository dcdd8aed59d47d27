#include "game/app/queue/queue_screen.h"

#include "engine/base/text.h"
#include "game/app/bands.h"
#include "game/app/playlist/playlist_screen.h"
#include "game/app/select/choices.h"
#include "game/app/select/labels.h"
#include "game/app/select/song_pictures.h"
#include "game/app/select/song_row.h"
#include "game/ui/figures.h"
#include "game/ui/widgets/backdrop.h"

#include <algorithm>
#include <string>
#include <utility>

namespace tutti::app {

QueueScreen::QueueScreen(ui::Shell& shell, profile::Profile& profile, SongQueue& queue)
    : MenuScreen(shell), profile_(profile), queue_(queue),
      buttons_(shell, {{"Back", Key::escape, [this] { close(); }},
                       {"Remove", Key::del, [this] { remove_chosen(); }},
                       {"Earlier", Key::page_up, [this] { move_chosen(-1); }},
                       {"Later", Key::page_down, [this] { move_chosen(1); }},
                       {"Play", Key::none, [this] { play(); }}}),
      art_([&shell] { shell.drawing().request_frame(); }) {
    buttons_.select(4);
    rows_.set_abrupt(profile.in_force().look.reduced_motion);
}

void QueueScreen::on_enter() {
    for (const std::size_t place : std::exchange(played_, {})) {
        queue_.remove(place);
    }
    choose(0);
}

void QueueScreen::on_event(const InputEvent& event) {
    const ui::MenuAction action = ui::menu_action(event);
    const ui::MenuSteps steps(action);
    if (const std::optional<std::size_t> tapped = rows_.handle(event)) {
        choose(*tapped);
        shell_.chime(ui::Effect::menu_move);
    } else if (steps.down != 0) {
        choose(ui::stepped_round(chosen_, steps.down, queue_.songs().size()));
        shell_.chime(ui::Effect::menu_move);
    } else if (steps.pages != 0) {
        move_chosen(steps.pages);
        shell_.chime(ui::Effect::menu_move);
    } else if (ui::is_press(event, PadButton::x)) {
        remove_chosen();
        shell_.chime(ui::Effect::menu_accept);
    } else if (action == ui::MenuAction::back) {
        back_out();
    } else {
        buttons_.handle(event);
    }
}

void QueueScreen::on_step(HostTime /*now*/) {
    if (rows_.is_moving()) {
        animate_for(50ms);
    }
}

void QueueScreen::choose(std::size_t place) {
    if (queue_.songs().empty()) {
        close();
        return;
    }
    shown_ = queue_.songs();
    chosen_ = std::min(place, shown_.size() - 1);
    rows_.set_row_count(shown_.size());
    rows_.reveal(chosen_);
}

void QueueScreen::move_chosen(int direction) {
    const std::size_t place = direction < 0 ? std::max<std::size_t>(chosen_, 1) - 1
                                            : std::min(chosen_ + 1, queue_.songs().size() - 1);
    queue_.swap(chosen_, place);
    choose(place);
}

void QueueScreen::remove_chosen() {
    queue_.remove(chosen_);
    choose(chosen_);
}

void QueueScreen::play() {
    const profile::Settings settings = profile_.in_force();
    Playlist playlist{.on_done = [this](std::size_t place) { played_.insert(place); }};
    for (const QueuedSong& queued : queue_.songs()) {
        playlist.songs.push_back(with_options(queued.request, settings, queued.chart));
    }
    shell_.open<PlaylistScreen>(shell_, profile_, std::move(playlist));
}

void QueueScreen::on_draw(Canvas& canvas, HostTime now) {
    const ui::PageFrame frame(canvas);
    canvas.layer(still_parts_, canvas.bounds(), {.opaque = true},
                 [&] { ui::draw_page(canvas, theme::cyan, "Queue", ""); });
    buttons_.draw(canvas, frame.buttons);
    SongTime length{};
    for (const QueuedSong& queued : shown_) {
        length += queued.chart.length;
    }
    canvas.text(ui::dotted({ui::counted(shown_.size(), "song"), ui::clock_words(length)}),
                frame.heading.at(1, 0.5F),
                {.size = theme::body_size * frame.scale,
                 .font = Font::bold,
                 .colour = theme::ink_soft,
                 .align = Align::right});

    art_.begin_frame();
    const auto in_units = canvas.transform({.zoom = frame.scale});
    rows_.place(frame.body.scaled(1 / frame.scale), frame.scale);
    rows_.draw(canvas, now, [&](std::size_t place, const Rect& area) { draw_row(canvas, place, area); });
}

void QueueScreen::draw_row(Canvas& canvas, std::size_t place, const Rect& area) {
    const library::SongEntry& song = shown_.at(place).song;
    const library::ChartEntry& chart = shown_.at(place).chart;
    draw_row_plate(canvas, area.inset(4, 0),
                   {.colour = game_of(song).colour,
                    .chosen = place == chosen_ ? 1.0F : 0.0F,
                    .is_hovered = rows_.hovered() == place});
    Rect room = area.inset(16, 9);
    canvas.text(std::to_string(place + 1), take_left(room, 36, 8).centre(),
                {.size = 20, .font = Font::heavy, .colour = theme::ink_soft, .align = Align::centre});
    draw_cover(canvas, take_left(room, room.height, 12), song,
               art_.find(song, cover_of(song), ArtSize::thumbnail));

    const Rect facts = take_right(room, 200, 12);
    canvas.text(to_upper(trim(chart.difficulty + "  " + ui::level_words(chart.level))), facts.at(1, 0.26F),
                {.size = 17,
                 .font = Font::heavy,
                 .colour = chart_colour(chart).lighter(0.15F),
                 .align = Align::right,
                 .max_width = facts.width});
    TextStyle lesser{.size = theme::caption_size,
                     .colour = theme::ink_soft,
                     .align = Align::right,
                     .max_width = facts.width};
    canvas.text(ui::dotted({game_of(song).title, ui::clock_words(chart.length)}), facts.at(1, 0.78F), lesser);
    canvas.text(song.title, room.at(0, 0.26F),
                {.size = 20, .font = Font::bold, .colour = theme::ink, .max_width = room.width});
    lesser.align = Align::left;
    lesser.max_width = room.width;
    canvas.text(song.artist, room.at(0, 0.78F), lesser);
}

} // namespace tutti::app
