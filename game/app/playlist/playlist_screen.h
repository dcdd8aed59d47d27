#pragma once

#include "game/app/play/play_screen.h"
#include "game/app/playlist/play_order.h"
#include "game/app/playlist/prepared_song.h"
#include "game/app/results/result_picture.h"
#include "game/profile/profile.h"
#include "game/stage/play_request.h"
#include "game/ui/menu_screen.h"
#include "game/ui/widgets/button_row.h"

namespace tutti::app {

/// Songs to play one after another, each between a title card and its results.
struct Playlist {
    std::vector<stage::PlayRequest> songs;
    /// On a worker. To have the song skipped, throw std::exception with the reason.
    std::function<stage::PlaySetup(const stage::PlayRequest&)> load = [](const auto& song) {
        return stage::load_setup(song);
    };

    bool shuffle = false;
    bool repeat = false;
    /// How long each card stays.
    std::chrono::milliseconds interlude{4000};

    /// Hears of a song that cannot be played, and why. If unset, the player is told on the screen.
    std::function<void(const std::filesystem::path&, const std::string& reason)> on_skipped;
    /// Hears of each play that ran to its end or to zero life.
    std::function<void(const stage::PlaySetup&, const stage::Outcome&)> on_played;
    /// The same, by the song's place in `songs`.
    std::function<void(std::size_t)> on_done;
    /// Hears that every song had to be skipped. If unset, the player is told on the screen.
    std::function<void()> on_nothing_playable;
};

/// Shows a playlist's cards, and opens each play on top of itself. It closes when the list ends or the
/// player leaves.
class PlaylistScreen final : public ui::MenuScreen, public Announcer, public Lineup {
public:
    PlaylistScreen(ui::Shell& shell, profile::Profile& profile, Playlist playlist);

    NowPlaying now_playing() const override { return announced_; }
    std::shared_ptr<const NextSong> next_song() override;
    bool is_keyed_feed() const override { return look_.key_colour.has_value(); }

private:
    enum class Phase : std::uint8_t { loading, title, playing, result };
    enum class Skip : std::uint8_t { back, forward };

    void on_enter() override;
    void on_event(const InputEvent& event) override;
    void on_step(HostTime now) override;
    void on_draw(engine::Canvas& canvas, HostTime now) override;

    void draw_card(engine::Canvas& canvas);
    void begin(Phase phase);
    /// Has the worker get on with the upcoming song, passing over those that cannot be played.
    void load_upcoming();
    /// Starts on this song, unless it has already, and forgets any other.
    void prepare(std::size_t song);
    /// Returns whether `prepared_` is there.
    bool collect_prepared();
    void drop_upcoming(const std::string& reason);
    void go_on();
    void play();
    PlayHooks play_hooks(std::size_t song);
    void skip(Skip direction);
    void finish();

    profile::Profile& profile_;
    Playlist playlist_;
    PlayOrder order_;
    /// For the key colour, the HUD and reduced motion.
    playfields::Look look_;

    Phase phase_ = Phase::loading;
    HostTime phase_began_{};
    std::optional<PreparedSong> upcoming_;
    std::optional<Report> report_;
    /// How the play on top ended. The main thread's alone, as a play's hooks run outside the screen's lock.
    std::optional<Report> ended_with_;
    std::optional<Skip> ended_by_;

    /// They show once someone is there to use them, so that an unattended stream has none.
    bool buttons_shown_ = false;
    ui::ButtonRow buttons_;
    /// The song on the title card, or else the last play as it ended.
    NowPlaying announced_;
    /// Counts the phases, to redraw the layer.
    std::uint64_t card_number_ = 0;
    SongSleeve sleeve_;
    ResultPicture results_;
    engine::Layer still_parts_;
    std::size_t song_in_preparation_ = 0;
    Task<PreparedSong> preparing_;
    /// The main thread's alone, so that they can arrive during a play.
    std::optional<PreparedSong> prepared_;
    std::shared_ptr<const NextSong> next_;
    TaskQueue tasks_{engine::Input::wake};
};

} // namespace tutti::app
