#include "tests/game/play/script.h"

namespace tutti::tests {
namespace {

TEST_CASE("each idol game has its own hit box") {
    const auto hits = [](std::string_view rules, float lane, float height) {
        return Script(rules).tap(0, 3).verdicts({touch_down(0, lane, height)}) == "1";
    };
    CHECK(hits("bandori", 4.175F, 0));
    CHECK_FALSE(hits("bandori", 4.177F, 0));
    CHECK(hits("bandori", 3, -5));
    CHECK_FALSE(hits("bandori", 3, 2.1F));
    CHECK(hits("ensemble", 2.011F, 3));
    CHECK_FALSE(hits("ensemble", 2.01F, 0));
    CHECK(hits("sif", 3.47F, 0));
    CHECK(hits("sif", 3, -0.84F));
    CHECK_FALSE(hits("sif", 3.4F, 0.7F));
}

TEST_CASE("a touch takes the earliest note, and of simultaneous ones the nearest") {
    Script script("bandori");
    script.tap(0, 2).tap(0, 3).tap(100, 3);
    CHECK(script.verdicts({touch_down(0, 2.8F), touch_down(0, 1, 0, 1), touch_down(100, 3)}) == "111");
    CHECK(script.verdicts({touch_down(0, 2.2F), touch_down(0, 1, 0, 1), touch_down(100, 3)}) == "13-");
}

TEST_CASE("a key plays its own lane, a half lane beside it, and what lies off its edge") {
    Script script("ensemble");
    script.tap(0, 2.5F).tap(1000, 4).tap(2000, -2);
    CHECK(script.verdicts({key_down(0, 2), key_down(1000, 4), key_down(2000, 0)}) == "111");
    CHECK(script.verdicts({key_down(0, 3), key_down(1000, 3), key_down(2000, 1)}) == "1--");
}

TEST_CASE("a BanG Dream flick needs its distance within 100 ms of the touch") {
    Script script("bandori");
    script.flick(0, 3);
    CHECK(script.verdicts({touch_down(0, 3), touch_move(100, 3, -0.35F)}) == "1");
    CHECK(script.verdicts({touch_down(0, 3), touch_up(50, 3.35F)}) == "1");
    CHECK(script.verdicts({touch_down(0, 3), touch_move(50, 3, 0.34F)}) == "-");
    CHECK(script.verdicts({touch_down(0, 3), touch_move(100.001, 3, 1)}) == "-");
    CHECK(script.verdicts({key_down(0, 3)}) == "1");
}

TEST_CASE("a directional flick covers its lanes and goes its own way, in a mirror too") {
    Script script("bandori");
    script.flick(0, 1, Direction::right, 3);
    CHECK(script.verdicts({touch_down(0, 4), touch_move(20, 4.263F)}) == "1");
    CHECK(script.verdicts({touch_down(0, 4), touch_move(20, 4.26F)}) == "-");
    CHECK(script.verdicts({touch_down(0, 4), touch_move(20, 3)}) == "-");
    CHECK(script.verdicts({key_down(0, 3)}) == "1");
    script.options.mirror = true;
    CHECK(script.verdicts({touch_down(0, 2), touch_move(20, 1.7F)}) == "1");
    CHECK(script.verdicts({touch_down(0, 2), touch_move(20, 2.3F)}) == "-");
}

TEST_CASE("flick directions are the screen's") {
    // At the left end of a half circle, the way to its centre is to the right.
    Script script("ensemble");
    script.flick(0, 0, Direction::right);
    const Inputs inward{touch_down(-20, 0), touch_move(0, 0, 0.2F)};
    script.options.playfield = game_named("sif").field();
    CHECK(script.verdicts(inward) == "1");
    script.options.playfield = game_named("dance").field();
    CHECK(script.verdicts(inward) == "-");
}

TEST_CASE("lifting early misses a slide's next node, and a new finger takes over") {
    Script script("bandori");
    script.slide(0, 1, {node(250, 6, NodeKind::turn), node(500, 3), node(1000, 5), node(1500, 5)});
    CHECK(script.verdicts({touch_down(0, 1), touch_move(400, 3), touch_move(900, 5), touch_up(1500, 5)}) ==
          "1111");
    CHECK(script.verdicts({touch_down(0, 1), touch_up(100, 1), touch_down(450, 3, 0, 1),
                           touch_move(900, 5, 0, 1), touch_up(1500, 5, 0, 1)}) == "1-11");
}

TEST_CASE("on a keyboard a slide lives while any key is down, and a long note needs its own") {
    Script slide("bandori");
    slide.slide(0, 1, {node(500, 5), node(1000, 5, NodeKind::flick)});
    const Inputs passing{key_down(0, 1),   key_down(100, 3), key_up(110, 1),
                         key_down(400, 5), key_up(410, 3),   key_up(1000, 5)};
    CHECK(slide.verdicts(passing) == "111");
    CHECK(slide.verdicts({key_down(0, 1), key_up(100, 1), key_down(400, 5), key_down(1000, 5)}) == "1-1");
    CHECK(Script("bandori").hold(0, 1, 1000).verdicts(passing) == "1-");
}

TEST_CASE("a press that moves a slide to its knot does not hit the note after it") {
    Script script("ensemble");
    script.slide(0, 1, {node(500, 5)}).tap(600, 5);
    CHECK(script.verdicts({key_down(0, 1), key_down(480, 5), key_up(520, 5), key_down(600, 5)}) == "111");
}

TEST_CASE("an Ensemble Stars knot needs no head, and a late one does not hold up the next") {
    Script script("ensemble");
    script.slide(0, 1, {node(500, 1), node(550, 5), node(600, 5)});
    CHECK(script.verdicts({touch_down(400, 5)}) == "-11-");
}

TEST_CASE("a Love Live hold is one note, as good as the worse of its ends") {
    Script script("sif");
    script.hold(0, 2, 1000);
    const play::Result result = script.play({key_down(50, 2), key_up(1000, 2)});
    CHECK(count_of(result, Verdict::tier1) == 0);
    CHECK(count_of(result, Verdict::tier2) == 1);
    CHECK(result.tally.max_combo == 1);
    CHECK(result.tally.score == 1127); // 1024 x 1.25 x 0.88, rounded up
    CHECK(script.verdicts({key_down(500, 2), key_up(1000, 2)}) == "-");
}

TEST_CASE("Love Live's score and life") {
    Script script("sif");
    for (int note = 0; note < 50; ++note) {
        script.tap(note * 300, 0);
    }
    script.tap(20'000, 0, NoteKind::tap, {.swing = true});
    CHECK(script.autoplay().tally.score == 49 * 1024 + 1127 + 564);
    CHECK(script.play({}).tally.failed);

    Script stars("sif");
    stars.tap(0, 0, NoteKind::tap, {.star = true}).tap(1000, 0, NoteKind::tap, {.star = true}).tap(2000, 0);
    CHECK(stars.play({key_down(100, 0), key_down(2200, 0)}).tally.life == (32.0 - 1 - 4 - 1) / 32);
}

TEST_CASE("BanG Dream's score and life") {
    // 3 x 300,000 x 1.2 / 4 notes = 270,000 a note.
    Script script("bandori");
    script.tap(0, 0).as_skill().tap(0, 6).tap(5000, 0).tap(6000, 0);
    const play::Result result =
        script.play({key_down(0, 0), key_down(0, 6), key_down(4950, 0), key_down(6100, 0)});
    CHECK(result.tally.score == 297'000 + 297'000 + 2 * 216'000 + 135'000);
    CHECK(result.tally.accuracy == doctest::Approx((1.1 + 1.1 + 0.8 + 0.5) / 4.4));
    CHECK(result.tally.max_combo == 3);
    CHECK_FALSE(result.tally.full_combo);

    Script combo("bandori");
    combo.chart.level = 5;
    for (int note = 0; note < 22; ++note) {
        combo.tap(note * 300, 0);
    }
    CHECK(combo.autoplay().tally.score == 20 * 45'000 + 2 * 45'450);

    Script slide("bandori");
    slide.slide(0, 1, {node(500, 1), node(1000, 1)});
    CHECK(slide.play({key_down(-120, 1), key_up(-110, 1)}).tally.life == (1000.0 - 50 - 20 - 100) / 1000);
}

TEST_CASE("Ensemble Stars' score, voltage, gauge and rank") {
    // W = 1 + 1 + 0.5 + 10, so a note is worth 115,200. Four points make a full combo.
    Script script("ensemble");
    script.tap(0, 0).as_skill().hold(1000, 2, 2000).tap(6000, 4, NoteKind::ensemble);
    script.chart.ensemble = {ms(500), ms(6000), ms(9000)};
    script.chart.tier = charts::Tier::expert;

    const play::Result perfect = script.autoplay();
    CHECK(perfect.tally.score ==
          161'280 + 230'400 + 126'720 + 2'304'000); // x 1.4, 1.6 + 0.4, (1.8 + 0.4) / 2, 2 x 10
    CHECK(perfect.extras.ensemble_succeeded);
    CHECK(perfect.extras.rank_scores.back() == 720'000);
    CHECK(rank_of(perfect) == "S");

    const play::Result poor = script.play({key_down(1100, 2), key_down(6000, 4)});
    CHECK(poor.tally.score == 80'640 + 92'160 + 207'360); // x 1.4 x 0.5, 1.6 / 2, 1.8
    CHECK(poor.extras.ensemble_gauge == doctest::Approx(1.3 * (0.5 + 0.5) / 1.5));
    CHECK_FALSE(poor.extras.ensemble_succeeded);
    CHECK(script.play({key_down(1100, 2)}).tally.life == doctest::Approx(0.2 - 0.05 + 1.2 / 3.5));
    CHECK_FALSE(script.play({}).tally.failed);
}

} // namespace
} // namespace tutti::tests
