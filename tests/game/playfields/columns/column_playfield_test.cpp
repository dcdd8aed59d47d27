#include "game/playfields/columns/column_playfield.h"
#include "tests/support/studio.h"

#include <fmt/format.h>

namespace tutti::tests::studio {
namespace {

using columns::Field;

/// Writes down what it is asked to draw, with its receptors over its notes.
struct ListingSkin final : columns::NoteSkin {
    explicit ListingSkin(std::string& into) : list(into) {}
    void add(std::string_view part, const Spot& spot) {
        list += fmt::format("{} {:.0f}, ", part, spot.centre.x);
    }

    Style style() const override {
        return {.order = {Part::holds, Part::heads, Part::receptors, Part::hits}};
    }
    void draw_ground(const Field& /*field*/) override {}
    void draw_receptor(const Field& /*field*/, const columns::Receptor& receptor) override {
        add("receptor", receptor.spot);
    }
    void draw_hold(const Field& /*field*/, const VisibleNote& /*hold*/,
                   std::span<const Vec2> points) override {
        add("hold", {points.back()});
    }
    void draw_node(const Field& /*field*/, const VisibleNote& /*hold*/, const charts::Node& /*node*/,
                   const Spot& spot) override {
        add("node", spot);
    }
    void draw_head(const Field& field, const VisibleNote& note) override { add("head", field.spot_of(note)); }
    void draw_hits(const Field& /*field*/) override { list += "hits"; }
    Colour lane_colour(float /*lane*/) const override { return {}; }
    void draw_emblem(engine::Canvas& /*canvas*/, float /*lane*/, const Spot& /*spot*/,
                     engine::Paint /*paint*/) const override {}

    std::string& list;
};

/// A narrow lane and a wide one, with a gap between them, down which notes fall for a second.
struct UnevenPlayfield final : columns::ColumnPlayfield {
    static constexpr std::array<columns::Column, 2> uneven{{{-1.5F, 1}, {1, 2}}};

    UnevenPlayfield(const charts::Chart& source, std::string& list) : ColumnPlayfield(source) {
        wear(std::make_unique<ListingSkin>(list));
    }
    columns::Layout layout(Vec2 size, const Look& /*look*/) const override {
        return {chart().lanes, size, {.pitch = 20, .inset = 30, .falling = true, .columns = uneven}};
    }
    Viewport viewport(Vec2 /*size*/, const Look& /*look*/) const override { return {}; }
    HudLayout hud_layout(Vec2 /*size*/, const Look& /*look*/) const override { return {}; }
    void draw_scenery(engine::Canvas& /*canvas*/, const Frame& /*frame*/) override {}
};

TEST_CASE_FIXTURE(Studio, "a skin is asked for each part in its own order, in lanes of its own widths") {
    charts::Chart chart = chart_of(
        2, {{.time = 100ms, .length = 700ms, .details = 1, .hold = true}, {.time = 300ms, .lane = 1}});
    chart.add_details({.path = {{.time = 400ms}, {.time = 800ms}}});
    std::string list;
    UnevenPlayfield field(chart, list);
    CHECK(field.layout(frame_size.vec(), {}).track(0).width() == 80);
    CHECK(square_of(field.spot(frame_size.vec(), {}, 0, 1, 0.5F)) == Rect{240, 100, 40, 40});

    const auto drawn = [&](const Viewport& viewport) {
        const auto play = std::make_unique<play::Snapshot>();
        VisibleNotes notes(chart);
        notes.update({}, *play, viewport, false);
        list.clear();
        canvas.begin_frame(target);
        field.draw_field(canvas, {{}, frame_size.vec(), *play, {}, {}}, notes);
        canvas.end_frame();
        return list;
    };
    CHECK(drawn({}) == "hold 210, node 210, node 210, head 260, head 210, receptor 210, receptor 260, hits");
    // A lane cover hides the second node.
    CHECK(drawn({.ahead = 0.5F}) ==
          "hold 210, node 210, head 260, head 210, receptor 210, receptor 260, hits");
}

TEST_CASE("touch zones run the screen's height, and the outer ones reach its edges") {
    charts::Chart chart = chart_of(10);
    chart.lanes.hidden_at_edges = 2;
    on_upright_playfields([&](const Game& game) {
        for (const bool downscroll : {false, true}) {
            const Set set(chart, game, {.downscroll = downscroll});
            const auto touch = [&](Vec2 pixel) {
                return set.scene.playfield().touch_point(frame_size.vec(), set.look, pixel);
            };
            const float zone = whole_frame.width / 6;
            CHECK(touch({2.5F * zone, 0}).lane == Approx(4));
            CHECK(touch({2.5F * zone, whole_frame.height}).lane == Approx(4));
            CHECK(touch(set.spot(4, 0).centre - Vec2(0, zone)).height == Approx(1));
            CHECK(std::round(touch({0, 0}).lane) == 2);
            CHECK(std::round(touch(frame_size.vec()).lane) == 7);
        }
    });
}

TEST_CASE_FIXTURE(Studio, "touch zones show when asked for, and a pressed one lights") {
    on_upright_playfields([&](const Game& game) {
        Set set(chart_of(4), game);
        const Rect left_zone{0, whole_frame.height * 0.8F, whole_frame.width / 5, whole_frame.height / 5};
        const auto light = [&] { return brightness(picture(set, 1s), left_zone); };
        const float hidden = light();
        set.look.touch_zones = true;
        const float resting = light();
        set.snapshot->lanes[0][3].down = true;
        CHECK(resting > hidden + 0.02F);
        CHECK(std::abs(light() - resting) < 0.005F);
        set.snapshot->lanes[0][0].down = true;
        CHECK(light() > resting + 0.02F);
    });
}

} // namespace
} // namespace tutti::tests::studio
