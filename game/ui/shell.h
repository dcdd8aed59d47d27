#pragma once

#include "engine/audio/playback.h"
#include "engine/base/problem.h"
#include "engine/platform/input.h"
#include "engine/platform/window.h"
#include "game/ui/drawing_thread.h"
#include "game/ui/notices.h"
#include "game/ui/sound_bank.h"

namespace tutti::ui {

struct ShellOptions {
    engine::WindowOptions window;
    engine::AudioSettings audio;
    FrameRate frame_rate;
    float menu_volume = 1;
};

/// How smoothly play has run so far.
struct Performance {
    std::uint64_t frames = 0;
    double frame_ms_p50 = 0;
    double frame_ms_p99 = 0;
    double poll_gap_ms_p99 = 0;
    /// From the start of the process.
    double first_frame_ms = 0;
    std::int64_t audio_underruns = 0;
    /// Processor time of all threads since the first frame.
    double cpu_ms_per_frame = 0;
};

/// The window, the sound, and a stack of screens. All of it belongs to the main thread, which pumps input
/// and steps the top screen while another thread draws.
class Shell {
public:
    explicit Shell(const ShellOptions& options);
    virtual ~Shell();

    /// Runs until the last screen closes or the window does.
    void run();
    /// One turn of the loop: waits as long as the top screen allows, then handles input and steps.
    void tick();
    /// Gives an event to the screens, as if it had been pumped.
    void dispatch(const InputEvent& event);
    bool running() const { return !stack_.empty(); }
    bool is_on_top(const Screen& screen) const { return running() && stack_.back().get() == &screen; }
    /// Every input up to this time has been dispatched.
    HostTime inputs_complete_until() const { return input_.complete_until(); }

    /// Makes a screen and puts it on top.
    template <typename Kind, typename... Arguments>
    Kind& open(Arguments&&... arguments) {
        auto screen = drawing_.make<Kind>(std::forward<Arguments>(arguments)...);
        stack_.push_back(screen);
        stack_changed_ = true;
        return *screen;
    }
    /// Takes a screen off the stack, with all above it. The one below is entered on the next tick, unless
    /// another has been opened by then.
    void close(const Screen& screen);
    void close_above(const Screen& screen);
    void quit();
    /// Whether all was closed at once, as by the window's button, and not screen by screen.
    bool has_quit() const { return has_quit_; }

    /// Shows a line of text for a few seconds. Paths in it are cut to their last name. Any thread may call
    /// it.
    void notify(std::string_view text);
    /// The same, if there is a problem.
    void report(const Problem& problem);
    /// Shows how far long work has got, over menus only, until `activity` is null. That is a literal.
    void show_progress(const char* activity, int percent);
    /// Plays a menu's sound, at the menus' volume.
    void chime(Effect effect);
    void set_menu_volume(float volume) { menu_volume_ = volume; }
    /// Whether menus jump where they would glide or fade. Any thread may ask.
    bool is_calm() const { return is_calm_; }
    void set_calm(bool calm) { is_calm_ = calm; }
    /// Where fullscreen is from now on. A window that is fullscreen moves there.
    void choose_display(int display);

    engine::Window& window() { return window_; }
    engine::Playback& playback() { return playback_; }
    DrawingThread& drawing() { return drawing_; }
    const SoundBank& sounds() const { return sounds_; }
    Performance performance() const;

private:
    /// What an event means to a screen that does not read a mat's panels.
    virtual InputEvent as_menu_input(InputEvent event) const { return event; }
    /// Returns whether it has dealt with a dropped file, which no screen then hears of.
    virtual bool take_drop(const std::filesystem::path& /*file*/) { return false; }
    /// Hears the stack, bottom first, after each step.
    virtual void after_step(std::span<const std::shared_ptr<Screen>> /*screens*/) {}

    void enter_top();
    std::span<const InputEvent> pump(Pace pace);
    /// Handles what means the same on every screen, and returns whether the event is used up.
    bool handle_everywhere(const InputEvent& event);

    engine::Window window_;
    engine::Input input_;
    int fullscreen_display_;
    std::shared_ptr<Notices> notices_ = std::make_shared<Notices>();
    DrawingThread drawing_;
    engine::Playback playback_;
    SoundBank sounds_;
    float menu_volume_;
    std::atomic<bool> is_calm_ = false;
    std::vector<std::shared_ptr<Screen>> stack_;
    bool stack_changed_ = false;
    bool has_quit_ = false;

    std::optional<HostTime> previous_poll_;
    HostTime next_step_{};
    DurationHistogram poll_gaps_;
};

} // namespace tutti::ui
