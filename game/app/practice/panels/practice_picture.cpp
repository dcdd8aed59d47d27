#include "game/app/practice/panels/practice_picture.h"

#include "game/ui/theme.h"
#include "game/ui/widgets/backdrop.h"

namespace tutti::app {

void PracticePicture::draw(engine::Canvas& canvas, const PracticeView& view, HostTime now) {
    const PracticeLayout layout = view.layout(ui::Metrics(canvas));
    const panels::Desk desk{canvas, layout, view, key_labels_};
    if (view.picture == nullptr) {
        canvas.layer(backdrop_, canvas.bounds(), {.opaque = true},
                     [&] { ui::draw_backdrop(canvas, theme::violet); });
    } else {
        const stage::StagePicture::Drawn stage = [&] {
            const auto confined = canvas.viewport(layout.field.size());
            return view.picture->draw(canvas, now, layout.least_hud_scale);
        }();
        measure(stage.view.clock, view.rate);
        canvas.fill(layout.dock, theme::dusk);
        if (!layout.waveform.empty()) {
            panels::draw_waveform(desk, stage);
        }
        if (!layout.timeline.empty()) {
            panels::draw_timeline(desk, stage);
        }
        if (view.diagnostics) {
            panels::draw_diagnostic(desk, *view.diagnostics);
        }
        if (view.flat) {
            panels::draw_flat_view(desk, stage.time);
        }
        if (!layout.inspector.empty()) {
            panels::draw_inspector(desk, stage, timing_);
        }
        panels::draw_toolbar(desk, stage.time);
    }
    if (view.lists_keys) {
        panels::draw_key_list(desk);
    } else if (view.diagnostics && view.picture == nullptr) {
        panels::draw_first_errors(desk, *view.diagnostics);
    }
}

void PracticePicture::measure(const engine::ClockLine& clock, double rate) {
    using Milliseconds = std::chrono::duration<double, std::milli>;
    constexpr double frames_averaged = 20;
    if (clock.slope == 0) {
        ideal_.reset();
        return;
    }
    if (!ideal_ || ideal_->seeks != clock.seeks || ideal_->slope != rate) {
        ideal_ = {clock.host, clock.song_time, rate, clock.seeks};
    }
    timing_.drift_ms = Milliseconds(clock.song_time - ideal_->at(clock.host)).count() / rate;
    const double frame_ms = Milliseconds(drawing_.latest_frame_time()).count();
    timing_.frame_ms += (frame_ms - timing_.frame_ms) / (timing_.frame_ms == 0 ? 1 : frames_averaged);
}

} // namespace tutti::app
