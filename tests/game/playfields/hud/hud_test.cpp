#include "game/games/bandori/game.h"
#include "game/games/ensemble/game.h"
#include "game/playfields/hud/short_text.h"
#include "tests/support/studio.h"

#include <utility>

namespace tutti::tests::studio {
namespace {

Look captioned(HudMode mode) {
    return {.key_colour = theme::chroma, .hud = mode, .caption = "AUTOPLAY"};
}

TEST_CASE_FIXTURE(Studio, "a minimal HUD keeps the combo, and a full one clears the pause button") {
    const charts::Chart chart = chart_of(7, {{.time = 500ms}, {.time = 700ms}, {.time = 900ms}}, "bandori");
    const auto with = [&](HudMode mode) { return shot({chart, games::bandori::game, captioned(mode)}, 1s); };
    const Rect score{24, 10, 130, 28};
    const Rect combo = Rect::around(
        playfield_for(games::bandori::game, chart)->hud_layout(frame_size.vec(), {}).combo, {40, 30});
    const Rect pause_button{452, 3, 28, 25};

    const Image full = with(HudMode::full);
    CHECK(pixels_drawn(full, score) == score.width * score.height);
    CHECK(pixels_drawn(full, pause_button) == 0);

    const Image minimal = with(HudMode::minimal);
    CHECK(pixels_drawn(minimal, score) == 0);
    CHECK(pixels_drawn(minimal, combo) > 56);

    CHECK(pixels_drawn(with(HudMode::off), combo) == 0);
}

TEST_CASE_FIXTURE(Studio, "a successful Ensemble note hides the interface until the show ends") {
    charts::Chart chart =
        chart_of(7, {{.time = 1s}, {.time = 2s, .lane = 3, .kind = charts::NoteKind::ensemble}, {.time = 9s}},
                 "ensemble");
    chart.ensemble = {.start = 500ms, .note = 2s, .end = 6s};
    const auto drawn_at = [&](SongTime now, bool autoplay) {
        return pixels_drawn(shot({chart, games::ensemble::game, captioned(HudMode::full)}, now, autoplay));
    };
    CHECK(drawn_at(4s, true) == 0);
    CHECK(drawn_at(4s, false) > 560);
    CHECK(drawn_at(6s, true) > 560);
}

/// A note in every lane, every tenth of a second, for four seconds.
charts::Chart wall_of_notes(int lanes, const Game& game) {
    std::vector<charts::Note> notes;
    for (SongTime time = 100ms; time < 4s; time += 100ms) {
        for (int lane = 0; lane < lanes; ++lane) {
            notes.push_back({.time = time, .lane = static_cast<float>(lane)});
        }
    }
    charts::Chart chart = chart_of(lanes, notes, std::string(game.rule_sets.front().name));
    chart.difficulty = "Hard";
    return chart;
}

TEST_CASE_FIXTURE(Studio, "no part of the HUD hides a note, whichever way they scroll") {
    on_every_playfield([&](const Game& game) {
        for (const bool downscroll : {false, true}) {
            charts::Chart chart = wall_of_notes(downscroll ? 16 : 7, game);
            chart.events.push_back({.time = 900ms, .actions = {charts::actions::Countdown{3}}});
            Set set(chart, game, keyed_look());
            set.look.downscroll = downscroll;
            set.play_to(1s);
            const Image alone = picture(set, 1s);
            set.look.key_colour = engine::white;
            const Image on_white = picture(set, 1s);
            set.look.key_colour = theme::chroma;
            const charts::NoteIndex waiting =
                std::exchange(set.snapshot->first_waiting[0], chart.notes->summary().count);
            const Image noteless = picture(set, 1s);
            set.snapshot->first_waiting[0] = waiting;
            set.look.hud = HudMode::full;
            set.look.key_display = true;
            set.look.caption = "AUTOPLAY";
            const Image with_hud = picture(set, 1s);

            const auto is_note = [&](Vec2 point) {
                return colour_at(noteless, point) == theme::chroma &&
                       alike(colour_at(alone, point), colour_at(on_white, point));
            };
            const auto is_hidden = [&](Vec2 point) {
                return is_note(point) &&
                       difference(colour_at(alone, point), colour_at(with_hud, point)) > 0.1F;
            };
            CHECK(pixels_changed(alone, with_hud) > 2000);
            CHECK(sum_over(whole_frame, is_note) > 200);
            CHECK(sum_over(whole_frame, is_hidden) == 0);
        }
    });
}

TEST_CASE("the judgement and the combo lie on the screen, and out of the way of the notes to come") {
    const auto check = [](const Playfield& field, int lanes, Vec2 screen, const Look& look) {
        const HudLayout layout = field.hud_layout(screen, look);
        const Vec2 word = Vec2(170, 32) * layout.callout_size * hud_scale(screen, look);
        for (const Rect& area :
             {Rect::around(layout.judgement, word), Rect::around(layout.combo, word * Vec2(0.6F, 1.6F))}) {
            CHECK(Rect::between({}, screen).contains(area.at(0, 0)));
            CHECK(Rect::between({}, screen).contains(area.at(1, 1)));
            int met = 0;
            for (int lane = 0; lane < lanes; ++lane) {
                for (int step = 0; step <= 50; ++step) {
                    const Spot spot =
                        field.spot(screen, look, 0, static_cast<float>(lane), static_cast<float>(step) / 50);
                    met += area.overlaps(Rect::around(spot.centre, Vec2(1, 0.4F) * spot.size)) ? 1 : 0;
                }
            }
            CHECK((met == 0 || layout.callouts_in_lanes));
        }
    };
    on_every_playfield([&](const Game& game) {
        for (const int lanes : {4, 7, 9, 16}) {
            const charts::Chart chart = chart_of(lanes);
            const auto field = playfield_for(game, chart);
            for (const Vec2 screen : {Vec2(844, 390), Vec2(960, 720), Vec2(1920, 1080), Vec2(2560, 1080)}) {
                for (const bool downscroll : {false, true}) {
                    INFO(lanes, " lanes on ", screen.x, "x", screen.y, ", downscroll ", downscroll);
                    check(*field, lanes, screen, {.downscroll = downscroll});
                }
            }
        }
    });
}

TEST_CASE_FIXTURE(Studio, "on a phone, no text of a play is under 12 points, however dense its pixels") {
    int density = 1;
    SUBCASE("one pixel to a point") {}
    SUBCASE("two") {
        density = 2;
    }
    engine::RenderTarget phone({844 * density, 390 * density});
    on_every_playfield([&](const Game& game) {
        Set set(wall_of_notes(game.keys.front().lanes, game), game, captioned(HudMode::full));
        set.look.key_display = true;
        set.look.pixel_density = static_cast<float>(density);
        set.play_to(1s);
        canvas.begin_frame(phone);
        set.scene.draw(canvas, {.now = 1s, .play = *set.snapshot, .look = set.look});
        canvas.end_frame();
        CHECK(canvas.smallest().text / set.look.pixel_density > 11.99F);
    });
}

TEST_CASE_FIXTURE(Studio, "no note of an opponent covers the name of a Funkin' song") {
    std::vector<charts::Note> notes;
    for (SongTime time = 100ms; time < 4s; time += 50ms) {
        notes.push_back({.time = time, .side = 1});
    }
    charts::Chart chart = chart_of(4, notes, "psych");
    chart.lanes.sides = 2;
    chart.difficulty = "Hard";
    for (const bool downscroll : {false, true}) {
        Set set(charts::Song{.title = "A title that is long", .charts = {chart}}, *games::find_game("funkin"),
                captioned(HudMode::full));
        set.look.downscroll = downscroll;
        set.look.reduced_motion = true;
        const Rect corner{0, downscroll ? whole_frame.height - 15 : 4, 120, 11};
        set.play_to(1s);
        const Image during = picture(set, 1s);
        set.play_to(9s);
        CHECK(pixels_drawn(during, corner) > 400);
        CHECK(changed(during, picture(set, 9s), corner) == 0);
    }
}

TEST_CASE_FIXTURE(Studio,
                  "a full combo is celebrated from the player's last note, and an all perfect otherwise") {
    charts::Chart chart = chart_of(
        4, {{.time = 1s}, {.time = 2s, .length = 1s, .hold = true}, {.time = 9s, .side = 1}}, "psych");
    chart.lanes.sides = 2;
    on_every_playfield([&](const Game& game) {
        Set set(chart, game, captioned(HudMode::minimal));
        set.play_to(2900ms);
        CHECK(set.snapshot->completed_at == play::never);
        set.play_to(4s);
        CHECK(std::chrono::abs(set.snapshot->completed_at - 3s) < 200ms);

        const Image perfect = picture(set, 4s);
        const Image over = picture(set, 6s);
        set.snapshot->tally.accuracy = 0.9;
        const Image full = picture(set, 4s);
        set.snapshot->tally.full_combo = false;
        const Rect middle = Rect::around(whole_frame.at(0.5F, 0.46F), {200, 24});
        CHECK(pixels_in(full, theme::chroma, middle) == 0);
        CHECK(changed(perfect, full, middle) > 0.3F);
        CHECK(changed(full, picture(set, 4s), middle) > 0.5F);
        CHECK(changed(perfect, over, middle) > 0.5F);
    });
}

TEST_CASE_FIXTURE(Studio, "a play of part of a chart is not celebrated") {
    Set set(chart_of(4, {{.time = 1s}, {.time = 2s}}), games::bandori::game);
    set.options.from = 1500ms;
    set.play_to(3s);
    CHECK(set.snapshot->completed_at == play::never);
}

TEST_CASE("short text is cut at its capacity") {
    CHECK(std::string(ShortText("{:07}", 42)) == "0000042");
    CHECK(std::string_view(ShortText("{:100}", 1)).size() == 32);
}

} // namespace
} // namespace tutti::tests::studio
