#include "game/games/bandori/game.h"
#include "game/games/ensemble/game.h"
#include "game/playfields/hud/short_text.h"
#include "tests/support/studio.h"

namespace tutti::tests::studio {
namespace {

Look captioned(HudMode mode) {
    return {.key_colour = theme::chroma, .hud = mode, .caption = "AUTOPLAY"};
}

TEST_CASE_FIXTURE(Studio, "a minimal HUD keeps the combo, and a full one clears the pause button") {
    const charts::Chart chart = chart_of(7, {{.time = 500ms}, {.time = 700ms}, {.time = 900ms}}, "bandori");
    const auto with = [&](HudMode mode) { return shot({chart, games::bandori::game, captioned(mode)}, 1s); };
    const Rect score{8, 8, 88, 17};
    const Rect combo{390, 97, 38, 23};
    const Rect pause_button{459, 2, 21, 19};

    const Image full = with(HudMode::full);
    CHECK(pixels_drawn(full, score) == score.width * score.height);
    CHECK(pixels_drawn(full, pause_button) == 0);

    const Image minimal = with(HudMode::minimal);
    CHECK(pixels_drawn(minimal, score) == 0);
    CHECK(pixels_drawn(minimal, combo) > 56);

    CHECK(pixels_drawn(with(HudMode::off), combo) == 0);
}

TEST_CASE_FIXTURE(Studio, "a successful Ensemble note hides the interface until the show ends") {
    charts::Chart chart =
        chart_of(7, {{.time = 1s}, {.time = 2s, .lane = 3, .kind = charts::NoteKind::ensemble}, {.time = 9s}},
                 "ensemble");
    chart.ensemble = {.start = 500ms, .note = 2s, .end = 6s};
    const auto drawn_at = [&](SongTime now, bool autoplay) {
        return pixels_drawn(shot({chart, games::ensemble::game, captioned(HudMode::full)}, now, autoplay));
    };
    CHECK(drawn_at(4s, true) == 0);
    CHECK(drawn_at(4s, false) > 560);
    CHECK(drawn_at(6s, true) > 560);
}

TEST_CASE("short text is cut at its capacity") {
    CHECK(std::string(ShortText("{:07}", 42)) == "0000042");
    CHECK(std::string_view(ShortText("{:100}", 1)).size() == 32);
}

} // namespace
} // namespace tutti::tests::studio
