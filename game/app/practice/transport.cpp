#include "game/app/practice/transport.h"

#include <utility>

namespace tutti::app {
namespace {

constexpr auto shortest_loop = 50ms;
/// A step back while playing passes over a line this near, or it could never be got past.
constexpr auto just_passed = 300ms;

stage::PlaySetup whole_song(stage::PlaySetup setup) {
    setup.options.from.reset();
    setup.options.to.reset();
    setup.no_fail = true;
    return setup;
}

} // namespace

Transport::Transport(ui::Shell& shell, const stage::PlaySetup& setup, stage::Preferences preferences,
                     std::shared_ptr<playfields::Scene> scene)
    : stage_(shell, whole_song(setup), std::move(preferences), std::move(scene)), loop_{setup.options.from,
                                                                                        setup.options.to} {
    stage_.start();
    if (loop_.from) {
        restart();
    }
}

Transport::Arrival Transport::step(HostTime now) {
    const SongTime before = stage_.time();
    stage_.step(now);
    if (!stage_.playing()) {
        return Arrival::none;
    }
    const bool ended = stage_.time() >= stage_.end_time();
    if (loop_.to && before < *loop_.to && (ended || stage_.time() >= *loop_.to)) {
        return Arrival::loop_end;
    }
    if (ended) {
        pause();
        return Arrival::song_end;
    }
    return Arrival::none;
}

void Transport::play() {
    if (stage_.time() >= stage_.end_time()) {
        restart();
    } else if (browsing_ && stage_.setup().is_live()) {
        run_up_to(stage_.time());
    } else {
        browsing_ = false;
        stage_.resume(stage_.setup().is_live());
    }
}

void Transport::pause() {
    if (stage_.playing()) {
        stage_.pause();
    }
}

void Transport::go_to(SongTime time) {
    time = std::max(std::min(time, stage_.end_time()), stage_.start_time());
    browsing_ = !stage_.playing();
    browsing_ ? stage_.browse(time) : stage_.seek(time, time);
}

void Transport::step_by(charts::GridStep step, int direction) {
    const SongTime now = stage_.time();
    go_to(direction > 0 ? line_after(chart().tempo, now, step)
                        : line_before(chart().tempo, stage_.playing() ? now - just_passed : now, step));
}

void Transport::play_from(SongTime time) {
    stage_.resume(false);
    go_to(time);
}

void Transport::restart() {
    // The song may have been cut short since the loop was set.
    run_up_to(loop_.from && *loop_.from < stage_.end_time() ? *loop_.from : stage_.start_time());
}

stage::Outcome Transport::conclude() {
    stage::Outcome whole = stage_.conclude(stage::Outcome::Ending::abandoned);
    if (!loop_.to || !stage_.setup().is_live() || whole.replay.from >= loop_.to) {
        return whole;
    }
    // The loop can change during a take, so the take was judged without an end.
    stage::PlaySetup part = stage_.setup();
    part.options.from = whole.replay.from;
    part.options.to = loop_.to;
    part.replay = std::make_shared<const play::Replay>(std::move(whole.replay));
    return stage::Take(std::move(part)).conclude(stage::Outcome::Ending::abandoned);
}

void Transport::set_loop_start(SongTime time) {
    loop_.from = time;
    if (loop_.to && *loop_.to < time + shortest_loop) {
        loop_.to.reset();
    }
}

void Transport::set_loop_end(SongTime time) {
    if (loop_.from && time < *loop_.from + shortest_loop) {
        loop_.from.reset();
    }
    loop_.to = std::max(time, stage_.start_time() + shortest_loop);
}

void Transport::set_rate(double rate) {
    stage::PlaySetup setup = stage_.setup();
    setup.options.rate = std::clamp(rate, play::slowest_rate, play::fastest_rate);
    change(std::move(setup));
}

void Transport::set_autoplay(bool autoplay) {
    stage::PlaySetup setup = stage_.setup();
    setup.options.autoplay = autoplay;
    change(std::move(setup));
}

void Transport::adopt(stage::PlaySetup setup, std::shared_ptr<playfields::Scene> scene) {
    setup.options.rate = stage_.setup().options.rate;
    setup.options.autoplay = stage_.setup().options.autoplay;
    change(whole_song(std::move(setup)), std::move(scene));
}

void Transport::change(stage::PlaySetup setup, std::shared_ptr<playfields::Scene> scene) {
    stage_.change(std::move(setup), std::move(scene));
    browsing_ = !stage_.playing();
    if (browsing_) {
        stage_.browse(stage_.time());
    }
}

void Transport::run_up_to(SongTime time) {
    const auto run_up = std::chrono::round<SongTime>(stage::run_up_length * stage_.setup().options.rate);
    const SongTime start = std::max(time - run_up, stage_.start_time());
    browsing_ = false;
    stage_.resume(false);
    // A person gets an empty field to be ready in; whoever watches sees the notes that lead up to it.
    stage_.seek(start, stage_.setup().is_live() ? time - charts::written_rounding : start);
}

} // namespace tutti::app
