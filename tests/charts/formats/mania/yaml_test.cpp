#include "charts/formats/mania/yaml_lists.h"
#include "tests/support/yaml_dump.h"

#include <doctest/doctest.h>

#include <array>
#include <random>
#include <string>

namespace tutti::tests {
namespace {

using charts::yaml::Shortcut;

TEST_CASE("yaml: lists as Quaver writes them are read directly, at any indent and with any line ending") {
    const std::string text = "Title: a\r\nNotes:\r\n- Lane: 1\r\n  Sounds:\r\n  - Sample: 2\r\n- {}\r\n"
                             "Groups:\n  A: !Group\n    Speeds:\n      - Multiplier: -1.5E+02\n\n";
    charts::yaml::Arena<charts::yaml::Node> nodes(4);
    const auto lists = charts::yaml::find_plain_lists(text, nodes);
    REQUIRE(lists.size() == 2);
    CHECK(lists[0].list.items().size() == 2);
    CHECK(lists[0].list.items()[0]["Sounds"].items()[0]["Sample"].text == "2");
    CHECK(lists[1].list.items()[0]["Multiplier"].text == "-1.5E+02");
    CHECK(yaml_dump(text, Shortcut::plain_lists) == yaml_dump(text, Shortcut::none));
}

TEST_CASE("yaml: what only looks like a plain list is read as what it is") {
    for (const char* text :
         {"A: 'x\nNotes:\n- Lane: 1\nB: y'", "A: |\n  Notes:\n  - Lane: 1\nB: y",
          "{\nNotes:\n- Lane: 1\nB: y}", "Notes:\n- Lane: 1\n   2\nB: y", "A: 1\n---\nNotes:\n- Lane: 1",
          "Notes:\n- Lane: null", "Notes:\n- Lane: 1\n# a\n- Lane: 2"}) {
        INFO(text);
        CHECK(yaml_dump(text, Shortcut::plain_lists) == yaml_dump(text, Shortcut::none));
    }
}

TEST_CASE("yaml: the shortcut changes the result of no run of lines") {
    constexpr std::array lines{"Notes:\n- Lane: 1",
                               "Notes:",
                               "- Lane: 2",
                               "  End: 3",
                               "  Sounds:",
                               "  - Lane: 4",
                               "    End: a b",
                               "  End: []",
                               "- {}",
                               "Title: \xE9\x9B\xA8",
                               "Title: 'a",
                               "b'",
                               "Title: >",
                               "# Lane: 5",
                               "",
                               "  ",
                               "Copy: *a",
                               "Notes: &a",
                               "- Lane: -",
                               "? Notes",
                               ": 6",
                               "  End: a: b",
                               "---",
                               "\tEnd: 7"};
    std::minstd_rand random(1);
    for (int trial = 0; trial < 3000; ++trial) {
        std::string text;
        for (int line = 0; line < 6; ++line) {
            // The first few most often, or hardly any text would be YAML.
            text += lines.at(random() % (random() % 3 == 0 ? lines.size() : 6));
            text += random() % 4 == 0 ? "\r\n" : "\n";
        }
        INFO(text);
        REQUIRE(yaml_dump(text, Shortcut::plain_lists) == yaml_dump(text, Shortcut::none));
    }
}

} // namespace
} // namespace tutti::tests
