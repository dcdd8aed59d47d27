#pragma once

#include "game/playfields/scene.h"
#include "tests/game/playfields/idol/rehearsal.h"
#include "tests/support/chart_text.h"

#include <doctest/doctest.h>
#include <fmt/core.h>

namespace tutti::playfields::funkin {

inline constexpr std::string_view usual_cast = R"("playerChar": "bf", "cpuChar": "dad", "gfChar": "gf")";

/// An Enigma chart at 120 BPM and speed 1, from the insides of its lists.
inline std::string enigma(std::string_view notes, std::string_view events = "",
                          std::string_view gameplay = usual_cast) {
    return fmt::format(R"({{"chartVersion": "1.0.0-EE", "gameplay": {{"bpm": 120, {}}},
                           "notes": [{}], "events": [{}]}})",
                       gameplay, notes, events);
}

inline charts::Song song_from(const std::string& json) {
    return tests::song_of(tests::load_text("gig.json", json));
}

inline Look bare_look() {
    return {.hud = HudMode::off};
}

/// A test fixture that draws whole scenes on the funkin playfield.
struct Gig : Rehearsal {
    /// One play of a song.
    struct Show {
        explicit Show(const charts::Song& played, bool autoplay = true, const Scene* before = nullptr)
            : song(std::make_shared<charts::Song>(played)), options{.rules = played.charts.front().rules,
                                                                    .playfield =
                                                                        charts::PlayfieldKind::funkin,
                                                                    .autoplay = autoplay},
              scene(song, 0, options, before), session(song->charts.front(), options) {}

        std::shared_ptr<const charts::Song> song;
        play::PlayOptions options;
        Scene scene;
        play::Session session;
        std::unique_ptr<play::Snapshot> snapshot = std::make_unique<play::Snapshot>();
    };

    void draw(Show& show, double seconds, const Look& look) {
        show.session.advance_to(from_seconds(seconds));
        show.session.write_snapshot(*show.snapshot);
        canvas.begin_frame(target);
        show.scene.draw(canvas, {from_seconds(seconds), *show.snapshot, look});
        canvas.end_frame();
    }

    engine::Image shot(const charts::Song& song, double seconds, const Look& look = bare_look(),
                       bool autoplay = true) {
        Show show(song, autoplay);
        draw(show, seconds, look);
        return target.read();
    }
};

/// How many pixels have just this colour.
inline int pixels_in(const engine::Image& image, std::uint32_t rgb,
                     const engine::Rect& area = whole_picture) {
    return count_pixels(area, [&](int x, int y) { return image.at(x, y) == engine::Colour::hex(rgb); });
}

} // namespace tutti::playfields::funkin
