#include "game/stage/stage_picture.h"

namespace tutti::stage {
namespace {

/// The keys stay on the lanes until the first notes have come.
float key_hint_at(const StageView& view, SongTime time) {
    constexpr double most_seconds = 8;
    const SongTime first_note = std::max(view.scene->chart().notes->summary().first, view.start);
    const double shown_for = std::clamp(to_seconds(first_note - view.start) + 2, 4.0, most_seconds);
    return static_cast<float>(std::clamp(shown_for - to_seconds(time - view.start), 0.0, 1.0));
}

} // namespace

StagePicture::Drawn StagePicture::draw(engine::Canvas& canvas, HostTime now, float least_hud_scale) {
    constexpr SongTime run_up_margin = 50ms;
    const StageView& view = views_.latest();
    const SongTime heard = clock_.advance(view.clock, now);
    const SongTime time = heard + view.lead;

    // In the run-up after a pause, the latest hits are still to come, and would hang on the screen.
    const bool in_run_up = heard < view.play.time - run_up_margin;
    if (in_run_up) {
        run_up_ = view.play;
        run_up_.recent.clear();
        run_up_.latest = {};
        run_up_.lanes = {};
    }
    view.scene->draw(canvas, {.now = time,
                              .play = in_run_up ? run_up_ : view.play,
                              .look = *view.look,
                              .progress = progress_between(std::max(view.start, SongTime{}), view.end, time),
                              .key_hint = view.shows_keys ? key_hint_at(view, time) : 0,
                              .least_hud_scale = least_hud_scale});
    return {view, time};
}

float progress_between(SongTime start, SongTime end, SongTime time) {
    return end <= start
               ? 0
               : static_cast<float>(std::clamp(to_seconds(time - start) / to_seconds(end - start), 0.0, 1.0));
}

playfields::Look look_for(const PlaySetup& setup, playfields::Look look) {
    look.mirror = setup.options.mirror;
    look.rate = setup.options.rate;
    if (setup.replay && play::is_of_other_chart(*setup.replay, setup.written_chart())) {
        look.caption = "WRONG CHART";
    }
    return look;
}

} // namespace tutti::stage
