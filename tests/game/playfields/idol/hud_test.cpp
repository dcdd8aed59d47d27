#include "game/playfields/hud/short_text.h"
#include "tests/game/playfields/idol/rehearsal.h"

#include <doctest/doctest.h>

namespace tutti::playfields {
namespace {

using namespace std::chrono_literals;

Take take_with(HudMode mode, double seconds) {
    return {.seconds = seconds, .look = {.key_colour = theme::chroma, .hud = mode, .caption = "AUTOPLAY"}};
}

TEST_CASE_FIXTURE(Rehearsal, "a minimal HUD keeps the combo, and a full one clears the pause button") {
    const charts::Chart chart = chart_with(7, {{.time = 500ms}, {.time = 700ms}, {.time = 900ms}});
    const engine::Rect score{10, 10, 120, 24};
    const engine::Rect combo{520, 130, 50, 30};
    const engine::Rect pause_button{612, 3, 28, 25};

    const engine::Image full = picture(chart, take_with(HudMode::full, 1));
    CHECK(pixels_drawn(full, score) == 120 * 24);
    CHECK(pixels_drawn(full, pause_button) == 0);

    const engine::Image minimal = picture(chart, take_with(HudMode::minimal, 1));
    CHECK(pixels_drawn(minimal, score) == 0);
    CHECK(pixels_drawn(minimal, combo) > 100);

    CHECK(pixels_drawn(picture(chart, take_with(HudMode::off, 1)), combo) == 0);
}

TEST_CASE_FIXTURE(Rehearsal, "a successful Ensemble note hides the interface until the show ends") {
    charts::Chart chart = chart_with(
        7, {{.time = 1s}, {.time = 2s, .lane = 3, .kind = charts::NoteKind::ensemble}, {.time = 9s}});
    chart.rules = charts::RulesKind::ensemble;
    chart.ensemble = {.start = 500ms, .note = 2s, .end = 6s};

    Take take = take_with(HudMode::full, 4);
    take.kind = charts::PlayfieldKind::ensemble;
    CHECK(pixels_drawn(picture(chart, take)) == 0);
    take.autoplay = false;
    CHECK(pixels_drawn(picture(chart, take)) > 1000);
    take.autoplay = true;
    take.seconds = 6;
    CHECK(pixels_drawn(picture(chart, take)) > 1000);
}

TEST_CASE("short text is cut at its capacity") {
    CHECK(std::string(ShortText("{:07}", 42)) == "0000042");
    CHECK(std::string_view(ShortText("{:100}", 1)).size() == 32);
}

} // namespace
} // namespace tutti::playfields
