#include "game/stage/export/offline_picture.h"

#include "game/stage/stage_picture.h"
#include "game/ui/theme.h"

#include <utility>

namespace tutti::stage {

OfflinePicture::OfflinePicture(const PlaySetup& setup, const playfields::Look& look, engine::PixelSize size,
                               SongTime end)
    : target_(size),
      scene_(setup.song, setup.chart_index, *setup.options.rules.set, setup.playfield().make_playfield),
      look_(look_for(setup, look)), take_(setup), start_(setup.options.from.value_or(SongTime{})), end_(end) {
}

void OfflinePicture::draw(SongTime time, engine::Image& image) {
    if (std::exchange(has_drawn_, true)) {
        // This is a video, which repays the time.
        canvas_.warm_up();
    }
    take_.advance_to(time);
    take_.session().write_snapshot(snapshot_);
    canvas_.begin_frame(target_, theme::night);
    scene_.draw(canvas_, {.now = time,
                          .play = snapshot_,
                          .look = look_,
                          .progress = progress_between(start_, end_, time),
                          .exact = true});
    canvas_.end_frame();
    target_.read(image);
}

engine::Image OfflinePicture::frame_at(SongTime time) {
    engine::Image image;
    draw(time, image);
    return image;
}

} // namespace tutti::stage
