#include "tests/engine/graphics/easel.h"

#include <malloc.h>

namespace tutti::engine {

TEST_CASE_FIXTURE(Easel, "frames that no display takes do not pile up in memory") {
    const auto bytes_after = [&](int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            canvas.begin_frame(window.drawable_size(), pure_blue);
            for (int dot = 0; dot < 500; ++dot) {
                canvas.fill({0, 0, 2, 2}, pure_red);
            }
            canvas.end_frame();
            window.present();
        }
        return mallinfo2().uordblks;
    };
    const std::size_t warm = bytes_after(70);
    CHECK(bytes_after(300) < warm + (std::size_t{16} << 20U));
}

} // namespace tutti::engine
