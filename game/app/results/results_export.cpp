#include "game/app/results/results_export.h"

#include "engine/platform/window.h"
#include "game/app/results/result_picture.h"
#include "game/stage/take.h"

namespace tutti::app {

void export_results(const stage::Export& job) {
    const Report report{job.setup, stage::Take(job.setup).conclude(stage::Outcome::Ending::completed).result};
    const engine::Window window({.headless = true});
    Canvas canvas;
    engine::RenderTarget target(job.size);
    SongSleeve sleeve(job.look.key_colour, {});
    ResultPicture picture;
    canvas.begin_frame(target, theme::night);
    picture.draw(canvas, report, sleeve, std::chrono::duration<float>(count_up_length).count());
    canvas.end_frame();
    engine::Image image;
    target.read(image);
    engine::save_png(image, job.file);
}

} // namespace tutti::app
