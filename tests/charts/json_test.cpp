#include "charts/formats/json/checked.h"
#include "charts/formats/json/document.h"
#include "tests/support/chart_text.h"

#include <doctest/doctest.h>

namespace tutti::charts::json {
namespace {

struct ParsedText {
    explicit ParsedText(std::string_view text, const std::vector<Stream>& streams = {})
        : source(folder.write("a.json", text), diagnostics), document(parse(source, streams)) {}

    std::string remarks() const { return tests::remarks_of(diagnostics.resolve()); }

    tests::ScratchFolder folder;
    Diagnostics diagnostics;
    Source source;
    std::optional<Document> document;
};

TEST_CASE("JSON is read as people write it") {
    using namespace std::string_view_literals;
    const ParsedText parsed(
        "\xEF\xBB\xBF// hi\r\n{\"Time\": \" 1.5\", /* x */ \"list\": [1, true, \"a//b\",],}\0\0junk"sv);
    REQUIRE(parsed.document);
    const Value& root = parsed.document->root();
    CHECK(root["time"].number() == 1.5);
    CHECK(root["time"].offset() == 19);
    CHECK(root["LIST"].at(1).boolean() == true);
    CHECK(root["list"].at(2).text() == "a//b");
    CHECK(root["list"].at(3)["absent"].is_null());
}

TEST_CASE("streamed JSON elements are handed over in order and dropped") {
    std::string seen;
    const auto take = [&](const Value& value) {
        seen +=
            std::string(value.key()) + "=" + (value.is_object() ? value["id"].text() : value.text()) + " ";
        return true;
    };
    const ParsedText parsed(R"({"a": [{"b": [1, 2], "id": "x"}, {"id": "y", "B": [3]}], "b": [4]})",
                            {{"a/*/b", take}, {"a", take}});
    CHECK(seen == "b=1 b=2 a=x B=3 a=y ");
    CHECK(parsed.document->root()["a"].items().empty());
    CHECK(parsed.document->root()["b"].at(0).number() == 4);
}

TEST_CASE("broken JSON is named and placed") {
    CHECK(ParsedText("{\n \"a\": 1\n \"b\": 2}").remarks() ==
          "3:2: error: broken JSON: expected ',' or '}'\n");
    CHECK(ParsedText("[1, 2").remarks() ==
          "1:6: error: broken JSON: the file ends before its last bracket\n");
    CHECK(ParsedText("[9e308, 1]").remarks() == "1:2: error: broken JSON: this number is too large\n");
    CHECK(ParsedText("").remarks() == "1:1: error: the file holds no JSON\n");
    CHECK(ParsedText(std::string("{\0}\0", 4)).remarks() ==
          "1:1: error: the file is UTF-16 with no byte order mark; save it as UTF-8\n");
    CHECK(ParsedText(std::string(100'000, '[')).remarks() ==
          "1:65: error: the JSON is nested more than 64 deep\n");
}

TEST_CASE("a JSON value of the wrong type is an error at that value") {
    const ParsedText parsed(R"({"bpm": "1,5"})");
    CHECK(Checked(parsed.source).number(parsed.document->root()["bpm"], 7) == 7);
    CHECK(parsed.remarks() == "1:9: error: expected a number in \"bpm\", not \"1,5\"\n");
}

TEST_CASE("an outline shows the shape of a file that is cut short") {
    const tests::ScratchFolder folder;
    const Document shape = outline(folder.write("a.json", R"({"notes": [{"t": 1}, {"t": 2}], "song": {"na)"));
    CHECK(shape.root()["notes"].items().size() == 1);
    CHECK(shape.root()["notes"].at(0)["t"].number() == 1);
    CHECK(shape.root()["song"].is_object());
}

} // namespace
} // namespace tutti::charts::json
