#include "game/app/select/labels.h"
#include "game/app/select/menus.h"
#include "game/app/select/selection.h"
#include "game/app/select/song_pictures.h"
#include "game/ui/widgets/scroll_list.h"

#include <doctest/doctest.h>

namespace tutti::app {
namespace {

using namespace std::chrono_literals;
using charts::Tier;
using engine::PointerPhase;
using library::SongEntry;

SongEntry entry_titled(const std::string& title, const std::vector<Tier>& tiers = {Tier::normal}) {
    SongEntry song{.folder = "/songs/" + title, .title = title};
    for (const Tier tier : tiers) {
        song.charts.push_back(
            {.file = "steps.ssc", .index = static_cast<std::uint32_t>(song.charts.size()), .tier = tier});
    }
    return song;
}

std::shared_ptr<const library::Catalogue> catalogue_of(const std::vector<std::string>& titles) {
    std::vector<SongEntry> songs(titles.size());
    std::ranges::transform(titles, songs.begin(),
                           [](const std::string& title) { return entry_titled(title); });
    return std::make_shared<library::Catalogue>(std::move(songs));
}

struct FiveSongs : Selection {
    FiveSongs() { set_catalogue(catalogue_of({"Ash", "Aspen", "Birch", "Box", "Cedar"})); }
    const std::string& title() const { return song()->title; }
};

/// Ten rows of a thousand show.
struct LongList : ui::ScrollList {
    LongList() : ui::ScrollList({.row_height = 50}) {
        set_row_count(1000);
        place({0, 0, 400, 500}, 1);
    }
    std::optional<std::size_t> finger(std::chrono::milliseconds time, PointerPhase phase, engine::Vec2 at) {
        return handle(
            {HostTime(time),
             engine::PointerEvent{.pointer = engine::mouse_pointer, .phase = phase, .position = at}});
    }
    std::optional<std::size_t> tap(engine::Vec2 at) {
        finger(9s, PointerPhase::down, at);
        return finger(9s, PointerPhase::up, at);
    }
};

} // namespace

TEST_CASE("song select opens on the chart that it was left on, if the song still has it") {
    const SongEntry song = entry_titled("Birch", {Tier::easy, Tier::hard});
    const auto opens_on = [&](std::size_t chart) {
        Selection selection(song.id(), chart);
        selection.set_catalogue(std::make_shared<library::Catalogue>(std::vector{entry_titled("Ash"), song}));
        return selection.chart()->tier;
    };
    CHECK(opens_on(1) == Tier::hard);
    CHECK(opens_on(2) == Tier::easy);
}

TEST_CASE("the channels list beginners' songs, and fans' charts") {
    SongEntry basic = entry_titled("Ash");
    basic.basic_only = true;
    SongEntry mixed = entry_titled("Birch", {Tier::easy, Tier::hard});
    mixed.charts[1].badges = {"NEW", "UCS"};
    Selection selection;
    selection.set_catalogue(
        std::make_shared<library::Catalogue>(std::vector{basic, mixed, entry_titled("Cedar")}));
    const auto listed = [&](library::SongQuery query) {
        selection.set_query(std::move(query));
        std::string initials;
        for (const SongEntry* song : selection.songs()) {
            initials += song->title.front();
        }
        return initials;
    };
    CHECK(selection.catalogue()->values_of(library::Facet::channel) ==
          std::vector<std::string>{"Basic", "UCS"});
    CHECK(listed({}) == "BC");
    CHECK(listed({.text = "ash"}) == "A");
    CHECK(listed({.facets = {{library::Facet::channel, "Basic"}}}) == "A");
    CHECK(listed({.facets = {{library::Facet::channel, "UCS"}}}) == "B");
    CHECK(selection.chart_index() == 1);
    selection.choose_chart(0);
    CHECK(selection.chart_for(mixed) == 1);
}

TEST_CASE("a CD title turns once, rests, and turns again") {
    CHECK(cd_title_turn(0s) == 0);
    CHECK(cd_title_turn(1s) == 0.5F);
    CHECK(cd_title_turn(3s) == 0);
    CHECK(cd_title_turn(5s) == 0.5F);
}

TEST_CASE_FIXTURE(FiveSongs, "a step wraps round the song list and a page stops at its end") {
    move(-1);
    CHECK(title() == "Cedar");
    move(1);
    CHECK(title() == "Ash");
    move(7);
    CHECK(title() == "Cedar");
    move(-7);
    CHECK(title() == "Ash");
}

TEST_CASE_FIXTURE(FiveSongs, "sections are stepped through by their first songs") {
    for (const auto& [direction, reached] :
         {std::pair(1, "Birch"), {1, "Cedar"}, {1, "Ash"}, {-1, "Cedar"}, {-1, "Birch"}, {-1, "Ash"}}) {
        move_section(direction);
        CHECK(title() == reached);
    }
}

TEST_CASE_FIXTURE(FiveSongs, "the choice stays on its song through searches and rescans") {
    choose(3);
    set_query({.text = "b"});
    CHECK(title() == "Box");
    set_query({.text = "bir"});
    set_query({});
    CHECK(title() == "Birch");
    set_catalogue(catalogue_of({"Birch", "Cedar"}));
    CHECK(title() == "Birch");
    set_catalogue(catalogue_of({"Cedar"}));
    CHECK(title() == "Cedar");
}

TEST_CASE_FIXTURE(FiveSongs, "an empty song list takes every move") {
    choose(2);
    set_query({.text = "no such song"});
    move(1);
    move_section(-1);
    move_chart(1);
    choose_at_random();
    CHECK(song() == nullptr);
    CHECK(chart() == nullptr);
    set_query({});
    CHECK(title() == "Birch");
}

TEST_CASE_FIXTURE(FiveSongs, "a random song is always another one") {
    for (int draw = 0; draw < 50; ++draw) {
        const std::size_t before = row();
        choose_at_random();
        CHECK(row() != before);
    }
}

TEST_CASE("the last song is chosen once a scan has found it") {
    Selection selection(entry_titled("Cedar").id());
    selection.set_catalogue(catalogue_of({"Ash"}));
    selection.set_catalogue(catalogue_of({"Ash", "Cedar"}));
    CHECK(selection.song()->title == "Cedar");
}

TEST_CASE_FIXTURE(FiveSongs, "a song from outside the library is a guest, listed once") {
    set_query({.text = "ash"});
    visit(entry_titled("Yew"));
    CHECK(title() == "Yew");
    CHECK(songs().size() == 6);
    set_catalogue(catalogue_of({"Ash", "Yew"}));
    CHECK(title() == "Yew");
    CHECK(songs().size() == 2);
}

TEST_CASE("other songs open on the difficulty nearest to the one that was chosen") {
    Selection selection;
    selection.set_catalogue(std::make_shared<library::Catalogue>(
        std::vector{entry_titled("A", {Tier::easy, Tier::hard, Tier::expert}),
                    entry_titled("B", {Tier::easy, Tier::normal})}));
    selection.move_chart(-1);
    selection.move(1);
    CHECK(selection.chart()->tier == Tier::normal);
    selection.move(1);
    CHECK(selection.chart()->tier == Tier::expert);
}

TEST_CASE("the filter dialog offers the values that songs have") {
    std::vector songs{entry_titled("A"), entry_titled("B")};
    songs[1].genre = "Trance";
    Selection selection;
    selection.set_catalogue(std::make_shared<library::Catalogue>(songs));
    const library::SongIds favourites;
    const std::vector<ui::Option> options = filter_menu(selection, favourites, {}, [] {}).options;
    CHECK(std::ranges::count(options, "Origin", &ui::Option::label) == 0);
    const ui::Option& genre = *std::ranges::find(options, "Genre", &ui::Option::label);
    genre.adjust(1);
    CHECK(filter_summary(selection) == "1 song by title  ·  Trance");
    genre.adjust(1);
    CHECK_FALSE(selection.is_narrowed());
}

TEST_CASE("a score's age is said in words, until it is a month old") {
    using namespace std::chrono;
    const auto now = sys_days(2025y / 3 / 1) + 30min;
    CHECK(age_words("2025-03-01T00:29:40Z", now) == "Just now");
    CHECK(age_words("2025-02-28T23:50:00Z", now) == "40m ago");
    CHECK(age_words("2025-02-26T00:00:00Z", now) == "3d ago");
    CHECK(age_words("2024-12-31T10:00:00Z", now) == "2024-12-31");
}

TEST_CASE("meter 99 is hidden, and performance badges colour a chart") {
    CHECK(std::string_view(level_text({.level = 99})) == "??");
    CHECK(std::string_view(level_text({.level = 28.5})) == "28+");
    CHECK(std::string_view(level_text({.level = 26})) == "26");
    CHECK(chart_colour({.badges = {"NEW"}}) == chart_colour({}));
    for (const char* badge : {"SP", "DP", "CO-OP"}) {
        CHECK(chart_colour({.badges = {"NEW", badge}}) == badge_colour(badge));
        CHECK(badge_colour(badge) != chart_colour({}));
    }
}

TEST_CASE_FIXTURE(LongList, "a list follows a finger, and flies on only if the finger was moving") {
    CHECK(tap({100, 120}) == 2U);
    finger(0ms, PointerPhase::down, {100, 420});
    finger(50ms, PointerPhase::move, {100, 120});
    SUBCASE("rested") {
        CHECK_FALSE(finger(400ms, PointerPhase::up, {100, 120}));
        CHECK_FALSE(is_moving());
        CHECK(tap({100, 120}) == 8U);
    }
    SUBCASE("flung") {
        CHECK_FALSE(finger(55ms, PointerPhase::up, {100, 120}));
        CHECK(is_moving());
        CHECK_FALSE(tap({100, 120}));
        CHECK_FALSE(is_moving());
    }
}

TEST_CASE_FIXTURE(LongList, "a list's bar reaches any row at once") {
    CHECK_FALSE(tap({395, 250}));
    CHECK(tap({100, 10}) == 495U);
}

} // namespace tutti::app
