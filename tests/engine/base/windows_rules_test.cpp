#include "engine/base/windows_rules.h"

#include <doctest/doctest.h>

#include <vector>

namespace tutti {

TEST_CASE("a name that Windows forbids gets one that reads the same, and folds back") {
    const std::vector<std::pair<std::string, std::string>> names{{"Re:Start?.ogg", "Re：Start？.ogg"},
                                                                 {R"(<*|"\>)", "＜＊｜＂＼＞"},
                                                                 {"C:x", "C：x"},
                                                                 {"Vol. 2...", "Vol. 2..．"},
                                                                 {".. ", "..\u3000"},
                                                                 {"aux.ogg", "ａux.ogg"},
                                                                 {"NUL", "ＮUL"},
                                                                 {"con .tar.gz", "ｃon .tar.gz"},
                                                                 {"COM1.png", "ＣOM1.png"},
                                                                 {"lpt²", "ｌpt²"}};
    for (const auto& [name, allowed] : names) {
        CHECK(windows_file_name(name) == allowed);
        CHECK(windows_file_name(allowed) == allowed);
        CHECK(without_full_width(allowed) == name);
    }
    CHECK(windows_file_name("a\tb") == "a_b");
    for (const std::string name :
         {"", ".", "..", "曲 ｶ.ogg", "console.ogg", "com10", "my aux", ".con", "\xEF\xBC"}) {
        CHECK(windows_file_name(name) == name);
        CHECK(without_full_width(name) == name);
    }
}

TEST_CASE("a Windows command line doubles only the backslashes that come before a quote") {
    const std::vector<std::string> words{"", "a b", R"(C:\x\)", R"(say "hi")", R"(\"a\\b)", "%PATH% & ^"};
    CHECK(windows_command_line(words) == R"("" "a b" "C:\x\\" "say \"hi\"" "\\\"a\\b" "%PATH% & ^")");
}

} // namespace tutti
