#include "game/app/settings/playfield_preview.h"

#include "engine/platform/process.h"
#include "game/play/session.h"
#include "game/playfields/scene.h"
#include "game/stage/play_request.h"
#include "game/ui/metrics.h"

#include <algorithm>
#include <utility>

namespace tutti::app {

/// Goes round a part in the middle of the song.
struct PlayfieldPreview::Demo {
    static constexpr std::chrono::seconds length{12};

    explicit Demo(const games::Game& of_game)
        : game(&of_game),
          setup(stage::load_setup(
              {.path = engine::assets_folder() / "demos" / game->name / game->demo, .autoplay = true})),
          scene(setup.song, setup.chart_index, *setup.options.rules.set, game->make_playfield),
          start(setup.chart().notes->summary().last / 2) {}

    void draw(Canvas& canvas, const playfields::Look& look, SongTime elapsed) {
        if (!session || session->time() > start + length) {
            session.emplace(setup.chart(), setup.options);
            session->advance_to(start);
        }
        session->advance_to(session->time() + elapsed);
        session->write_snapshot(snapshot);
        scene.draw(canvas, {.now = snapshot.time, .play = snapshot, .look = look, .progress = 0.5F});
    }

    const games::Game* game;
    stage::PlaySetup setup;
    playfields::Scene scene;
    SongTime start;
    std::optional<play::Session> session;
    play::Snapshot snapshot;
};

PlayfieldPreview::PlayfieldPreview() = default;
PlayfieldPreview::~PlayfieldPreview() = default;

void PlayfieldPreview::show(const games::Game& game, playfields::Look look) {
    look_ = std::move(look);
    if (std::exchange(game_, &game) != &game) {
        loading_ = tasks_.run([&game]() -> std::unique_ptr<Demo> {
            try {
                return std::make_unique<Demo>(game);
            } catch (const std::runtime_error&) {
                return nullptr;
            }
        });
    }
}

void PlayfieldPreview::draw(Canvas& canvas, const Rect& area, HostTime now) {
    // After a rest it goes on from where it stood.
    constexpr std::chrono::milliseconds longest_frame{100};
    const auto elapsed = std::min<HostClock::duration>(now - std::exchange(drawn_at_, now), longest_frame);
    if (loading_.ready()) {
        demo_ = loading_.take();
    }
    if (!demo_ || demo_->game != game_) {
        canvas.fill(area, theme::night);
        canvas.text(
            loading_.pending() ? "" : "The demo song is missing", area.centre(),
            {.size = 16 * ui::Metrics(canvas).scale, .colour = theme::ink_soft, .align = Align::centre});
        return;
    }
    look_.pixel_density = canvas.pixel_density();
    canvas.layer(picture_, area, {.key = ++frame_, .opaque = true}, [&] {
        const auto shrunk =
            canvas.transform({.translate = area.at(0, 0), .zoom = area.width / canvas.size().x});
        demo_->draw(canvas, look_, std::chrono::round<SongTime>(elapsed));
    });
}

} // namespace tutti::app
