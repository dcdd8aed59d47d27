#include "engine/base/triple_buffer.h"
#include "tests/engine/graphics/easel.h"

#include <malloc.h>

#include <thread>

namespace tutti::engine {

TEST_CASE_FIXTURE(Easel, "another thread can take the context and draw") {
    window.release_context();
    Image image;
    std::jthread([&] {
        window.acquire_context();
        image = paint([&] { canvas.fill(canvas.bounds(), pure_red); });
        window.release_context();
    }).join();
    window.acquire_context();
    CHECK(image.at(0, 0) == pure_red);
}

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

TEST_CASE("a triple buffer gives whole values, in order, ending with the last") {
    constexpr int last = 20000;
    TripleBuffer<std::array<int, 16>> buffer;
    CHECK_FALSE(buffer.has_news());
    const std::jthread writer([&] {
        for (int value = 1; value <= last; ++value) {
            buffer.back().fill(value);
            buffer.publish();
        }
    });
    bool sound = true;
    for (int seen = 0; seen < last; std::this_thread::yield()) {
        const auto& values = buffer.latest();
        sound = sound && values.front() == values.back() && values.front() >= seen;
        seen = values.front();
    }
    CHECK(sound);
}

} // namespace tutti::engine
