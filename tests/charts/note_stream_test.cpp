#include "charts/note_stream.h"

#include <doctest/doctest.h>

namespace tutti::charts {
using namespace std::chrono_literals;

TEST_CASE("a stream gives notes in time order, ties in source order, from any time") {
    const auto store = store_notes({{.time = 3s, .source = 0},
                                    {.time = 1s, .lane = 5, .source = 1},
                                    {.time = 1s, .length = 4s, .lane = 2, .source = 2, .hold = true}});
    CHECK(store->summary().first == 1s);
    CHECK(store->summary().last == 5s);

    NoteStream stream(*store);
    CHECK(stream.peek()->lane == 5);
    stream.seek(2s);
    CHECK(stream.index() == 2);
    CHECK(stream.peek()->time == 3s);
    stream.pop();
    CHECK(stream.peek() == nullptr);
}

} // namespace tutti::charts
