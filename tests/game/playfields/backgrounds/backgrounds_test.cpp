#include "engine/base/host_clock.h"
#include "game/games/dance/game.h"
#include "tests/support/allocation_counter.h"
#include "tests/support/media_files.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/studio.h"

#include <thread>

namespace tutti::tests::studio {
namespace {

using Change = charts::BackgroundChange;

constexpr Colour red_paint = Colour::hex(0xFF0000);
constexpr Colour blue_paint = Colour::hex(0x0000FF);
// All clear of the one lane in the middle.
constexpr Vec2 left_side{30, 135};
constexpr Vec2 right_side{450, 135};
constexpr Vec2 top_side{190, 15};
constexpr Vec2 bottom_side{190, 255};

struct Gallery : Studio {
    ScratchFolder folder;
    std::filesystem::path red = painted("red.png", red_paint);
    std::filesystem::path blue = painted("blue.png", blue_paint);

    std::filesystem::path painted(const std::string& name, Colour colour,
                                  engine::PixelSize size = {16, 9}) const {
        engine::save_png(striped(size, {colour}), folder / name);
        return folder / name;
    }

    /// Four seconds at ten frames a second. A frame's red is six times its number.
    std::filesystem::path numbered_video() const {
        return make_with_ffmpeg(folder / "numbered.mp4",
                                "-f lavfi -i \"color=s=32x18:r=10:d=4,format=gbrp,geq=r=6*N:g=0:b=0\" "
                                "-c:v libx264rgb -qp 0 -g 8");
    }

    long frame_number(Set& set, SongTime now, bool exact = true) {
        return std::lround(colour_at(picture(set, now, exact), left_side).r * 255 / 6);
    }

    bool shows(Set& set, SongTime now, Colour colour, Vec2 point = left_side) {
        return alike(colour_at(picture(set, now), point), colour);
    }

    static Set showing(std::vector<Change> changes, std::filesystem::path background = {},
                       const Game& game = games::dance::game) {
        charts::Chart chart = chart_of(1);
        chart.backgrounds = std::move(changes);
        return {charts::Song{.art = {.background = std::move(background)}, .charts = {std::move(chart)}},
                game};
    }
};

TEST_CASE_FIXTURE(Gallery, "a song's background takes the place of any playfield's scenery, dimmed") {
    on_every_playfield([&](const Game& game) {
        constexpr Vec2 corner{4, 4};
        Set set = showing({}, red, game);
        CHECK(shows(set, 0s, red_paint, corner));
        set.look.background_dim = 0.75F;
        CHECK(shows(set, 0s, red_paint.darker(0.53F), corner));
        set.look.key_colour = theme::chroma;
        CHECK(shows(set, 0s, theme::chroma, corner));
    });
}

TEST_CASE_FIXTURE(Gallery, "a reloaded chart keeps its background without a blink, until that file changes") {
    const auto after = [&](const Set& earlier) {
        return Set({.art = {.background = red}, .charts = {chart_of(1)}}, games::dance::game, without_hud(),
                   &earlier.scene);
    };
    Set first = showing({}, red);
    REQUIRE(shows(first, 0s, red_paint));
    Set second = after(first);
    CHECK(alike(colour_at(picture(second, 0s, false), left_side), red_paint));

    std::filesystem::rename(blue, red);
    Set third = after(second);
    CHECK(shows(third, 0s, blue_paint));
}

TEST_CASE_FIXTURE(Gallery, "changes show in any order of time, and scenery shows where there is no picture") {
    Set set = showing({{.time = 1s, .file = blue}, {.time = 2s}}, red);
    CHECK(shows(set, 1s, blue_paint));
    CHECK(shows(set, -1s, red_paint));
    CHECK(shows(set, 2s, red_paint));
    CHECK(shows(set, 1999ms, blue_paint));

    Set scenery = showing({});
    Set late = showing(
        {{.time = 1s, .file = red, .transition = Change::Transition::wipe_up, .transition_length = 1s}});
    CHECK(picture(late, 500ms).pixels == picture(scenery, 500ms).pixels);
    CHECK(shows(late, 1500ms, mix(colour_at(picture(scenery, 1500ms), top_side), red_paint, 0.5F), top_side));
}

TEST_CASE_FIXTURE(Gallery, "each transition takes the outgoing picture its own way") {
    using enum Change::Transition;
    struct Case {
        Change::Transition transition;
        Vec2 gone;
        Vec2 stays;
        float left;
    };
    for (const Case& half_way : {Case{slide_left, right_side, left_side, 0.5F},
                                 {slide_right, left_side, right_side, 0.5F},
                                 {slide_up, bottom_side, top_side, 0.5F},
                                 {slide_down, top_side, bottom_side, 0.5F},
                                 {wipe_left, right_side, left_side, 1},
                                 {wipe_right, left_side, right_side, 1},
                                 {wipe_up, bottom_side, top_side, 1},
                                 {wipe_down, top_side, bottom_side, 1},
                                 {wipe_inward_horizontal, right_side, top_side, 1},
                                 {wipe_inward_vertical, bottom_side, left_side, 1},
                                 {cut, left_side, right_side, 0}}) {
        INFO("transition ", static_cast<int>(half_way.transition));
        Set set = showing({{.file = blue, .transition = half_way.transition, .transition_length = 1s}}, red);
        CHECK(shows(set, 500ms, blue_paint, half_way.gone));
        CHECK(shows(set, 500ms, mix(blue_paint, red_paint, half_way.left), half_way.stays));
        CHECK(shows(set, 1s, blue_paint, half_way.stays));
    }
    Set fading = showing({{.file = blue, .transition = cross_fade, .transition_length = 2s}}, red);
    CHECK(shows(fading, 500ms, mix(red_paint, blue_paint, 0.25F)));
    Set wiping = showing({{.file = blue, .transition = wipe_right, .transition_length = 1300ms}}, red);
    CHECK(shows(wiping, 400ms, mix(red_paint, blue_paint, 0.5F), {120, 135}));
}

TEST_CASE_FIXTURE(Gallery, "layers, second files, tints and placements compose") {
    const auto white = painted("white.png", engine::white, {400, 100});
    const auto glass = painted("glass.png", blue_paint.with_alpha(0.5F));
    Set set = showing(
        {{.time = 0s, .file = red, .second_file = glass},
         {.time = 1s, .file = white, .tint = {0, 1, 1, 1}, .placement = Change::Placement::upper_left},
         {.time = 2s, .file = white, .placement = Change::Placement::centred},
         {.time = 3s, .file = red},
         {.time = 3s, .layer = Change::Layer::second, .file = blue, .blend = {.additive = true}},
         {.time = 4s, .layer = Change::Layer::second},
         {.time = 5s, .layer = Change::Layer::front, .file = blue}});
    CHECK(shows(set, 0s, mix(red_paint, blue_paint, 0.5F)));
    CHECK(shows(set, 1s, {0, 1, 1, 1}, {100, 54}));
    CHECK(shows(set, 1s, engine::black, {100, 58}));
    CHECK(shows(set, 2s, engine::white, {130, 135}));
    CHECK(shows(set, 2s, engine::black, {125, 135}));
    CHECK(shows(set, 3s, {1, 0, 1, 1}));
    CHECK(shows(set, 4s, red_paint));
    CHECK(shows(set, 5s, blue_paint, set.spot(0, 0).centre));
}

TEST_CASE_FIXTURE(Gallery, "pictures fill the quarters of the screen, or keep their left edge") {
    using enum Change::Placement;
    const auto halves = folder / "halves.png";
    engine::Image image = striped({64, 36}, {red_paint});
    for (std::size_t pixel = 0; pixel < image.pixels.size() / 4; ++pixel) {
        if (pixel % 64 >= 32) {
            std::swap(image.pixels[4 * pixel], image.pixels[4 * pixel + 2]);
        }
    }
    engine::save_png(image, halves);
    Set set = showing({{.time = 0s, .file = red, .second_file = blue, .placement = checkerboard},
                       {.time = 1s, .file = halves, .placement = checkerboard},
                       {.time = 2s, .file = halves, .placement = kaleidoscope}});
    CHECK(shows(set, 0s, red_paint, {30, 30}));
    CHECK(shows(set, 0s, blue_paint, {450, 30}));
    CHECK(shows(set, 0s, blue_paint, {30, 240}));
    CHECK(shows(set, 0s, red_paint, {450, 240}));
    CHECK(shows(set, 1s, blue_paint, {450, 30}));
    CHECK(shows(set, 2s, red_paint, {450, 30}));
    CHECK(shows(set, 2s, blue_paint, {320, 240}));

    image.size = {64, 9};
    image.pixels.resize(image.pixels.size() / 4);
    engine::save_png(image, folder / "wide.png");
    Set aligned = showing({{.file = folder / "wide.png", .placement = cover_from_left}});
    CHECK(shows(aligned, 0s, red_paint, right_side));
}

TEST_CASE_FIXTURE(Gallery, "a flash fades in a second, and reduced motion leaves it out") {
    Set set =
        showing({{.file = red, .second_file = blue, .second_blend = {.additive = true, .flash = true}}});
    CHECK(shows(set, 0s, {1, 0, 1, 1}));
    CHECK(shows(set, 500ms, {1, 0, 0.5F, 1}));
    CHECK(shows(set, 1s, red_paint));
    set.look.reduced_motion = true;
    CHECK(shows(set, 0s, red_paint));
}

TEST_CASE_FIXTURE(Gallery, "a video shows the right frame after any seek") {
    const auto video = numbered_video();
    Set set = showing({{.time = 1s, .file = video},
                       {.time = 10s, .file = video, .rate = 2},
                       {.time = 11s, .file = video, .motion = Change::Motion::paused},
                       {.time = 20s, .file = video, .motion = Change::Motion::rewind},
                       {.time = 21s, .file = video, .motion = Change::Motion::once}});
    CHECK(frame_number(set, 4550ms) == 35);
    CHECK(frame_number(set, 1350ms) == 3);
    CHECK(frame_number(set, 6250ms) == 12);
    CHECK(frame_number(set, 30s) == 39);
    CHECK(frame_number(set, 10'525ms) == 20);
    CHECK(frame_number(set, 20'250ms) == 2);
    CHECK(frame_number(set, 15s) == 30);
    CHECK(frame_number(set, 21'550ms) == 15);

    // A window does not wait, and catches up by itself.
    const auto deadline = HostClock::now() + 60s;
    while (frame_number(set, 3750ms, false) != 27 && HostClock::now() < deadline) {
        std::this_thread::yield();
    }
    const AllocationCounter allocations;
    draw(set, 3850ms);
    CHECK(allocations.count() == 0);
    CHECK(frame_number(set, 3850ms, false) == 28);
}

TEST_CASE_FIXTURE(Gallery, "many more pictures than are kept all show, forwards and back") {
    constexpr int count = 40;
    const auto shade = [](int index) {
        return mix(red_paint, blue_paint, static_cast<float>(index * 7 % count) / count);
    };
    std::vector<Change> changes;
    changes.reserve(count);
    for (int index = 0; index < count; ++index) {
        changes.push_back(
            {.time = index * 100ms, .file = painted(std::to_string(index) + ".png", shade(index))});
    }
    Set set = showing(changes);
    for (int step = 1 - count; step < count; step += step < 0 ? 3 : 1) {
        CHECK(shows(set, std::abs(step) * 100ms, shade(std::abs(step))));
    }
}

TEST_CASE_FIXTURE(Gallery, "a missing or corrupt file is one warning, and the song's background stands in") {
    const auto corrupt = folder.write("corrupt.mp4", "not a video");
    Set set = showing({{.time = 0s, .file = corrupt},
                       {.time = 1s, .file = folder / "missing.png"},
                       {.time = 2s, .file = corrupt}},
                      red);
    for (const SongTime now : {0s, 1s, 2s, 0s}) {
        CHECK(shows(set, now, red_paint));
    }
    const std::vector<std::string> warnings = set.scene.warnings();
    REQUIRE(warnings.size() == 2);
    CHECK(warnings[0].find("corrupt.mp4") != std::string::npos);
    CHECK(warnings[1].find("missing.png") != std::string::npos);

    Set scenery = showing({});
    Set broken = showing({}, folder.write("broken.png", "not a picture"));
    CHECK(picture(broken, 0s).pixels == picture(scenery, 0s).pixels);
    CHECK(broken.scene.warnings().size() == 1);
}

} // namespace
} // namespace tutti::tests::studio
