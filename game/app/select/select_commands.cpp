// What song select's buttons and function keys do.

#include "engine/base/text.h"
#include "engine/platform/host.h"
#include "game/app/app.h"
#include "game/app/fetch_video.h"
#include "game/app/play/round.h"
#include "game/app/playlist/playlist_screen.h"
#include "game/app/practice/practice_screen.h"
#include "game/app/queue/queue_screen.h"
#include "game/app/results/saved_results.h"
#include "game/app/select/choices.h"
#include "game/app/select/menus.h"
#include "game/app/select/search_keyboard.h"
#include "game/app/select/select_screen.h"
#include "game/app/settings/settings_screen.h"
#include "game/ui/figures.h"

#include <fmt/format.h>

namespace tutti::app {
namespace {

const games::Game& playfield_for(const profile::Settings& settings, const library::SongEntry* song) {
    const games::Game& own = song != nullptr ? games::game_of(song->rules()) : *games::all().front();
    return settings.of(own).playfield != nullptr ? *settings.of(own).playfield : own;
}

} // namespace

void SelectScreen::run(Command command) {
    shell_.chime(command == Command::clear_search ? ui::Effect::menu_back : ui::Effect::menu_accept);
    awaited_.clear();
    switch (command) {
    case Command::search:
        if (engine::host::edit_with_own_keyboard(selection_.query().text)) {
            break;
        }
        open_overlay(std::make_unique<SearchKeyboard>(
            shell_, ui::Keyboard::Actions{.type = [this](std::string_view text) { type(text); },
                                          .erase = [this] { erase(false); },
                                          .done = overlay_closer()}));
        break;
    case Command::clear_search: selection_.set_query({.sort = selection_.query().sort}); break;
    case Command::filter:
        open_dialog(filter_menu(selection_, profile_.shelf().favourites(), profile_.shelf().hidden(),
                                overlay_closer()));
        break;
    case Command::random: selection_.choose_at_random(); break;
    case Command::rescan: library_->rescan(); break;
    case Command::folders: open_folders(FoldersScreen::Page::folders); break;
    case Command::skipped: open_folders(FoldersScreen::Page::skipped); break;
    case Command::add_songs: open_folders(FoldersScreen::Page::browser); break;
    case Command::fold_all: selection_.toggle_all_folds(); break;
    case Command::remove_pack:
        if (const library::SongEntry* leading = selection_.leading_song()) {
            ask_to_remove(*leading, selection_.song() == nullptr);
        }
        break;
    case Command::play_all: {
        const auto play = [this](bool shuffle, bool repeat) {
            after_overlay_ = [this, shuffle, repeat] { play_all(shuffle, repeat); };
        };
        open_dialog(play_all_menu(selection_, play, overlay_closer()));
        break;
    }
    case Command::queue: open_queue(); break;
    case Command::cancel_clips: App::clips_of(shell_)->cancel(); break;
    case Command::settings:
        step_aside();
        shell_.open<SettingsScreen>(shell_, profile_,
                                    playfield_for(profile_.settings, selection_.leading_song()));
        break;
    case Command::menu: open_command_menu(); break;
    default:
        if (selection_.song() != nullptr) {
            run_on_song(command, *selection_.song(), *selection_.chart());
        } else if (command == Command::play) {
            selection_.toggle_fold();
        } else if (command == Command::options && !selection_.rows().empty()) {
            selection_.toggle_all_folds();
        }
    }
}

void SelectScreen::run_on_song(Command command, const library::SongEntry& song,
                               const library::ChartEntry& chart) {
    profile::Shelf& shelf = profile_.shelf();
    if (command == Command::play) {
        start_loading();
    } else if (command == Command::options) {
        open_dialog(options_menu(profile_.settings, chart, overlay_closer([this] {
                                     profile_.save(shell_);
                                     selection_.relist();
                                 })));
    } else if (command == Command::favourite) {
        shell_.report(shelf.set_favourite(song, !shelf.favourites().contains(song.id())));
        selection_.set_query(selection_.query());
    } else if (command == Command::enqueue) {
        queue_.add({song, chart, request_for(song, chart)});
        shell_.notify(ui::dotted(
            {"Queued: " + song.title, chart.difficulty, ui::counted(queue_.songs().size(), "song")}));
    } else if (command == Command::attach_music) {
        open_folders(FoldersScreen::Page::music);
    } else if (command == Command::fetch) {
        start_fetching(song, chart);
    } else if (command == Command::scores && !chart.hash.empty()) {
        const library::ChartMode played = as_played(profile_.settings, chart);
        auto scores = profile_.scores().list({played.hash, played.identity});
        report(scores);
        const auto open = [this](const profile::SavedScore& score) {
            after_overlay_ = [this, score] { open_results(score); };
        };
        open_dialog(scores_menu(std::move(scores.value), open, overlay_closer()));
    }
}

void SelectScreen::open_overlay(std::unique_ptr<ui::MenuScreen> overlay) {
    overlay_ = std::move(overlay);
    overlay_->enter();
}

void SelectScreen::open_dialog(ui::DialogContent content) {
    open_overlay(std::make_unique<ui::Dialog>(shell_, std::move(content)));
}

std::function<void()> SelectScreen::overlay_closer(std::function<void()> next) {
    return [this, next = std::move(next)] { after_overlay_ = next; };
}

void SelectScreen::open_command_menu() {
    std::vector commands{Command::search, Command::filter, Command::random};
    if (const library::ChartEntry* chart = selection_.chart()) {
        commands.insert(commands.end(), {Command::options, Command::favourite, Command::scores});
        if (!chart->has_sound) {
            commands.push_back(Command::attach_music);
        }
        if (!chart->has_sound && !chart->video_id.empty() && !engine::host::is_browser()) {
            commands.push_back(Command::fetch);
        }
    }
    // While a queue is being made, a gamepad adds to it with two presses.
    if (!queue_.songs().empty()) {
        commands.insert(commands.begin(), Command::queue);
    }
    if (selection_.chart() != nullptr) {
        commands.insert(queue_.songs().empty() ? commands.end() : commands.begin(), Command::enqueue);
    }
    if (const ClipExporter* clips = App::clips_of(shell_); clips != nullptr && clips->is_busy()) {
        commands.push_back(Command::cancel_clips);
    }
    if (!selection_.rows().empty()) {
        commands.push_back(Command::play_all);
        if (selection_.has_headers()) {
            commands.push_back(Command::fold_all);
        }
        commands.push_back(Command::remove_pack);
    }
    commands.insert(commands.end(), {Command::add_songs, Command::folders, Command::settings});
    if (!selection_.catalogue()->skipped().empty()) {
        commands.push_back(Command::skipped);
    }
    std::erase_if(commands, [this](Command command) { return view_.is_at_hand(command); });
    const auto choose = [this](Command command) { after_overlay_ = [this, command] { run(command); }; };
    open_dialog(command_menu(commands, choose, overlay_closer([this] { close(); }), overlay_closer()));
}

void SelectScreen::open_folders(FoldersScreen::Page page) {
    if (FoldersScreen::is_left_to_host(page)) {
        return;
    }
    step_aside();
    shell_.open<FoldersScreen>(shell_, *library_, profile_.shelf(), page, browse_from_);
}

void SelectScreen::open_queue() {
    if (queue_.songs().empty()) {
        shell_.notify("The queue is empty: add a chart with Insert, or from the menu");
        return;
    }
    step_aside();
    shell_.open<QueueScreen>(shell_, profile_, queue_);
}

void SelectScreen::ask_to_remove(const library::SongEntry& song, bool whole_pack) {
    if (is_scanning()) {
        shell_.notify("Songs can be removed once the scan is over");
        return;
    }
    const library::Catalogue& catalogue = *selection_.catalogue();
    const std::filesystem::path installed = profile_.folders().songs();
    const library::PackRemoval removal = whole_pack ? library::plan_removal(catalogue, song.pack, installed)
                                                    : library::plan_removal(catalogue, song, installed);
    if (removal.song_count == 0) {
        shell_.notify(removal.name + " is not in the library");
        return;
    }
    const auto remove = [this, removal] {
        // Its music may be open, and Windows deletes no open file.
        preview_.stop();
        shell_.report(profile_.shelf().hide(removal.pack, removal.kept_folders));
        library_->remove(removal);
        selection_.dismiss_guest();
    };
    ui::DialogContent question = removal_question(removal, overlay_closer(remove), overlay_closer());
    if (!whole_pack) {
        question.options.push_back({.label = fmt::format("Remove all of {}…", song.pack),
                                    .accept = overlay_closer([this, song] { ask_to_remove(song, true); })});
    }
    open_dialog(std::move(question));
}

void SelectScreen::open_results(const profile::SavedScore& score) {
    if (const library::SongEntry* song = selection_.song()) {
        step_aside();
        if (!open_saved_results(shell_, profile_, score, request_for(*song, *selection_.chart()))) {
            on_enter();
        }
    }
}

stage::PlayRequest SelectScreen::request_for(const library::SongEntry& song,
                                             const library::ChartEntry& chart) {
    return {.path = song.path_of(chart.file),
            .chart = std::to_string(chart.index),
            .no_fail = true,
            .scores = profile_.scores(),
            .audio = profile_.shelf().attached_audio(song.id()),
            .video_cache = profile_.folders().videos(),
            .base_game = path_from_utf8(profile_.in_force().base_game_folder),
            .pacing = {.index_cache = profile_.folders().indexes()}};
}

void SelectScreen::start_loading() {
    if (const library::ChartEntry* chart = selection_.chart()) {
        requested_ = with_options(request_for(*selection_.song(), *chart), profile_.in_force(), *chart);
        requested_.pacing.glimpse = true;
        // The choice stays on this song and chart, though a scan or the play's score may change the list.
        const std::size_t index = selection_.chart_index();
        selection_.choose(selection_.row());
        selection_.choose_chart(index);
        loading_ = tasks_.run([request = requested_] { return stage::load_setup(request); });
    }
}

void SelectScreen::finish_loading() {
    const auto give_up = [this](const std::exception& error) {
        library_->rescan();
        shell_.notify(fmt::format("Cannot play this chart: {}", error.what()));
    };
    try {
        const stage::PlaySetup setup = loading_.take();
        step_aside();
        const auto open = [this, follows_reading = setup.song->is_glimpse](const stage::PlaySetup& whole) {
            open_play(whole, follows_reading);
        };
        once_read(shell_, profile_, setup, profile_.settings.practice,
                  {.request = requested_, .done = open, .failed = give_up});
    } catch (const std::exception& error) {
        on_enter();
        give_up(error);
    }
}

void SelectScreen::open_play(const stage::PlaySetup& setup, bool follows_reading) {
    if (profile_.settings.practice) {
        shell_.open<PracticeScreen>(shell_, profile_,
                                    PracticeOptions{.read = [setup] { return Reading{setup}; }});
    } else {
        open_round(shell_, profile_, setup,
                   {.follows_reading = follows_reading,
                    .on_warning = [&shell = shell_](const std::string& warning) { shell.notify(warning); }});
    }
}

void SelectScreen::play_all(bool shuffle, bool repeat) {
    const std::vector<const library::SongEntry*>& songs = selection_.songs();
    Playlist playlist{.shuffle = shuffle, .repeat = repeat};
    for (std::size_t ahead = 0; ahead < songs.size(); ++ahead) {
        const library::SongEntry& song =
            *songs[(selection_.rows()[selection_.row()].song + ahead) % songs.size()];
        const library::ChartEntry& chart = song.charts[selection_.chart_for(song)];
        playlist.songs.push_back(with_options(request_for(song, chart), profile_.in_force(), chart));
    }
    if (!songs.empty()) {
        step_aside();
        shell_.open<PlaylistScreen>(shell_, profile_, std::move(playlist));
    }
}

void SelectScreen::start_fetching(const library::SongEntry& song, const library::ChartEntry& chart) {
    if (fetching_.pending() || chart.video_id.empty() || engine::host::is_browser()) {
        return;
    }
    fetching_ = tasks_.run([&shell = shell_, id = chart.video_id, cache = profile_.folders().videos(),
                            folder = song.path_of(chart.file).parent_path()](const std::stop_token& stop) {
        for (const std::string& warning : fetch_video(id, cache, stop).warnings) {
            shell.notify(warning);
        }
        return folder;
    });
}

void SelectScreen::follow_restore() {
    if (std::exchange(profile_.was_restored, false)) {
        profile_.shelf().reload();
        followed_.reset();
        selection_.set_folded(profile_.shelf().folded_packs());
        selection_.set_query({.sort = profile_.settings.sort});
    }
}

void SelectScreen::step_aside() {
    follow_restore();
    is_aside_ = true;
    preview_.stop();
    shell_.window().set_text_input(false);
    profile_.settings.sort = selection_.query().sort;
    shell_.report(profile_.shelf().set_folded_packs(selection_.folded()));
    if (const library::SongEntry* song = selection_.leading_song()) {
        profile_.settings.last_song = song->id();
        profile_.settings.last_chart = static_cast<int>(selection_.chart_index());
    }
    profile_.save(shell_);
}

void SelectScreen::report(const library::Remarks& remarks) {
    shell_.report(remarks.notice);
    shell_.report(remarks.problem);
}

} // namespace tutti::app
