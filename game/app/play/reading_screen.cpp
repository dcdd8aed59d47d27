#include "game/app/play/reading_screen.h"

#include "game/ui/widgets/menu_action.h"

#include <utility>

namespace tutti::app {

ReadingScreen::ReadingScreen(ui::Shell& shell, const stage::PlaySetup& glimpse,
                             stage::Preferences preferences, bool has_card, Reader reader)
    : shell_(shell), stage_(shell, glimpse, std::move(preferences)), reader_(std::move(reader)),
      tasks_(engine::Input::wake) {
    if (has_card) {
        opening_.emplace(shell, glimpse, stage_.preferences().look);
    }
}

void ReadingScreen::enter() {
    stage_.browse(stage_.first_moment());
}

void ReadingScreen::leave() {
    whole_.cancel();
    shell_.show_progress(nullptr, 0);
}

void ReadingScreen::handle(const InputEvent& event) {
    if (ui::is_press(event, Key::escape)) {
        shell_.close(*this);
    } else if (stage_.loses_its_player(event)) {
        desertion_ = event;
    } else if (ui::is_any_press(event)) {
        desertion_.reset();
        if (opening_) {
            opening_->hurry(event.time);
        }
    }
}

void ReadingScreen::step(HostTime now) {
    if (!whole_.pending()) {
        whole_ = tasks_.run([this](const std::stop_token& stop) {
            stage::PlayRequest request = reader_.request;
            request.pacing.glimpse = false;
            request.pacing.goes_on = [&](double share) {
                share_read_ = share;
                return !stop.stop_requested();
            };
            return reader_.load(std::move(request));
        });
    }
    shell_.show_progress(whole_.ready() ? nullptr : "Reading the notes", static_cast<int>(share_read_ * 100));
    if (whole_.ready() && (!opening_ || opening_->is_over(now))) {
        hand_over();
    }
}

ui::Pace ReadingScreen::pace(HostTime now) const {
    return opening_ && !opening_->is_over(now) ? ui::Pace::animated : ui::Pace::still;
}

void ReadingScreen::draw(Canvas& canvas, HostTime now) {
    stage_.picture().draw(canvas, now);
    if (opening_) {
        opening_->draw(canvas, now);
    }
}

void ReadingScreen::hand_over() {
    try {
        const stage::PlaySetup setup = whole_.take();
        shell_.close(*this);
        reader_.done(setup);
        if (desertion_) {
            shell_.dispatch(*desertion_);
        }
    } catch (const std::exception& error) {
        shell_.close(*this);
        reader_.failed(error);
    }
}

} // namespace tutti::app
