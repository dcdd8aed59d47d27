#include "charts/revisions.h"
#include "tests/support/chart_text.h"

#include <doctest/doctest.h>

namespace tutti::charts {
namespace {

using namespace std::chrono_literals;

std::optional<SongTime> edit_between(const char* file, const std::string& before, const std::string& after) {
    return first_difference(tests::chart_from(file, before), tests::chart_from(file, after));
}

Song simfile_of(std::initializer_list<const char*> charts) {
    std::string text = "#BPMS:0=120;";
    for (const char* chart : charts) {
        text += std::string("#NOTES:") + chart + ":1::1000\n0000\n0000\n0000;";
    }
    return tests::song_of(tests::load_text("a.sm", text));
}

} // namespace

TEST_CASE("the first difference is that of any note or speed, wherever it is written") {
    const auto edit = [](const std::string& after) {
        const std::string header = "EXPERT_LEVEL_9 1#0:4:60 ";
        return edit_between("a.txt", header + ">5@2 1@O0 2@O1=3@2=4@O1 6@L0", header + after);
    };
    CHECK(edit("// moved about\n6@L0 2@O1=3@2=4@O1\n1@O0 >5@2") == std::nullopt);
    CHECK(edit(">5@2 1@O0 2@O1=3@2=4@O1 6@R0") == 6s);
    CHECK(edit(">5@2 1@O0 2@O1=3@3=4@O1 6@R0") == 2s);
    CHECK(edit(">5@2 2@O1=3@2=4@O1 6@L0") == 1s);
    CHECK(edit(">5@2 1@O0 2@O1=3@2=4@O1 6@L0 9@O0") == 9s);
    CHECK(edit(">5@3 1@O0 2@O1=3@2=4@O1 6@L0") == 5s);
}

TEST_CASE("an event differs by any of its values") {
    const auto shaking = [](double pixels) {
        Chart chart;
        chart.events = {{.time = 1s, .actions = {actions::SetFov{2}}},
                        {.time = 3s, .actions = {actions::Shake{.pixels = pixels}}}};
        return chart;
    };
    CHECK(first_difference(shaking(4), shaking(4)) == std::nullopt);
    CHECK(first_difference(shaking(4), shaking(5)) == 3s);
}

TEST_CASE("a chart is found again when others come before it, or when it is renamed") {
    const ChartIdentity hard(simfile_of({"dance-single::Easy", "dance-single::Hard"}), 1);
    CHECK(hard.find_in(simfile_of({"dance-single::Easy", "dance-single::Medium", "dance-single::Hard"})) ==
          2);
    CHECK(hard.find_in(simfile_of({"dance-single::Easy", "dance-single::Challenge"})) == 1);
    CHECK(hard.find_in(simfile_of({"dance-single::Easy"})) == 0);
}

} // namespace tutti::charts
