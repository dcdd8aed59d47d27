#include "charts/diagnostics.h"
#include "charts/limits.h"
#include "tests/support/scratch_folder.h"

#include <doctest/doctest.h>

namespace tutti::charts {
namespace {

Diagnostic found_at(const std::string& text, std::size_t offset, const char* name = "chart.txt") {
    const tests::ScratchFolder folder;
    Diagnostics diagnostics;
    diagnostics.report(Severity::error, folder.write(name, text), static_cast<SourceOffset>(offset), "wrong");
    Diagnostic found = diagnostics.resolve().at(0);
    found.file = name;
    return found;
}

TEST_CASE("a diagnostic counts lines and characters, and points at its place") {
    const std::string text = "\xEF\xBB\xBFone\r\ntwo\r\té X\x1b[2J\nfour";
    CHECK(describe(found_at(text, text.find('X'))) == "chart.txt:3:4: error: wrong\n   é X [2J\n     ^");
    CHECK(found_at(text, text.find('n')).column == 2);
    CHECK(found_at(text, 9'999).line == 4);
    CHECK(describe(found_at(text, 7, "chart.cbin")) == "chart.cbin:1:1: error: note 7: wrong");
}

TEST_CASE("a long line is cut to the part around the column") {
    const Diagnostic found = found_at(std::string(100'000, 'a') + "X" + std::string(500, 'b'), 100'000);
    CHECK(found.column == 100'001);
    CHECK(found.excerpt.size() < 150);
    CHECK(found.excerpt.at(found.caret) == 'X');
}

TEST_CASE("diagnostics are sorted, not repeated, and bounded without losing errors") {
    Diagnostics diagnostics;
    for (SourceOffset offset = 5'000; offset > 0; --offset) {
        diagnostics.report(Severity::warning, "b", offset, "odd");
    }
    diagnostics.report(Severity::error, "a", {}, "wrong");
    diagnostics.report(Severity::error, "a", {}, "wrong");
    const std::vector<Diagnostic> resolved = diagnostics.resolve();
    CHECK(resolved.size() == limits::diagnostics + 2);
    CHECK(resolved.front().message == "wrong");
}

} // namespace
} // namespace tutti::charts
