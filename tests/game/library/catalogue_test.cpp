#include "game/library/songs/catalogue.h"
#include "game/library/songs/fold_text.h"

#include <doctest/doctest.h>

namespace tutti::library {
namespace {

struct FourSongs {
    Catalogue catalogue{{
        {.folder = "/a", .title = "zebra", .artist = "Ann", .pack = "One", .charts = {{.level = 2}}},
        {.folder = "/b",
         .title = "ガラスの夜",
         .title_translit = "Garasu no Yoru",
         .pack = "Two",
         .charts = {{.level = 9}}},
        {.folder = "/c",
         .title = "Café",
         .artist = "Bo",
         .pack = "One",
         .charts = {{.level = 2, .rules = "itg"}}},
        {.folder = "/d", .title = "Secret", .pack = "Three", .selectable = false, .charts = {{}}},
    }};

    /// The last letter of each song's folder.
    std::string found(const SongQuery& query) const {
        std::string letters;
        for (const SongEntry* song : catalogue.find(
                 query, {[](std::string_view rules) -> std::size_t { return rules == "itg" ? 1 : 0; }})) {
            letters += song->folder.back();
        }
        return letters;
    }
};

TEST_CASE("folding evens out case, accents, width and kana") {
    CHECK(fold_text("ＡＢＣ　１！") == "abc 1!");
    CHECK(fold_text("ÉÿŌŁžſ e\u0301 ’") == "eyolzs e '");
    CHECK(fold_text("ΩΆЁЯ") == "ωαея");
    CHECK(fold_text("Việt Straße ① 한글 น้ี") == fold_text("viet strasse 1 한글 น้ี"));
    CHECK(fold_text("한글 कु") == "한글 कु");
    CHECK(fold_text("ｶﾞﾗｽ ﾊﾟｰﾃｨｰ ｳﾞｦﾝ") == "がらす ぱーてぃー ゔをん");
    CHECK(fold_text("カ\u3099ラス") == fold_text("ガラス"));
    CHECK(fold_text("\xFF") == "\uFFFD");
}

TEST_CASE_FIXTURE(FourSongs, "a search needs every word, in any script") {
    CHECK(found({.text = "がら"}) == "b");
    CHECK(found({.text = "ＹＯＲＵ　夜"}) == "b");
    CHECK(found({.text = "cafe bo"}) == "c");
    CHECK(found({.text = "cafe ann"}).empty());
    CHECK(found({.text = " one "}) == "ca");
}

TEST_CASE_FIXTURE(FourSongs, "sorts fall back on the title") {
    CHECK(found({}) == "cba");
    CHECK(found({.sort = SongSort::artist}) == "acb");
    CHECK(found({.sort = SongSort::level}) == "cab");
    CHECK(found({.sort = SongSort::game}) == "bac");
}

TEST_CASE_FIXTURE(FourSongs, "filters narrow the songs") {
    const SongIds favourites{"/a#zebra"};
    CHECK(found({.game = 1}) == "c");
    CHECK(found({.facets = {{Facet::pack, "Two"}}}) == "b");
    CHECK(found({.among = &favourites}) == "a");
    CHECK(catalogue.values_of(Facet::pack) == std::vector<std::string>{"One", "Two"});
    CHECK(catalogue.with_id("/a#zebra")->artist == "Ann");
    CHECK(catalogue.with_id("/a#other") == nullptr);
}

} // namespace
} // namespace tutti::library
