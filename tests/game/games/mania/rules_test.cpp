#include "game/games/mania/rules.h"
#include "tests/game/play/script.h"

namespace tutti::tests {
namespace {

/// With osu!'s usual difficulty of 8, the windows are 16, 40, 73, 103, 127 and 164 ms.
std::string tap_at(std::string_view rules, double offset_ms) {
    return Script(rules).tap(1000, 0).verdicts({key_down(1000 + offset_ms, 0)});
}

/// A hold from 1 s to 2 s.
std::string hold_with(std::string_view rules, std::initializer_list<double> presses_and_releases) {
    Inputs inputs;
    for (const double time : presses_and_releases) {
        inputs.push_back(inputs.size() % 2 == 0 ? key_down(time, 0) : key_up(time, 0));
    }
    return Script(rules).hold(1000, 0, 2000).verdicts(inputs);
}

TEST_CASE("mania errors are rounded to whole milliseconds, and windows include their edges") {
    CHECK(tap_at("osu", 16.499) == "1");
    CHECK(tap_at("osu", -16.5) == "2");
    CHECK(tap_at("osu", 40) == "2");
    CHECK(tap_at("osu", 73) == "3");
    CHECK(tap_at("osu", -127) == "5");
    CHECK(tap_at("osu-lazer", 16) == "1");
    CHECK(tap_at("osu-lazer", 127.4) == "5");
    CHECK(tap_at("osu-lazer", 128) == "-");
    CHECK(tap_at("quaver", 18) == "1");
    CHECK(tap_at("quaver", 43) == "2");
    CHECK(tap_at("quaver", -107) == "5");
}

TEST_CASE("stable has no late meh") {
    CHECK(tap_at("osu", 102) == "4");
    CHECK(tap_at("osu", 103) == "-");
}

TEST_CASE("a press inside the window of a miss spends the note, and an earlier one does not") {
    for (const char* rules : {"osu", "osu-lazer", "quaver"}) {
        Script script(rules);
        script.tap(1000, 0);
        CHECK(script.verdicts({key_down(836, 0), key_down(1000, 0)}) == "-");
        CHECK(script.verdicts({key_down(835, 0), key_down(1000, 0)}) == "1");
    }
}

TEST_CASE("osu! windows follow the difficulty, the rate and the mods") {
    Script script("osu");
    script.tap(1000, 0);
    const auto widest_great = [&] {
        int error = 17;
        while (script.verdicts({key_down(1000 + error + 1, 0)}) <= "2") {
            ++error;
        }
        return error;
    };
    script.chart.parameters["overall_difficulty"] = 6.5;
    CHECK(widest_great() == 44);
    script.options.rate = 1.5;
    CHECK(widest_great() == 66);
    script.options.rules.mods = games::mania::hard_rock;
    CHECK(widest_great() == 47);
    script.options.rules.mods = games::mania::easy;
    CHECK(widest_great() == 93);

    script.options = {.rules = rules_named("osu-lazer")};
    for (const auto& [difficulty, window] : {std::pair(0, 22), {5, 19}, {10, 13}}) {
        script.chart.parameters["overall_difficulty"] = difficulty;
        CHECK(script.verdicts({key_down(1000 + window, 0)}) == "1");
        CHECK(script.verdicts({key_down(1001 + window, 0)}) == "2");
    }
}

TEST_CASE("each mania rule set has its own note lock") {
    const auto jack = [](std::string_view rules, double first, double second) {
        return Script(rules).tap(1000, 0).tap(1080, 0).verdicts({key_down(first, 0), key_down(second, 0)});
    };
    CHECK(jack("osu", 970, 990) == "2-");
    CHECK(jack("osu-lazer", 970, 990) == "24");
    CHECK(jack("osu", 1080, 1090) == "41");
    CHECK(jack("quaver", 1080, 1090) == "41");
    CHECK(jack("osu-lazer", 1080, 1090) == "-1");
}

TEST_CASE("a stable hold is one judgement of head and release together") {
    CHECK(hold_with("osu", {1019, 2019}) == "1");
    CHECK(hold_with("osu", {1020, 2000}) == "2");
    CHECK(hold_with("osu", {1000, 2039}) == "2");
    CHECK(hold_with("osu", {1000}) == "3");
    CHECK(hold_with("osu", {1500, 2000}) == "5");
    CHECK(hold_with("osu", {860, 900, 1000, 2000}) == "-");
    CHECK(hold_with("osu", {}) == "-");
}

TEST_CASE("a dropped stable hold breaks the combo, and can be taken again") {
    CHECK(hold_with("osu", {1000, 1872}) == "-");
    CHECK(hold_with("osu", {1000, 1873}) == "3");
    CHECK(hold_with("osu", {1000, 1500, 1600, 2000}) == "5");
    const Inputs fumble{key_down(980, 0), key_up(990, 0), key_down(1000, 0), key_up(2000, 0)};
    Script script("osu");
    CHECK(script.hold(1000, 0, 2000).verdicts(fumble) == "3");
    CHECK_FALSE(script.play(fumble).tally.full_combo);
    CHECK(script.tap(2100, 0).verdicts({key_down(1990, 0)}) == "-5");
}

TEST_CASE("a lazer tail is lenient, and at best a meh after a flaw") {
    CHECK(hold_with("osu-lazer", {1000, 2024}) == "11");
    CHECK(hold_with("osu-lazer", {1000, 2025}) == "12");
    CHECK(hold_with("osu-lazer", {1000, 1500, 1600, 2000}) == "15");
    CHECK(hold_with("osu-lazer", {1500, 2000}) == "-5");
    CHECK(hold_with("osu-lazer", {1000}) == "1-");
    CHECK(hold_with("osu-lazer", {}) == "--");
}

TEST_CASE("a Quaver hold has no second try") {
    CHECK(hold_with("quaver", {1000, 2027}) == "11");
    CHECK(hold_with("quaver", {1000, 1810}) == "14");
    CHECK(hold_with("quaver", {1000, 1809, 1850, 2000}) == "1-");
    CHECK(hold_with("quaver", {1000}) == "14");
    CHECK(hold_with("quaver", {1500, 2000}) == "--");
}

TEST_CASE("a Quaver mine goes off within 18 ms of its length, and osu! ignores it") {
    const auto tapped_at = [](std::string_view rules, double time) {
        Script script(rules);
        script.hold(1000, 0, 1500).notes.back().kind = NoteKind::mine;
        return script.verdicts({key_down(time, 0), key_up(time + 1, 0)});
    };
    CHECK(tapped_at("quaver", 980).empty());
    CHECK(tapped_at("quaver", 981) == "*");
    CHECK(tapped_at("quaver", 1518) == "*");
    CHECK(tapped_at("quaver", 1519).empty());
    CHECK(tapped_at("osu", 1000).empty());
    CHECK(tapped_at("osu-lazer", 1000).empty());
    CHECK(Script("quaver").tap(1000, 0).tap(1020, 0, NoteKind::mine).autoplay().tally.full_combo);
}

TEST_CASE("mania scores, accuracy and life follow each game's formulas") {
    const auto play = [](std::string_view rules, play::RuleMods mods = 0) {
        Script script(rules);
        script.options.rules.mods = mods;
        script.tap(1000, 0).tap(2000, 0).tap(3000, 0).tap(4000, 0);
        CHECK(script.autoplay().tally.score == (mods == 0 ? 1'000'000 : 250'000));
        return script.play({key_down(1000, 0), key_down(2060, 0), key_down(4030, 0)}).tally;
    };
    const play::Tally stable = play("osu");
    CHECK(stable.score == 517'760);
    CHECK(stable.accuracy == doctest::Approx(800.0 / 1200));
    CHECK(stable.life == doctest::Approx(1 - 0.0675 + 0.001 * 0.8 / 0.15));
    CHECK(play("osu", games::mania::no_fail | games::mania::half_time).score == 129'440);

    const play::Tally lazer = play("osu-lazer");
    CHECK(lazer.score == 285'420);
    CHECK(lazer.accuracy == doctest::Approx(805.0 / 1220));

    const play::Tally quaver = play("quaver");
    CHECK(quaver.score == 437'500);
    CHECK(quaver.accuracy == doctest::Approx((100 + 65 - 50 + 98.25) / 400));
    CHECK(quaver.life == doctest::Approx(0.944));
}

} // namespace
} // namespace tutti::tests
