#include "tests/game/play/script.h"

namespace tutti::tests {
namespace {

/// One hit in each tier and a miss; the first offset is on time, the others as given.
play::Result play_every_tier(std::string_view rules, double good, double bad, double awful) {
    Script script(rules);
    script.tap(0, 0).tap(1000, 0).tap(2000, 0).tap(3000, 0).tap(4000, 0);
    return script.play(
        {key_down(0, 0), key_down(1000 + good, 0), key_down(2000 + bad, 0), key_down(3000 + awful, 0)});
}

TEST_CASE("each Funkin' engine's score, health and combo") {
    const play::Result psych = play_every_tier("psych", 60, 100, 150);
    CHECK(psych.tally.score == 350 + 200 + 100 + 50 - 10);
    CHECK(psych.tally.life == doctest::Approx(0.5 + 0.04 - 0.05));
    CHECK(psych.tally.accuracy == doctest::Approx((1 + 0.67 + 0.34) / 5));
    CHECK(psych.tally.max_combo == 4);

    const play::Result vslice = play_every_tier("vslice", 60, 100, 150);
    CHECK(vslice.tally.score == 500 + 209 + 22 + 9 - 100);
    CHECK(vslice.tally.life == doctest::Approx(0.5 + 0.015 + 0.0075 - 0.01 - 0.04));
    CHECK(vslice.tally.max_combo == 2);

    const play::Result view = play_every_tier("funkin-view", 40, 50, 150);
    CHECK(view.tally.score == 400 + 200 + 100 + 50 - 50);
    CHECK(view.tally.life == doctest::Approx(0.5 + 0.1 - 0.025));
}

TEST_CASE("a Funkin' press takes the earliest note, and a mine only if there is no other") {
    Script script("psych");
    script.tap(0, 0).tap(100, 0).tap(110, 0, NoteKind::mine);
    CHECK(script.verdicts({key_down(100, 0), key_down(110, 0)}) == "31");
    CHECK(script.verdicts({key_down(0, 0), key_down(100, 0), key_down(120, 0)}) == "11*");
}

TEST_CASE("a hurt note costs what a miss does, and a lethal one the play") {
    const play::Result hurt = Script("psych").tap(0, 0, NoteKind::mine).play({key_down(0, 0)});
    CHECK(hurt.tally.life == doctest::Approx(0.45));
    CHECK(hurt.has_mines);
    CHECK_FALSE(hurt.tally.full_combo);

    Script lethal("psych");
    lethal.tap(0, 0, NoteKind::mine, {.lethal = true});
    CHECK(lethal.play({key_down(0, 0)}).tally.failed);
    CHECK(lethal.play({key_down(-500, 0)}).tally.full_combo);
}

TEST_CASE("only V-Slice charges for a press with no note") {
    CHECK(Script("psych").play({key_down(0, 0)}).tally.score == 0);
    const play::Result result = Script("vslice").play({key_down(0, 0)});
    CHECK(result.tally.score == -10);
    CHECK(result.tally.life == doctest::Approx(0.46));
}

TEST_CASE("each Funkin' engine's holds") {
    const Inputs kept{key_down(0, 0)};
    const Inputs dropped{key_down(0, 0), key_up(1200, 0), key_down(1210, 0)};

    Script psych = Script("psych").hold(0, 0, 2000);
    CHECK(psych.play(kept).tally.score == 350);
    CHECK(psych.verdicts(dropped) == "1-");
    CHECK(psych.verdicts({}) == "-");
    CHECK(psych.verdicts({key_down(0, 0), key_up(1875, 0)}) == "1H"); // the last sixteenth at 120 BPM
    CHECK(psych.verdicts({key_down(0, 0), key_up(1874, 0)}) == "1-");

    Script vslice = Script("vslice").hold(0, 0, 2000);
    CHECK(vslice.play(kept).tally.score == 500 + 500);
    CHECK(vslice.play(kept).tally.life == doctest::Approx(0.5 + 0.015 + 0.12));
    CHECK(vslice.play({key_down(0, 0), key_up(1200, 0)}).tally.score == 500 + 300 - 100);
    CHECK(vslice.play({key_down(0, 0), key_up(1200, 0)}).tally.combo == 0);
    CHECK(vslice.play({key_down(0, 0), key_up(1840, 0)}).tally.combo == 1);
    CHECK(count_of(vslice.play(dropped), Verdict::miss) == 0);
    CHECK(vslice.play({}).tally.score == -100 - 250);
    CHECK(Script("vslice").tap(0, 0).play({}).tally.score == -100);

    Script view = Script("funkin-view").hold(0, 0, 2000);
    CHECK(view.play(kept).tally.life == doctest::Approx(0.55));
    CHECK(view.play(dropped).tally.combo == 0);
}

TEST_CASE("the opponent plays itself, and in Funkin' View drains the bar down to 5%") {
    Script script("funkin-view");
    for (int note = 0; note < 30; ++note) {
        script.tap(note * 100, 0).of_side(1);
    }
    const play::Result result = script.play({key_down(0, 0)});
    CHECK(result.tally.life == doctest::Approx(0.05));
    CHECK(result.tally.verdicts == play::Tally{}.verdicts);
    script.options.rules = rules_named("psych");
    CHECK(script.play({}).tally.life == 0.5);
}

TEST_CASE("under Psych, notes of a lane that are under a millisecond apart are one") {
    Script script("psych");
    script.tap(0, 0).tap(0, 0).hold(0.9, 0, 1000).tap(0.5, 1).tap(2000, 0).tap(2001, 0);
    CHECK(script.verdicts({}) == "----");
    CHECK(script.verdicts({key_down(-10, 0), key_down(0, 1), key_down(2000, 0)}) == "11H1-");
    CHECK(script.verdicts({key_down(0, 0), key_up(100, 0)}) == "1----");
    CHECK(count_of(script.autoplay(), Verdict::tier1) == 4);
    CHECK(script.autoplay().tally.full_combo);
}

TEST_CASE("ten Psych misses empty the bar exactly") {
    Script script("psych");
    for (int note = 0; note < 9; ++note) {
        script.tap(note * 1000, 0);
    }
    CHECK_FALSE(script.play({}).tally.failed);
    CHECK(grade_of(script.tap(9000, 0).play({})) == "F");
}

} // namespace
} // namespace tutti::tests
