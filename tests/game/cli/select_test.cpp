#include "tests/support/desktop.h"
#include "tests/support/run_tutti.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>

namespace tutti::tests {
namespace {

/// In the desktop's pixels.
struct Place {
    int x = 0;
    int y = 0;
};
constexpr Place leave_calibration{320, 273};
constexpr Place search_field{442, 27};
constexpr Place letter_q{20, 205};
constexpr Place done_key{386, 330};
constexpr Place play_button{311, 347};
constexpr Place continue_button{618, 333};

/// A first launch, with one short song besides the demos.
struct FirstLaunch : Desktop {
    FirstLaunch() {
        home().write("songs/short/steps.sm",
                     "#TITLE:Qq Journey;#BPMS:0=240;#NOTES:dance-single::Easy:1::\n1000\n0100;");
        start_tutti({"--size", "640x360", "--max-fps", "20"});
        REQUIRE(eventually([this] { return has_saved("offered = true") && is_dimmed(play_button); }));
    }

    bool has_saved(std::string_view setting) const {
        const std::filesystem::path file = home() / "settings.toml";
        return std::filesystem::exists(file) && read_file(file).find(setting) != std::string::npos;
    }
    bool has_score() const {
        return run_tutti({"scores", "--json"}, home().path()).out.find("Qq Journey") != std::string::npos;
    }
    int brightness_at(Place place) const { return std::ranges::max(screenshot().at(place.x, place.y)); }
    /// The button or key there is the bright one.
    bool is_lit(Place place) const { return brightness_at(place) > 235; }
    /// It is the bright one, under a dialog.
    bool is_dimmed(Place place) const { return std::abs(brightness_at(place) - 88) < 12; }
    bool lights(Place place) const {
        return eventually([&] { return is_lit(place); });
    }
    void click(Place place) const {
        xdotool({"mousemove", std::to_string(place.x), std::to_string(place.y), "click", "1"});
    }
    /// Asks for a play until the scan has found the song. It is saved as the last one when it starts.
    bool starts_by(const std::function<void()>& request) const {
        return eventually([&] {
            request();
            return has_saved("Qq Journey");
        });
    }
};

} // namespace

TEST_CASE_FIXTURE(FirstLaunch,
                  "from first launch through search, play and results to a saved score, by keys") {
    xdotool({"key", "Escape"});
    REQUIRE(lights(play_button));
    xdotool({"type", "journey"});
    REQUIRE(starts_by([this] { xdotool({"key", "Return", "sleep", "0.2"}); }));
    REQUIRE(lights(continue_button));
    CHECK(has_score());
    xdotool({"key", "Escape"});
    CHECK(lights(play_button));
}

TEST_CASE_FIXTURE(FirstLaunch,
                  "from first launch through search, play and results to a saved score, by pointer") {
    click(leave_calibration);
    REQUIRE(lights(play_button));
    click(search_field);
    REQUIRE(lights(letter_q));
    click(letter_q);
    click(letter_q);
    click(done_key);
    REQUIRE(starts_by([this] { click(play_button); }));
    REQUIRE(lights(continue_button));
    CHECK(has_score());
    click(continue_button);
    CHECK(lights(play_button));
}

TEST_CASE("bare tutti refuses what is no command or chart before it opens a window") {
    const ScratchFolder folder;
    CHECK(run_tutti({"plya"}).status == 2);
    CHECK(run_tutti({"--fullscreen", "scores"}).status == 2);
    CHECK(run_tutti({folder / "missing.ssc"}).status == 1);
    const TuttiRun bad = run_tutti({folder.write("bad.livesim", "d 0 120 4 100\nh -1 1 0 99 0 1\n")});
    CHECK(bad.status == 1);
    CHECK(bad.err.find("bad.livesim:2:") != std::string::npos);
}

} // namespace tutti::tests
