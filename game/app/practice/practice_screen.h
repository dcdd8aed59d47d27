#pragma once

#include "game/app/now_playing/now_playing.h"
#include "game/app/practice/chart_watcher.h"
#include "game/app/practice/panels/practice_picture.h"
#include "game/app/practice/scrubber.h"
#include "game/profile/profile.h"

namespace tutti::app {

struct PracticeOptions {
    /// The chart file or song folder.
    std::filesystem::path path;
    /// Reads it. With `watch` it is called again after every save, on another thread.
    std::function<Reading()> read;
    bool watch = false;
    /// Hears of each reading that is shown, on the thread that made it.
    std::function<void(const Reading&)> on_reading;
    /// The end of the song starts it again.
    bool loop = false;
    /// Close at the end of the song, or of the loop.
    bool single_take = false;
    /// Hears how the last take went, when the screen closes.
    std::function<void(const stage::Outcome&)> on_outcome;
};

/// A chart with a transport, a timeline, a flat view and an inspector. It sets no records, and closes when
/// the player leaves. The setup's `from` and `to` are the loop.
///
/// Three threads meet here and none waits for another's work: the watcher's posts readings, the main one
/// plays, and the drawing one takes the latest view.
class PracticeScreen final : public ui::Screen, public Announcer {
public:
    /// Throws as `Stage` does. When it watches, it opens on a file that cannot be played too.
    PracticeScreen(ui::Shell& shell, profile::Profile& profile, PracticeOptions options);

    void leave() override;
    void handle(const InputEvent& event) override;
    bool reads_panels() const override { return transport_ && transport_->judging(); }
    void step(HostTime now) override;
    ui::Pace pace(HostTime now) const override;
    void draw(engine::Canvas& canvas, HostTime now) override { picture_.draw(canvas, views_.latest(), now); }

    NowPlaying now_playing() const override {
        return transport_ ? now_playing_on(transport_->stage()) : NowPlaying{};
    }
    void perform(PracticeCommand command);
    /// As of the last step.
    const PracticeView& view() const { return view_; }
    /// Null until a chart has been read.
    const Transport* transport() const { return transport_.get(); }

private:
    /// A pointer that is down on the flat view, as it came down.
    struct FlatGrip {
        int pointer = 0;
        engine::Vec2 position{};
        SongTime time{};
        bool moved = false;
    };

    // Readings.
    void post(Reading reading);
    void take_deliveries();
    void adopt(Reading reading);
    void begin(const stage::PlaySetup& setup, std::shared_ptr<playfields::Scene> scene);
    void reload(const stage::PlaySetup& setup, std::shared_ptr<playfields::Scene> scene);
    void survey();
    void show_diagnostics(std::shared_ptr<const DiagnosticList> diagnostics, std::size_t index);

    // Input, in practice_controls.cpp.
    bool handle_key(const KeyEvent& key);
    bool handle_pad(const InputEvent& event);
    bool handle_pointer(const PointerEvent& pointer);
    void handle_wheel(const engine::WheelEvent& wheel);
    void move_focus(int direction);
    void drive(PracticeCommand command, Transport& transport);
    void play_from_edit(Transport& transport);
    void copy_time(const Transport& transport);
    PracticeLayout layout() const;
    charts::GridStep snap() const { return {1.0 / view_.steps_per_beat}; }
    /// Null unless a person is playing.
    const stage::Bindings* lanes() const;

    // Takes, the flat view and findings, in practice_authoring.cpp.
    void toggle_recording(Transport& transport);
    Recorder::Grid grid(const Transport& transport) const;
    void record(const play::Input& input, const Transport& transport);
    void follow_take(const Transport& transport);
    void snap_take(const Transport& transport);
    void copy_take(Transport& transport);
    void show_flat_view(bool shown);
    void show_inspector(bool shown);
    void follow_flat_view(const Transport& transport);
    bool handle_flat_pointer(const PointerEvent& pointer, const PracticeLayout& parts, Transport& transport);
    void click_flat_view(const FlatGrip& grip, const FlatShape& shape, Transport& transport);
    void copy_place(const FilePlace& place);
    void show_finding(const std::shared_ptr<const Survey>& survey, std::size_t index);
    void next_finding(Transport& transport);

    void follow_song(Transport& transport, HostTime now);
    void say(std::string message);
    /// Keeps frames coming for a moment.
    void stir() { stirred_ = HostClock::now(); }
    void publish(HostTime now);

    ui::Shell& shell_;
    profile::Profile& profile_;
    PracticeOptions options_;
    std::unique_ptr<Transport> transport_;
    Scrubber scrubber_;
    Background<Survey> survey_;
    Background<Waveform> waveform_;
    std::vector<std::shared_ptr<const engine::AudioTrack>> surveyed_tracks_;
    /// Of the last good reading.
    DiagnosticList warnings_;
    Background<Passage> passage_;
    Background<FilePlace> place_;
    std::optional<FlatGrip> flat_grip_;
    Recorder recorder_;
    /// The loop that the take was played in, which it outlives.
    Loop take_loop_;
    TapTempo taps_;
    float wheel_notches_ = 0;

    PracticeView view_;
    HostTime stirred_ = HostClock::now();
    HostTime message_until_{};
    HostTime diagnostics_until_{};
    TripleBuffer<PracticeView> views_;
    PracticePicture picture_;

    /// The watcher's own: the scene of its last good reading.
    std::shared_ptr<playfields::Scene> posted_scene_;
    std::mutex deliveries_mutex_;
    std::vector<Reading> deliveries_;
    /// Last, so that its thread ends before what it posts to.
    std::optional<ChartWatcher> watcher_;
};

} // namespace tutti::app
