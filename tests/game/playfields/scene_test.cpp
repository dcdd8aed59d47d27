#include "engine/graphics/keying.h"
#include "tests/support/allocation_counter.h"
#include "tests/support/studio.h"

namespace tutti::tests::studio {
namespace {

/// Every kind of note over five seconds, on a scroll that runs back and a speed that tweens through zero.
charts::Chart gimmick_chart() {
    using enum charts::NoteKind;
    constexpr std::array kinds{tap, tap, flick, tap, mine, lift, tap};
    std::vector<charts::Note> notes;
    for (std::size_t index = 0; index < 40; ++index) {
        const bool hold = index % kinds.size() == 3;
        notes.push_back({.time = 500ms + index * 125ms,
                         .length = hold ? 350ms : 0ms,
                         .lane = static_cast<float>(index % 4),
                         .kind = kinds.at(index % kinds.size()),
                         .hold = hold,
                         .roll = hold && index % 2 == 0,
                         .fake = index % kinds.size() == 6});
    }
    charts::Chart chart = chart_of(4, notes);
    chart.scroll.groups[0].position.bend(2s, -0.7);
    chart.scroll.groups[0].position.bend(3s, 1.5);
    chart.scroll.scale.move_to(1s, -0.5, 1500ms);
    chart.scroll.scale.move_to(3s, 1, 1s);
    chart.events.push_back(
        {.time = 1s, .actions = {charts::actions::SetFov{1.2, 3s}, charts::actions::Overlay{.tween = 2s}}});
    return chart;
}

/// A hold in each of three groups, which from 10 s on run forward, stand still and run backwards.
/// `reach` is the seconds of normal scroll that the screen holds.
charts::Chart chart_of_three_groups(double reach) {
    const auto after = [reach](double screens) { return from_seconds(10 + screens * reach); };
    std::vector<charts::Note> notes;
    for (std::uint32_t group = 0; group < 3; ++group) {
        notes.push_back({.time = after(group == 0 ? 0.3 : 3.3),
                         .length = from_seconds(0.3 * reach),
                         .lane = static_cast<float>(2 * group),
                         .details = 1 + group,
                         .hold = true});
    }
    charts::Chart chart = chart_of(5, notes);
    chart.scroll.groups.resize(3);
    for (std::uint32_t group = 0; group < 3; ++group) {
        chart.add_details({.group = group});
    }
    chart.scroll.groups[1].position.bend(after(0), 0);
    chart.scroll.groups[1].position.bend(after(3), 1);
    chart.scroll.groups[2].position.bend(after(0), -1);
    chart.scroll.groups[2].position.bend(after(1), 0);
    chart.scroll.groups[2].position.bend(after(2), 1);
    return chart;
}

TEST_CASE_FIXTURE(Studio, "holds of a forward, a stopped and a reversed group are drawn at their spots") {
    on_every_playfield([&](const Game& game) {
        const Look look = keyed_look();
        const double reach = Set(chart_of_three_groups(1), game, look).viewport().reach;
        Set set(chart_of_three_groups(reach), game, look);
        Set emptied(chart_of_three_groups(reach), game, look);
        emptied.snapshot->first_waiting[0] = 3;

        for (const float passed : {0.0F, 0.12F}) {
            const SongTime now = from_seconds(10 + passed * reach);
            const Image empty = picture(emptied, now);
            const Image full = picture(set, now);
            const std::array heads{0.3F - passed, 0.3F, 0.3F + passed};
            for (std::size_t group = 0; group < heads.size(); ++group) {
                INFO("group ", group, " after ", passed);
                const auto drawn_at = [&](float approach) {
                    const Spot spot = set.spot(static_cast<float>(2 * group), heads.at(group) + approach);
                    return changed(empty, full, core_of(spot));
                };
                CHECK(drawn_at(0) > 0.5F);
                CHECK(drawn_at(0.15F) > 0.5F);
                CHECK(drawn_at(0.29F) > 0.5F);
                CHECK(drawn_at(-0.18F) == 0);
                CHECK(drawn_at(0.48F) == 0);
            }
        }
    });
}

TEST_CASE_FIXTURE(Studio, "a chroma frame keys out with its notes whole") {
    on_every_playfield([&](const Game& game) {
        Set set(gimmick_chart(), game, {.key_colour = theme::chroma});
        constexpr SongTime now = 930ms;
        set.play_to(now);
        const Image green = picture(set, now);
        set.look.key_colour = Colour::hex(0xFF0000);
        const Image red = picture(set, now);
        set.look.key_colour = Colour::hex(0x0000FF);
        const Image blue = picture(set, now);

        const auto is_solid = [&](Vec2 point) {
            return alike(colour_at(red, point), colour_at(blue, point));
        };
        const auto is_mixed = [&](Vec2 point) {
            return !is_solid(point) && !alike(colour_at(green, point), theme::chroma);
        };
        const auto is_in_wash = [&](Vec2 point) {
            return is_mixed(point) && mean_over(Rect::around(point, {6, 6}), is_mixed) == 1;
        };
        const auto would_be_keyed = [&](Vec2 point) {
            return is_solid(point) && engine::chroma_distance(colour_at(green, point), theme::chroma) <
                                          engine::keyer_reach - 0.04F;
        };
        CHECK(mean_over(whole_frame, is_solid) < 0.4F);
        CHECK(mean_over(whole_frame, is_in_wash) == 0);
        CHECK(mean_over(whole_frame, would_be_keyed) == 0);

        int notes_seen = 0;
        for (const VisibleNote& note : set.scene.visible_notes().all()) {
            if (note.head_on_screen && note.approach < 0.5F) {
                CHECK(mean_over(row_through(set.spot(note.lane, note.approach)), is_solid) > 0.15F);
                ++notes_seen;
            }
        }
        CHECK(notes_seen >= 2);
    });
}

TEST_CASE("a touch on a lane's spot is in that lane, for any lane count") {
    on_every_playfield([](const Game& game) {
        for (int lanes = 1; lanes <= charts::limits::lanes; ++lanes) {
            const Set set(chart_of(lanes), game);
            for (const Vec2 screen : {Vec2(960, 720), Vec2(2560, 1080)}) {
                const Look look{.downscroll = lanes % 2 == 0};
                for (int lane = 0; lane < lanes; ++lane) {
                    INFO("lane ", lane, " of ", lanes);
                    const Playfield& field = set.scene.playfield();
                    const Spot spot = field.spot(screen, look, 0, static_cast<float>(lane), 0);
                    // Zones share the whole width, wherever the receptors are.
                    const float zone =
                        screen.x * (static_cast<float>(lane) + 0.5F) / static_cast<float>(lanes);
                    const Vec2 pixel(game.upright ? zone : spot.centre.x, spot.centre.y);
                    const play::TouchPoint touch = field.touch_point(screen, look, pixel);
                    CHECK(Rect::between({}, screen).contains(spot.centre));
                    CHECK(std::abs(touch.lane - static_cast<float>(lane)) < 0.01F);
                    CHECK(std::abs(touch.height) < 0.01F);
                }
            }
        }
    });
}

TEST_CASE_FIXTURE(Studio, "drawing a scene allocates nothing once running") {
    on_every_playfield([&](const Game& game) {
        Set set(gimmick_chart(), game, {});
        // The first play brings in the shaders and letters.
        for (const bool counted : {false, true}) {
            for (SongTime now = 400ms; now < 5s; now += 770ms) {
                set.play_to(now);
                const AllocationCounter allocations;
                draw(set, now);
                CHECK((!counted || allocations.count() == 0));
            }
        }
    });
}

TEST_CASE_FIXTURE(Studio, "seeking gives the frame that playing gives") {
    on_every_playfield([&](const Game& game) {
        Set played(gimmick_chart(), game, {});
        Set sought(gimmick_chart(), game, {});
        play::Session session(played.scene.chart(), played.options);
        draw(sought, 5s);
        for (SongTime now = 1400ms; now < 3500ms; now += 650ms) {
            session.advance_to(now - 20ms);
            session.write_snapshot(*played.snapshot);
            draw(played, session.time());
            session.advance_to(now);
            session.write_snapshot(*played.snapshot);

            sought.play_to(now);
            CHECK(picture(played, now).pixels == picture(sought, now).pixels);
            draw(sought, 6s - now);
        }
    });
}

} // namespace
} // namespace tutti::tests::studio
