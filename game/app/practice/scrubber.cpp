#include "game/app/practice/scrubber.h"

namespace tutti::app {

bool Scrubber::handle(const PointerEvent& pointer, const PracticeLayout& layout, Transport& transport,
                      SongTime zoom, charts::GridStep snap) {
    if (!drag_ && pointer.phase == PointerPhase::down) {
        begin(pointer, layout, transport, zoom);
    }
    if (!drag_ || drag_->pointer != pointer.pointer) {
        return false;
    }
    Drag& drag = *drag_;
    follow(drag, pointer.position.x, transport);
    if (pointer.phase == PointerPhase::up) {
        if (drag.grip == Grip::waveform && !drag.moved) {
            transport.go_to(nearest_line(transport.chart().tempo, drag.ruler.time_at(drag.x), snap));
        }
        if (drag.was_playing && transport.stage().time() < transport.stage().end_time()) {
            transport.play_from(transport.stage().time());
        }
        drag_.reset();
    }
    return true;
}

void Scrubber::begin(const PointerEvent& pointer, const PracticeLayout& layout, Transport& transport,
                     SongTime zoom) {
    const stage::Stage& stage = transport.stage();
    Drag drag{
        .pointer = pointer.pointer, .time = stage.time(), .x = pointer.position.x, .reach = 6 * layout.scale};
    if (layout.waveform.contains(pointer.position)) {
        drag.grip = Grip::waveform;
        drag.ruler = layout.waveform_ruler(stage.time(), zoom);
    } else if (!layout.timeline.empty() && layout.timeline.inset(-drag.reach).contains(pointer.position)) {
        drag.ruler = {layout.timeline, stage.start_time(), stage.end_time()};
        const auto is_on = [&](std::optional<SongTime> time) {
            return time && std::abs(drag.ruler.x_of(*time) - drag.x) <= drag.reach;
        };
        drag.grip = is_on(transport.loop().to)     ? Grip::loop_end
                    : is_on(transport.loop().from) ? Grip::loop_start
                                                   : Grip::playhead;
    } else {
        return;
    }
    if (drag.grip == Grip::waveform || drag.grip == Grip::playhead) {
        drag.was_playing = stage.playing();
        transport.pause();
    }
    drag_ = drag;
}

void Scrubber::follow(Drag& drag, float x, Transport& transport) {
    const charts::Chart& chart = transport.chart();
    drag.moved |= std::abs(x - drag.x) > drag.reach / 2;
    const SongTime pointed = std::max(std::min(drag.ruler.time_at(x), drag.ruler.end), drag.ruler.start);
    const SongTime beat = nearest_line(chart.tempo, pointed, {1});
    const Loop& loop = transport.loop();
    if (drag.grip == Grip::playhead) {
        const SongTime reach = drag.ruler.time_across(drag.reach);
        const auto label = std::ranges::lower_bound(chart.labels, pointed - reach, {}, &charts::Label::time);
        const bool on_label = !drag.moved && label != chart.labels.end() && label->time <= pointed + reach;
        transport.go_to(on_label ? label->time : pointed);
    } else if (!drag.moved) {
        return;
    } else if (drag.grip == Grip::waveform) {
        transport.go_to(drag.time - drag.ruler.time_across(x - drag.x));
    } else if (drag.grip == Grip::loop_start && (!loop.to || beat < *loop.to)) {
        transport.set_loop_start(beat);
    } else if (drag.grip == Grip::loop_end && (!loop.from || beat > *loop.from)) {
        transport.set_loop_end(beat);
    }
}

} // namespace tutti::app
