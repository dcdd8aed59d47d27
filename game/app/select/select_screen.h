#pragma once

#include "engine/base/task_queue.h"
#include "game/app/queue/song_queue.h"
#include "game/app/select/chart_scores.h"
#include "game/app/select/folders_screen.h"
#include "game/app/select/preview.h"
#include "game/app/select/select_view.h"
#include "game/library/songs/library.h"
#include "game/profile/profile.h"
#include "game/stage/play_request.h"
#include "game/ui/menu_screen.h"
#include "game/ui/widgets/dialog.h"

namespace tutti::app {

struct SelectOptions {
    /// Scanned along with the player's folders, and not remembered.
    std::vector<std::filesystem::path> built_in;
    /// A chart file or a folder to open on, in the library or not. Empty for the last song.
    std::filesystem::path path;
    /// Scanned too, and listed as one pack.
    std::filesystem::path demos;
    /// Where the browser first opens.
    std::filesystem::path browse_from = library::home_folder();
    /// What `open_library` gave, if it was called ahead.
    std::shared_ptr<library::Library> library;
};

/// Begins to load the index, which may go on while the window opens. A scan may not: SDL changes the locale
/// then.
std::shared_ptr<library::Library> open_library(profile::Profile& profile, const SelectOptions& options);

/// Song select: the screen that the game opens on.
class SelectScreen final : public ui::MenuScreen, public Lineup {
public:
    SelectScreen(ui::Shell& shell, profile::Profile& profile, SelectOptions options);

    /// For the main thread.
    const Selection& selection() const { return selection_; }
    bool is_scanning() const { return library_->progress().has_value(); }
    /// Copies a folder that will not stay into the library.
    void install(const std::filesystem::path& folder) { library_->install(folder); }
    std::shared_ptr<const NextSong> next_song() override { return queue_.next(); }

private:
    void on_enter() override;
    void on_leave() override;
    void on_event(const InputEvent& event) override;
    void on_step(HostTime now) override;
    bool repeats_directions() const override { return true; }
    void on_draw(engine::Canvas& canvas, HostTime now) override;

    // Input, in select_input.cpp. Each returns whether anything may have changed.
    bool handle_typing(const InputEvent& event);
    bool handle_in_overlay(const InputEvent& event);
    bool handle_on_page(const InputEvent& event);
    bool handle_pointing(const InputEvent& event);
    bool handle_moving(const InputEvent& event);
    void type(std::string_view text);
    void erase(bool whole_word);
    void take_drop(const std::filesystem::path& path);
    void take_tap(const TapTarget& target);
    void take_tap(std::size_t row);
    /// Ticks as rows pass under a finger.
    void sound_scrolling(HostTime now);

    // Commands, in select_commands.cpp.
    void run(Command command);
    void run_on_song(Command command, const library::SongEntry& song, const library::ChartEntry& chart);
    void open_overlay(std::unique_ptr<ui::MenuScreen> overlay);
    void open_dialog(ui::DialogContent content);
    /// Closes the overlay once it has finished with its event, and then does `next`.
    std::function<void()> overlay_closer(std::function<void()> next = [] {});
    void open_command_menu();
    void open_queue();
    void open_folders(FoldersScreen::Page page);
    /// A song, or else all of its pack.
    void ask_to_remove(const library::SongEntry& song, bool whole_pack);
    void open_results(const profile::SavedScore& score);
    /// Where one of a song's charts and its music are, without the player's options.
    stage::PlayRequest request_for(const library::SongEntry& song, const library::ChartEntry& chart);
    void start_loading();
    void finish_loading();
    void open_play(const stage::PlaySetup& setup, bool follows_reading);
    void play_all(bool shuffle, bool repeat);
    void start_fetching(const library::SongEntry& song, const library::ChartEntry& chart);
    /// Quietens the screen and saves its choices, before another one takes over.
    void step_aside();
    void follow_restore();
    void report(const library::Remarks& remarks);

    void read_bests();
    void follow_library();
    /// Brings the page and the preview in line with the selection.
    void refresh();

    profile::Profile& profile_;
    std::shared_ptr<library::Library> library_;
    Selection selection_;
    /// The last whole catalogue that the player's files were brought in line with.
    std::shared_ptr<const library::Catalogue> followed_;
    Records records_;
    /// A song here is chosen as soon as a scan finds it.
    std::filesystem::path awaited_;
    std::filesystem::path browse_from_;
    SongQueue queue_;
    Preview preview_;
    SelectView view_;
    /// Where the list was last centred.
    std::pair<std::size_t, std::size_t> centred_on_;
    std::size_t sounded_row_ = 0;
    HostTime sounded_at_{};
    bool is_aside_ = false;

    ChartScores scores_;

    /// A dialog is kept here, not on the shell's stack, so that the list and the preview live on under it.
    std::unique_ptr<ui::MenuScreen> overlay_;
    std::function<void()> after_overlay_;

    stage::PlayRequest requested_;
    Task<stage::PlaySetup> loading_;
    /// Gives the folder of the song whose video has arrived.
    Task<std::filesystem::path> fetching_;
    /// Wide enough for both at once.
    TaskQueue tasks_{{}, 2};
};

} // namespace tutti::app
