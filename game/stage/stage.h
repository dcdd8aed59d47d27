#pragma once

#include "game/stage/controls.h"
#include "game/stage/soundtrack.h"
#include "game/stage/stage_picture.h"
#include "game/ui/shell.h"

namespace tutti::stage {

/// Real time for a player to find the beat in.
inline constexpr std::chrono::seconds run_up_length{2};

/// A chart being played in the window: its music, its clock, the take being judged, and their picture.
/// It has no interface of its own; a screen decides when it starts, pauses and ends.
///
/// All of it belongs to the main thread, except `picture`.
class Stage {
public:
    /// Opens the chart's files. Throws std::runtime_error if the song is too long to play. `scene` is the
    /// setup's, if another thread has made it already.
    Stage(ui::Shell& shell, PlaySetup setup, Preferences preferences,
          std::shared_ptr<playfields::Scene> scene = nullptr);

    /// Starts a new take from the top, or with a run-up to `PlayOptions::from`.
    void start();
    /// Moves the music to `time`, playing or paused as it was, and starts a new take that judges the notes
    /// from `judge_from` on.
    void seek(SongTime time, std::optional<SongTime> judge_from);
    /// Pauses at `time`, and shows it as autoplay would leave it. A player goes on from there with `seek`.
    void browse(SongTime time);
    /// Goes on with another chart or other options, judging afresh from here. Music that stays the same
    /// plays on without a gap. `scene` is as for the constructor.
    void change(PlaySetup setup, std::shared_ptr<playfields::Scene> scene = nullptr);
    /// Moves on to shortly before the first note, within the same take. Only if `has_intro_to_skip`.
    void skip_intro();
    void pause();
    /// With a run-up, the music goes back a little, so that the player can find the beat again.
    void resume(bool run_up);
    /// Ends the take.
    Outcome conclude(Outcome::Ending ending);

    /// Slows or hastens music and picture alike, as far as the mixer can. Unlike the rate, it changes no
    /// result.
    void set_speed(double speed);
    void set_preferences(Preferences preferences);
    void set_assists(Assists assists);

    /// Judges the event, if it is a lane's key or a finger. `viewport` is where the picture is drawn, if it
    /// does not fill the window. Returns the input that it was, at the time that the player heard.
    std::optional<play::Input> handle(const InputEvent& event, std::optional<engine::Vec2> viewport = {});
    /// Follows the clock up to `now`, and hands the drawing thread a snapshot.
    void step(HostTime now);

    /// As of the last step.
    SongTime time() const { return time_; }
    /// Where the play begins, and where it is over.
    SongTime start_time() const;
    SongTime end_time() const;
    /// Where `start` starts: at the beginning, unless a replay is joined later.
    SongTime first_moment() const;
    double speed() const { return speed_; }
    bool playing() const { return playing_; }
    bool has_take() const { return take_.has_value(); }
    bool concluded() const { return concluded_; }
    /// The music stopped by itself, as when its device is unplugged.
    bool interrupted() const { return playing_ && !waiting_for_music_ && !shell_.playback().playing(); }
    /// Whether a person can no longer play: a gamepad is unplugged, or the focus is lost.
    bool loses_its_player(const InputEvent& event) const;
    bool has_intro_to_skip() const;

    const PlaySetup& setup() const { return setup_; }
    const Preferences& preferences() const { return preferences_; }
    const playfields::Playfield& playfield() const { return scene_->playfield(); }
    Assists assists() const { return assists_; }
    Take& take() { return *take_; }
    const play::Session& session() const { return take_->session(); }
    const SongAudio& audio() const { return *audio_; }
    /// What is wrong with the chart's sound and pictures.
    std::vector<std::string> warnings() const;

    /// For the drawing thread.
    StagePicture& picture() { return picture_; }

private:
    /// Real time as song time.
    SongTime scaled(std::chrono::microseconds real) const;
    /// The song time that the player hears at a host time.
    SongTime heard_at(HostTime host) const;
    std::chrono::microseconds offset_of_open_device() const;
    void load_music();
    void move_music(SongTime time);
    void begin_take(std::optional<SongTime> judge_from, bool browsing = false);
    void begin_soundtrack();
    void apply_preferences();
    void publish(HostTime now);

    ui::Shell& shell_;
    PlaySetup setup_;
    Preferences preferences_;
    Assists assists_;
    std::unique_ptr<SongAudio> audio_;
    std::shared_ptr<playfields::Scene> scene_;
    std::shared_ptr<const playfields::Look> look_;
    Controls controls_;

    std::optional<Take> take_;
    std::optional<Soundtrack> soundtrack_;
    SongTime time_{};
    double speed_ = 1;
    /// Of the sound device that was open when the music was last moved.
    std::chrono::microseconds audio_offset_{};
    bool playing_ = false;
    bool waiting_for_music_ = false;
    bool concluded_ = false;
    /// A finger or the mouse has played.
    bool touched_ = false;
    StagePicture picture_;
};

} // namespace tutti::stage
