#include "engine/base/triple_buffer.h"
#include "tests/engine/graphics/easel.h"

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
