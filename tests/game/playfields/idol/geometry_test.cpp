#include "game/games/bandori/game.h"
#include "game/games/ensemble/game.h"
#include "game/games/sif/game.h"
#include "tests/support/studio.h"

namespace tutti::tests::studio {
namespace {

void check_spot(const Spot& spot, Vec2 centre, float size) {
    CHECK(engine::length_of(spot.centre - centre) < 0.1F);
    CHECK(spot.size == Approx(size).epsilon(0.001));
}

charts::Chart livesim_chart(int lanes) {
    charts::Chart chart = chart_of(lanes);
    chart.scroll.unit = charts::ScrollUnit::track;
    return chart;
}

TEST_CASE("the bandori highway runs from the top centre to a line at 0.82 of the height") {
    const charts::Chart chart = chart_of(7);
    const auto field = playfield_for(games::bandori::game, chart);
    const Vec2 screen(1280, 720);
    check_spot(field->spot(screen, {}, 0, 3, 0), {640, 590.4F}, 146.29F);
    check_spot(field->spot(screen, {}, 0, 0, 0), {201.14F, 590.4F}, 146.29F);
    // 0.05 + 0.95 * 1.1^-25 = 0.13768
    check_spot(field->spot(screen, {}, 0, 6, 0.5F), {700.42F, 81.29F}, 20.14F);
}

TEST_CASE("the SIF targets lie 22.5 degrees apart on a half circle") {
    const charts::Chart chart = chart_of(9);
    const auto field = playfield_for(games::sif::game, chart);
    const Vec2 screen(960, 640);
    check_spot(field->spot(screen, {}, 0, 0, 0), {80, 160}, 128);
    check_spot(field->spot(screen, {}, 0, 5, 0), {633.07F, 529.55F}, 128);
    check_spot(field->spot(screen, {}, 0, 4, 0.75F), {480, 260}, 32);
}

TEST_CASE("the ensemble lanes spread over 120 degrees, and notes triple in size") {
    const charts::Chart chart = chart_of(9);
    const auto field = playfield_for(games::ensemble::game, chart);
    const Vec2 screen(1800, 1000);
    check_spot(field->spot(screen, {}, 0, 4, 0), {900, 900}, 130);
    check_spot(field->spot(screen, {}, 0, 0, 0), {207.18F, 500}, 130);
    check_spot(field->spot(screen, {}, 0, 4, 1), {900, 195}, 130.0F / 3);
    check_spot(field->spot(screen, {}, 0, 4, -1), {900, 3015}, 390);
}

TEST_CASE("a chart measured along the track takes LIVESIM's geometry") {
    const Vec2 screen(1600, 1000);
    const charts::Chart seven = livesim_chart(7);
    const auto highway = playfield_for(games::bandori::game, seven);
    check_spot(highway->spot(screen, {}, 0, 0, 0), {140, 860}, 220);
    check_spot(highway->spot(screen, {}, 0, 3, 1), {800, 80}, 25);
    check_spot(highway->spot(screen, {}, 0, 3, 0.5F), {800, 236}, 64);

    const charts::Chart nine = livesim_chart(9);
    const auto fan = playfield_for(games::sif::game, nine);
    check_spot(fan->spot(screen, {}, 0, 8, 0), {1425, 225}, 170);
    check_spot(fan->spot(screen, {}, 0, 4, 1), {800, 250}, 8.5F);
}

TEST_CASE("on any screen and with any lanes, targets fit, keep apart, and are where a touch finds them") {
    on_idol_playfields([&](const Game& game) {
        for (const Vec2 screen : {Vec2(960, 720), Vec2(1280, 720), Vec2(5040, 2160)}) {
            for (int lanes = 1; lanes <= 16; ++lanes) {
                const charts::Chart chart = chart_of(lanes);
                const auto field = playfield_for(game, chart);
                const Spot first = field->spot(screen, {}, 0, 0, 0);
                const Spot second = field->spot(screen, {}, 0, 1, 0);
                CHECK(first.centre.x - first.size / 2 > 0);
                CHECK(engine::length_of(second.centre - first.centre) > first.size - 0.01F);
                for (const float lane : {-0.25F, 0.0F, static_cast<float>(lanes) - 1}) {
                    const auto touch =
                        field->touch_point(screen, {}, field->spot(screen, {}, 0, lane, 0).centre);
                    CHECK(std::abs(touch.lane - lane) + std::abs(touch.height) < 0.001F);
                }
            }
        }
    });
}

TEST_CASE("a touch's height is in lane widths toward where notes come from") {
    const charts::Chart seven = chart_of(7);
    const auto highway = playfield_for(games::bandori::game, seven);
    CHECK(highway->touch_point({1280, 720}, {}, {640, 590.4F - 146.286F}).height == Approx(1));

    const charts::Chart nine = chart_of(9);
    const auto touch = playfield_for(games::sif::game, nine)->touch_point({960, 640}, {}, {212, 160});
    CHECK(touch.lane == Approx(0));
    CHECK(touch.height == Approx(0.84).epsilon(0.001));
}

TEST_CASE("a speed setting gives its game's approach time") {
    const auto reach = [](const Game& game, const Look& look, const charts::Chart& chart = chart_of(7)) {
        return playfield_for(game, chart)->viewport({1280, 720}, look).reach;
    };
    CHECK(reach(games::bandori::game, {.speed = NoteSpeed{10}}) == Approx(1));
    CHECK(reach(games::bandori::game, {.speed = NoteSpeed{12}}) == Approx(0.4));
    CHECK(reach(games::bandori::game, {.speed = NoteSpeed{500}}) > 0);
    CHECK(reach(games::sif::game, {}) == Approx(0.8));
    CHECK(reach(games::sif::game, {.speed = NoteSpeed{2}}) == Approx(1.6));
    CHECK(reach(games::ensemble::game, {}) == Approx(5.0 / 7));
    CHECK(reach(games::ensemble::game, {.speed = NoteSpeed{5}, .rate = 1.5}) == Approx(1.5));

    charts::Chart in_beats = chart_of(4);
    in_beats.scroll = {.unit = charts::ScrollUnit::beats, .units_per_second = 3};
    CHECK(reach(games::sif::game, {}, in_beats) == Approx(2.4));
    CHECK(reach(games::sif::game, {.speed = NoteSpeed{400, true}}, in_beats) == Approx(0.9));
    on_idol_playfields([&](const Game& game) { CHECK(reach(game, {}, livesim_chart(7)) == Approx(100)); });
}

} // namespace
} // namespace tutti::tests::studio
