#include "tests/game/play/script.h"

namespace tutti::tests {
namespace {

TEST_CASE("a step goes to the lane's nearest note") {
    Script script("stepmania");
    script.tap(0, 0).tap(100, 0);
    CHECK(script.verdicts({key_down(100, 0)}) == "1-");
    CHECK(script.verdicts({key_down(50, 0), key_down(100, 0)}) == "31");
}

TEST_CASE("a row is judged once, by its last note") {
    Script script("stepmania");
    script.tap(0, 0).tap(0, 3);
    const Inputs uneven{key_down(-40, 0), key_down(10, 3)};
    CHECK(script.verdicts(uneven) == "1");
    CHECK(script.verdicts({key_down(0, 0)}) == "-");
    CHECK(script.play(uneven).tally.max_combo == 2);
    script.options.rules = rules_named("pump");
    CHECK(script.play(uneven).tally.max_combo == 1);
    CHECK(script.of_side(1).verdicts(uneven) == "21");
    script.of_side(0).chart.judged_by_row = false;
    CHECK(script.verdicts(uneven) == "21");
}

TEST_CASE("a hold whose head is missed is let go in key modes only") {
    Script script("stepmania");
    script.hold(0, 0, 1000);
    CHECK(count_of(script.play({}), Verdict::let_go) == 0);
    CHECK(script.play({}).tally.life == doctest::Approx(0.42));
    script.chart.judged_by_row = false;
    CHECK(count_of(script.play({}), Verdict::let_go) == 1);
    CHECK(script.play({}).tally.life == doctest::Approx(0.34));
}

TEST_CASE("W4 breaks a dance combo and keeps a pump one; COMBOS multiplies") {
    Script script("stepmania");
    script.tap(0, 0).tap(1000, 0).tap(2000, 0);
    script.chart.combo_steps = {{.time = ms(2000), .hit = 10, .miss = 3}};
    const Inputs inputs{key_down(0, 0), key_down(1100, 0), key_down(1990, 0)};
    CHECK(script.play(inputs).tally.max_combo == 10);
    CHECK(script.play({key_down(0, 0)}).tally.miss_combo == 1 + 3);
    script.options.rules = rules_named("pump");
    CHECK(script.play(inputs).tally.max_combo == 11);
}

TEST_CASE("a mine goes off under a foot, or for a step that is nearer to no other note") {
    Script script("stepmania");
    script.tap(0, 0).tap(12, 0, NoteKind::mine);
    CHECK(script.verdicts({key_down(0, 0), key_up(12, 0)}) == "1");
    CHECK(script.verdicts({key_down(0, 0), key_up(13, 0)}) == "1*");
    CHECK(script.verdicts({key_down(7, 0), key_up(8, 0)}) == "*-");
    CHECK(script.play({key_down(0, 0)}).tally.full_combo);
}

TEST_CASE("a hold survives a short release, and a roll needs steps") {
    Script hold = Script("stepmania").hold(0, 0, 2000);
    CHECK(hold.verdicts({key_down(0, 0), key_up(500, 0), key_down(750, 0)}) == "1H");
    CHECK(hold.verdicts({key_down(0, 0), key_up(500, 0), key_down(751, 0)}) == "1L");
    CHECK(hold.verdicts({key_down(300, 0)}) == "-");
    CHECK(Script("stepmania").roll(0, 0, 2000).verdicts({key_down(0, 0)}) == "1L");
}

TEST_CASE("a finger that slides to another zone releases and presses") {
    Script script("stepmania");
    script.tap(0, 0).tap(500, 0, NoteKind::lift).tap(510, 1);
    CHECK(script.verdicts({touch_down(0, -0.5F, 9), touch_move(250, 0.4F), touch_move(500, 0.6F)}) == "111");
    CHECK(script.verdicts({touch_down(0, -0.6F)}) == "---");
}

TEST_CASE("dance points, percentage and EX score") {
    Script script("stepmania");
    script.hold(0, 0, 500).tap(1000, 1).tap(2000, 2, NoteKind::mine).hold(3000, 3, 3500).tap(4000, 1);
    const Inputs inputs{key_down(20, 0), key_down(1030, 1), key_down(2000, 2), key_down(4015, 1)};
    const play::Result stepmania = script.play(inputs);
    CHECK(stepmania.tally.score == 3 + 3 + 2 - 2 + 0 + 3);
    CHECK(stepmania.tally.accuracy == doctest::Approx(9.0 / (4 * 3 + 2 * 3)));
    CHECK_FALSE(stepmania.extras.ex_score);

    script.options.rules = rules_named("itg");
    const play::Result itg = script.play(inputs);
    CHECK(itg.tally.score == 5 + 5 + 4 - 6 - 12 + 5);
    CHECK(itg.extras.ex_score.value_or(0) == doctest::Approx((3 + 1 + 2 - 1 + 0 + 3.5) / (4 * 3.5 + 2)));
}

TEST_CASE("life withholds gains after a loss, and falls by a tenth from full") {
    const auto life_after = [](std::string_view rules, const std::string& steps) {
        Script script(rules);
        Inputs inputs;
        for (const char step : steps) {
            const double time = 1000.0 * static_cast<double>(script.notes.size());
            script.tap(time, 0);
            if (step != '-') {
                inputs.push_back(key_down(time + (step == '4' ? 120 : 0), 0));
            }
        }
        return doctest::Approx(script.play(inputs).tally.life);
    };
    CHECK(life_after("stepmania", "--1111") == 0.34);
    CHECK(life_after("stepmania", "--11111") == 0.348);
    CHECK(life_after("stepmania", "-4444111") == 0.444);
    CHECK(life_after("itg", "-4444111") == 0.424);
    CHECK(life_after("pump", "-4444111") == 0.444);
    CHECK(life_after("itg", "---111111111") == 0.2);
    CHECK(life_after("itg", "---1111111111") == 0.208);
    CHECK(life_after("stepmania", std::string(70, '1') + "-") == 0.9);
}

TEST_CASE("a pump hold can be held through, dropped and caught again") {
    Script script("pump");
    script.hold(0, 0, 2000);
    script.chart.checkpoints = {ms(500), ms(1000), ms(1500), ms(2000)};
    CHECK(script.verdicts({key_down(-1000, 0)}) == "11111H");
    CHECK(script.verdicts({key_down(700, 0), key_up(1100, 0), key_down(1900, 0)}) == "--1-1H");
    CHECK(script.play({key_down(0, 0)}).tally.score == 5 * 3);
    CHECK(script.play({key_down(0, 0), key_up(1000, 0)}).tally.accuracy == doctest::Approx(3.0 / 5));

    script.hold(0, 1, 1000);
    CHECK(script.verdicts({key_down(0, 0), key_down(0, 1), key_up(600, 1)}) == "11-L11H");
}

} // namespace
} // namespace tutti::tests
