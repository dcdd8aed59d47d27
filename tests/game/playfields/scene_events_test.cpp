#include "tests/support/studio.h"

namespace tutti::tests::studio {
namespace {

namespace actions = charts::actions;

constexpr SongTime effect_start = 1s;
constexpr SongTime during_effect = 1130ms;
constexpr Rect frame_centre{210, 115, 60, 40};
constexpr std::array<Rect, 4> frame_corners{
    {{0, 0, 24, 24}, {456, 0, 24, 24}, {0, 246, 24, 24}, {456, 246, 24, 24}}};

charts::Chart chart_with_effect(std::vector<charts::Action> effect = {}) {
    charts::Chart chart = chart_of(4, {{.time = 1250ms, .lane = 1}, {.time = 1400ms, .lane = 3}});
    chart.events.push_back({.time = effect_start, .name = "effect", .actions = std::move(effect)});
    // Lanes are drawn a shade differently in a chart that never moves them, so all of these do, later.
    chart.events.push_back({.time = 60s, .actions = {actions::SetFov{2}}});
    return chart;
}

struct EffectStudio : Studio {
    Image with(const Game& game, std::vector<charts::Action> effect, const Look& look = without_hud(),
               SongTime now = during_effect) {
        Set set(chart_with_effect(std::move(effect)), game, look);
        return picture(set, now);
    }
};

TEST_CASE_FIXTURE(EffectStudio, "a countdown shows a picture of its own for each step") {
    on_every_playfield([&](const Game& game) {
        const Image plain = with(game, {});
        const Image ready = with(game, {actions::Countdown{1}});
        CHECK(pixels_changed(plain, ready) > 400);
        CHECK(changed(plain, ready, frame_corners[0]) == 0);
        CHECK(pixels_changed(ready, with(game, {actions::Countdown{3}})) > 400);
    });
}

TEST_CASE_FIXTURE(EffectStudio, "with reduced motion, no shake, noise or zoom changes the picture") {
    Look calm = without_hud();
    calm.reduced_motion = true;
    on_every_playfield([&](const Game& game) {
        const Image wild =
            with(game,
                 {actions::Shake{.pixels = 80}, actions::Shake{.layer = actions::Layer::hud, .pixels = 80},
                  actions::Overlay{.kind = actions::Overlay::Kind::noise}, actions::SetFov{2},
                  actions::ZoomCamera{2}, actions::ZoomHud{0.5}, actions::Flash{.lasts = 1h},
                  actions::PulseCamera{1, 1}},
                 calm);
        CHECK(changed(wild, with(game, {}, calm)) == 0);
    });
}

TEST_CASE_FIXTURE(EffectStudio, "a scene tells where the field of view and a shake have put a note") {
    on_every_playfield([&](const Game& game) {
        const auto colour_of_note = [&](std::vector<charts::Action> effect) {
            Set set(chart_with_effect(std::move(effect)), game, keyed_look());
            const Image shown = picture(set, during_effect);
            const playfields::VisibleNote& note = set.scene.visible_notes().all().front();
            return colour_at(shown, set.scene.moved(set.spot(note.lane, note.approach)).centre);
        };
        CHECK(difference(colour_of_note({}),
                         colour_of_note({actions::SetFov{0.7}, actions::Shake{.pixels = 60}})) < 0.3F);
    });
}

TEST_CASE_FIXTURE(EffectStudio, "a vignette darkens the corners and spares the middle") {
    on_every_playfield([&](const Game& game) {
        const Image plain = with(game, {});
        const Image shaded = with(game, {actions::Overlay{}});
        for (const Rect& corner : frame_corners) {
            CHECK(brightness(shaded, corner) < brightness(plain, corner) / 2);
        }
        CHECK(changed(plain, shaded, frame_centre) == 0);
    });
}

TEST_CASE_FIXTURE(EffectStudio, "noise speckles the whole picture, and a key colour turns overlays off") {
    const actions::Overlay noise{.kind = actions::Overlay::Kind::noise, .alpha = 0.6, .colour = 0xFFFFFFFF};
    on_every_playfield([&](const Game& game) {
        const Image plain = with(game, {});
        const Image noisy = with(game, {noise});
        CHECK(changed(plain, noisy, frame_centre) > 0.4F);
        CHECK(changed(plain, noisy, frame_corners[3]) > 0.4F);
        CHECK(changed(noisy, noisy, frame_centre, {1, 0}) > 0.4F);

        const Look keyed = keyed_look();
        CHECK(with(game, {noise, actions::Overlay{}}, keyed).pixels == with(game, {}, keyed).pixels);
    });
}

TEST_CASE_FIXTURE(EffectStudio, "the field of view zooms the stage where there is one, and else the field") {
    constexpr float zoom = 0.6F;
    on_every_playfield([&](const Game& game) {
        const Look keyed = keyed_look();
        const Set set(chart_with_effect(), game, keyed);
        const Image plain = with(game, {}, keyed);
        const Image zoomed = with(game, {actions::SetFov{zoom}}, keyed);
        if (set.scene.playfield().has_camera()) {
            CHECK(plain.pixels == zoomed.pixels);
            CHECK(changed(with(game, {}), with(game, {actions::SetFov{zoom}})) > 0.2F);
            return;
        }
        const auto drawn_share = [](const Image& image, const Rect& area = whole_frame) {
            return mean_over(area,
                             [&](Vec2 point) { return !alike(colour_at(image, point), theme::chroma); });
        };
        CHECK(drawn_share(zoomed) < drawn_share(plain) * 0.7F);

        Spot note = set.spot_ahead(3, to_seconds(1400ms - during_effect));
        note = {whole_frame.centre() + (note.centre - whole_frame.centre()) * zoom, note.size * zoom};
        CHECK(drawn_share(zoomed, row_through(note)) > 0.2F);
    });
}

TEST_CASE_FIXTURE(EffectStudio, "a shake moves the picture along its axis only, and bares no edge") {
    using Axis = actions::Shake::Axis;
    on_every_playfield([&](const Game& game) {
        const Image plain = with(game, {});
        for (const Axis axis : {Axis::horizontal, Axis::vertical, Axis::both}) {
            Set set(chart_with_effect({actions::Shake{.pixels = 80, .axis = axis}}), game);
            const play::ShakeState shake = set.scene.events().at(during_effect).shake;
            const Vec2 exact_shift = Vec2(shake.x, shake.y) * (whole_frame.height / 720);
            const Vec2 shift(std::round(exact_shift.x), std::round(exact_shift.y));
            CHECK((shift.x != 0) == (axis != Axis::vertical));
            CHECK((shift.y != 0) == (axis != Axis::horizontal));

            const Image shaken = picture(set, during_effect);
            CHECK(changed(plain, shaken, whole_frame.inset(32), shift) < 0.003F);
            CHECK(changed(plain, shaken, whole_frame.inset(32)) > 0.02F);
            CHECK(mean_over(whole_frame, [&](Vec2 point) { return alike(colour_at(shaken, point), bare); }) ==
                  0);
        }
    });
}

} // namespace
} // namespace tutti::tests::studio
