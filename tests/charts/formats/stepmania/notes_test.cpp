#include "tests/charts/formats/stepmania/simfile_text.h"

namespace tutti::tests {
namespace {

using charts::NoteKind;

template <typename Field>
std::vector<int> each_note(const charts::Chart& chart, Field field) {
    std::vector<int> values;
    for (const charts::Note& note : notes_of(chart)) {
        values.push_back(static_cast<int>(note.*field));
    }
    return values;
}

TEST_CASE("measures are four beats, cut evenly and rounded to rows") {
    CHECK(times_of(ssc_chart("", "1000\n,,\n1000\n,\n,\n1000")) == "0 2 6");
    CHECK(times_of(ssc_chart("", "1\n\n 1 \r\n1 // a, b;\n1\n1")) == "0 0.395833 0.802083 1.19792 1.60417");
    CHECK(times_of(ssc_chart("", "00001111\n1")) == "1");
    CHECK(each_note(ssc_chart("", "1\n1\n1\n,\n0\n1\n0\n0\n0\n0\n0\n0"), &charts::Note::division) ==
          std::vector{4, 12, 12, 8});
}

TEST_CASE("each cell character gives its note") {
    const auto notes = notes_of(ssc_chart("", "1MLF\n2400\n3300"));
    REQUIRE(notes.size() == 6);
    CHECK(notes[0].kind == NoteKind::tap);
    CHECK(notes[1].kind == NoteKind::mine);
    CHECK(notes[2].kind == NoteKind::lift);
    CHECK(notes[3].fake);
    CHECK((notes[4].hold && !notes[4].roll));
    CHECK((notes[5].hold && notes[5].roll));
    CHECK(each_note(ssc_chart("", "A{dizzy:2}1m1"), &charts::Note::lane) == std::vector{1, 3});
    CHECK(mentions(load_text("a.ssc", ssc_text("", "00m0")), "4:3: warning: \"m\" is no note"));
}

TEST_CASE("a hold needs its tail before the lane's next note") {
    CHECK(times_of(ssc_chart("", "2000\nK000\n3000\n3000")) == "0+1");
    CHECK(times_of(ssc_chart("", "2200\n1000\n3000\n0000")) == "0.5");
    CHECK(mentions(load_text("a.ssc", ssc_text("", "0200")), "4:2: warning: this hold is dropped"));
}

TEST_CASE("StepF2 cells are one cell each") {
    const charts::Chart chart = ssc_chart("", "{2|s|1|0}{108}V{M|h|0|0}\n{3|n|0|0}000");
    const auto notes = notes_of(chart);
    CHECK(times_of(chart) == "0+1f 0 0 0");
    CHECK(chart.details_of(notes[0]).variant == "sudden");
    CHECK(chart.details_of(notes[0]).visibility == charts::Visibility::second_half);
    CHECK(notes[1].details == 0);
    CHECK(chart.details_of(notes[2]).variant == "vanish");
    CHECK(chart.details_of(notes[3]).visibility == charts::Visibility::never);
}

TEST_CASE("co-op letters and routines put players on shared lanes") {
    CHECK_FALSE(ssc_chart("").lanes.shared);
    CHECK(each_note(ssc_chart("", "XY10"), &charts::Note::side) == std::vector{0, 1, 0});
    const charts::Chart four = ssc_chart("", "XYz1\n0030");
    CHECK(each_note(four, &charts::Note::side) == std::vector{0, 1, 2, 3});
    CHECK(four.lanes.sides == 4);

    const charts::Chart routine = ssc_chart("", "0\n1\n&\n1\n1\n", "#STEPSTYPE:dance-routine;");
    CHECK(times_of(routine) == "0 1 1");
    CHECK(each_note(routine, &charts::Note::side) == std::vector{1, 0, 1});
    CHECK(routine.lanes.shared);
    CHECK(routine.lanes.sides == 2);

    const charts::Chart three = ssc_chart("", "1&0&01&001", "#STEPSTYPE:pump-routine;");
    CHECK(each_note(three, &charts::Note::side) == std::vector{0, 2, 3});
    CHECK(mentions(load_text("a.ssc", ssc_text("", "1&&&&&&&&1", "#STEPSTYPE:pump-routine;")),
                   "after the first 8"));
}

TEST_CASE("keysounds go with notes or play unaided") {
    const ScratchFolder folder;
    folder.write("A.ogg", "");
    const auto loaded = charts::load_song(
        folder.write("a.ssc", ssc_text("#KEYSOUNDS:a.wav,b.wav,c.wav;", "1[0]0[1]1[9]1[0]\nK[2]000")));
    CHECK(remarks_of(loaded.diagnostics) ==
          "1:30: warning: cannot find \"b.wav\" of #KEYSOUNDS, nor 1 more\n");
    const charts::Chart chart = song_of(loaded).charts[0];
    CHECK(chart.keysounds == std::vector<std::filesystem::path>{folder / "A.ogg", {}, {}});
    CHECK(each_note(chart, &charts::Note::details) == std::vector{1, 0, 1});
    CHECK(chart.details[1].sounds.at(0).keysound == 0);
    REQUIRE(chart.sound_cues.size() == 1);
    CHECK(chart.sound_cues[0].keysound == 2);
    CHECK(chart.sound_cues[0].time == std::chrono::seconds(1));
}

} // namespace
} // namespace tutti::tests
