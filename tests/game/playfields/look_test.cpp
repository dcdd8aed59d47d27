#include "tests/support/studio.h"

namespace tutti::tests::studio {
namespace {

constexpr SongTime lone_note_due = 200ms;

charts::Chart chart_of_lone_note(charts::Note note = {}) {
    note.time = lone_note_due;
    note.lane = 1;
    return chart_of(4, {note});
}

TEST_CASE_FIXTURE(Studio, "each playfield has three note shapes or more, and in each the kinds differ") {
    using enum charts::NoteKind;
    on_every_playfield([&](const Game& game) {
        CHECK(game.note_shapes.size() >= 3);
        std::vector<Image> taps;
        for (std::size_t shape = 0; shape < game.note_shapes.size(); ++shape) {
            INFO(std::string(game.note_shapes[shape]));
            Look look = keyed_look();
            look.note_shape = static_cast<int>(shape);
            const Rect area =
                square_of(Set(chart_of_lone_note(), game, look).spot_ahead(1, to_seconds(lone_note_due)));
            const auto drawn = [&](charts::NoteKind kind) {
                return shot({chart_of_lone_note({.kind = kind}), game, look}, 0s);
            };
            const Image plain = drawn(tap);
            for (const Image& other : taps) {
                CHECK(pixels_changed(plain, other, area) > 40);
            }
            for (const charts::NoteKind kind : {flick, mine, lift}) {
                CHECK(pixels_changed(plain, drawn(kind), area) > 20);
            }
            taps.push_back(plain);
        }
    });
}

TEST_CASE_FIXTURE(Studio, "a note grows with the note size") {
    on_every_playfield([&](const Game& game) {
        const auto pixels_at = [&](float size) {
            Look look = keyed_look();
            look.note_size = size;
            return pixels_changed(shot({chart_of(4), game, look}, 0s),
                                  shot({chart_of_lone_note({.fake = true}), game, look}, 0s));
        };
        const float usual = pixels_at(1);
        CHECK(pixels_at(0.6F) < usual * 0.8F);
        CHECK(pixels_at(1.4F) > usual * 1.2F);
    });
}

TEST_CASE("every step of the dimming and of the underlay shows") {
    constexpr float step = 0.05F;
    for (int place = 0; place < 20; ++place) {
        const float from = step * static_cast<float>(place);
        CHECK(background_light({.background_dim = from}) - background_light({.background_dim = from + step}) >
              0.015F);
        CHECK(underlay_opacity({.underlay = from + step}, 0.5F) - underlay_opacity({.underlay = from}, 0.5F) >
              0.04F);
    }
    CHECK(background_light({.background_dim = 0}) == 1);
    CHECK(background_light({.background_dim = 1}) == 0);
    CHECK(underlay_opacity({.underlay = 1}, 0.3F) == 1);
}

TEST_CASE_FIXTURE(Studio,
                  "the dimming darkens each built-in stage, and the underlay what is behind the lanes") {
    on_every_playfield([&](const Game& game) {
        Set set(chart_of(4), game);
        const Rect margin{0, 0, 60, whole_frame.height};
        const auto dimmed = [&](float dim) {
            set.look.background_dim = dim;
            return brightness(picture(set, 0s), margin);
        };
        CHECK(dimmed(1) < 0.005F);
        CHECK(dimmed(0.75F) < dimmed(0.5F) * 0.8F);
        CHECK(dimmed(0.5F) < dimmed(0) * 0.85F);

        set.look.background_dim = 0;
        const Rect lane = core_of(set.spot(1.2F, 0.2F));
        const auto shaded = [&](float underlay) {
            set.look.underlay = underlay;
            return picture(set, 0s);
        };
        CHECK(brightness(shaded(0.4F), lane) != brightness(shaded(0), lane));
        const Image solid = shaded(1);
        set.look.background_dim = 1;
        CHECK(changed(solid, picture(set, 0s), lane) == 0);
    });
}

TEST_CASE_FIXTURE(Studio, "idol lanes look the same kept with the stage as drawn over it, and cost less") {
    charts::Chart zooming = chart_of(7);
    zooming.events.push_back({.time = 60s, .actions = {charts::actions::SetFov{2}}});
    on_idol_playfields([&](const Game& game) {
        Set kept(chart_of(7), game);
        Set drawn(zooming, game);
        CHECK(changed(picture(kept, 1s), picture(drawn, 1s)) < 0.03F);
        draw(kept, 1s);
        const double kept_pixels = canvas.statistics().pixels;
        draw(drawn, 1s);
        CHECK(kept_pixels < canvas.statistics().pixels);
    });
}

TEST_CASE_FIXTURE(Studio, "a fan's underlay costs a frame nothing, though events move the lanes") {
    charts::Chart chart = chart_of(7);
    chart.events.push_back({.actions = {charts::actions::SetFov{0.9}, charts::actions::Shake{.pixels = 5}}});
    for (const char* name : {"sif", "ensemble"}) {
        Set set(chart, *games::find_game(name));
        const auto cost_with = [&](float underlay) {
            set.look.underlay = underlay;
            draw(set, 1s);
            draw(set, 1s);
            return canvas.statistics().pixels;
        };
        CHECK(cost_with(usual_underlay) == cost_with(0));
    }
}

TEST_CASE_FIXTURE(Studio, "idol stages move on the beat, unless motion is reduced") {
    on_idol_playfields([&](const Game& game) {
        Set set(chart_of(7), game);
        CHECK(changed(picture(set, 1s), picture(set, 1300ms)) > 0.02F);
        set.look.reduced_motion = true;
        CHECK(pixels_changed(picture(set, 1s), picture(set, 1300ms)) == 0);
    });
}

} // namespace
} // namespace tutti::tests::studio
