// What song select's buttons and function keys do.

#include "engine/base/text.h"
#include "game/app/fetch_video.h"
#include "game/app/play/round.h"
#include "game/app/playlist/playlist_screen.h"
#include "game/app/practice/practice_screen.h"
#include "game/app/select/choices.h"
#include "game/app/select/folders_screen.h"
#include "game/app/select/menus.h"
#include "game/app/select/search_keyboard.h"
#include "game/app/select/select_screen.h"
#include "game/app/settings/settings_screen.h"

#include <fmt/format.h>

namespace tutti::app {

void SelectScreen::run(Command command) {
    shell_.chime(command == Command::clear_search ? ui::Effect::menu_back : ui::Effect::menu_accept);
    awaited_.clear();
    switch (command) {
    case Command::search:
        open_overlay(std::make_unique<SearchKeyboard>(
            shell_, ui::Keyboard::Actions{.type = [this](std::string_view text) { type(text); },
                                          .erase = [this] { erase(false); },
                                          .done = overlay_closer()}));
        break;
    case Command::clear_search: selection_.set_query({.sort = selection_.query().sort}); break;
    case Command::filter:
        open_dialog(filter_menu(selection_, profile_.shelf().favourites(), overlay_closer()));
        break;
    case Command::random: selection_.choose_at_random(); break;
    case Command::rescan: library_.rescan(); break;
    case Command::folders:
    case Command::skipped:
        step_aside();
        shell_.open<FoldersScreen>(shell_, library_,
                                   command == Command::skipped ? FoldersScreen::Page::skipped
                                                               : FoldersScreen::Page::folders);
        break;
    case Command::settings:
        step_aside();
        shell_.open<SettingsScreen>(shell_, profile_);
        break;
    case Command::menu: open_command_menu(); break;
    default:
        if (selection_.song() != nullptr) {
            run_on_song(command, *selection_.song(), *selection_.chart());
        }
    }
}

void SelectScreen::run_on_song(Command command, const library::SongEntry& song,
                               const library::ChartEntry& chart) {
    profile::Shelf& shelf = profile_.shelf();
    if (command == Command::play) {
        start_loading();
    } else if (command == Command::options) {
        open_dialog(
            options_menu(profile_.settings, chart, overlay_closer([this] { profile_.save(shell_); })));
    } else if (command == Command::favourite) {
        shell_.report(shelf.set_favourite(song, !shelf.favourites().contains(song.id())));
        selection_.set_query(selection_.query());
    } else if (command == Command::play_all) {
        const auto play = [this](bool shuffle, bool repeat) {
            after_overlay_ = [this, shuffle, repeat] { play_all(shuffle, repeat); };
        };
        open_dialog(play_all_menu(selection_, play, overlay_closer()));
    } else if (command == Command::fetch) {
        start_fetching(song, chart);
    } else if (command == Command::scores && !chart.hash.empty()) {
        const library::ChartEntry played = as_played(profile_.settings, chart);
        auto scores = profile_.scores().list({played.hash, played.identity});
        report(scores);
        const auto watch = [this](const profile::SavedScore& score) {
            after_overlay_ = [this, replay = score.replay] { start_loading(replay); };
        };
        open_dialog(scores_menu(std::move(scores.value), watch, overlay_closer()));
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
    std::vector commands{Command::search,   Command::filter, Command::random,  Command::favourite,
                         Command::play_all, Command::scores, Command::folders, Command::settings};
    if (!selection_.catalogue()->skipped().empty()) {
        commands.push_back(Command::skipped);
    }
    if (const library::ChartEntry* chart = selection_.chart();
        chart != nullptr && !chart->has_sound && !chart->video_id.empty()) {
        commands.push_back(Command::fetch);
    }
    const auto choose = [this](Command command) { after_overlay_ = [this, command] { run(command); }; };
    open_dialog(command_menu(commands, choose, overlay_closer([this] { close(); }), overlay_closer()));
}

stage::PlayRequest SelectScreen::request_for(const library::SongEntry& song,
                                             const std::filesystem::path& replay) {
    const library::ChartEntry& chart = song.charts[selection_.chart_for(song)];
    const stage::PlayRequest request{.path = song.path_of(chart.file),
                                     .chart = std::to_string(chart.index),
                                     .no_fail = true,
                                     .replay = replay,
                                     .scores = profile_.scores(),
                                     .audio = profile_.shelf().attached_audio(song.id()),
                                     .video_cache = profile_.folders().videos(),
                                     .base_game = path_from_utf8(profile_.in_force().base_game_folder)};
    return replay.empty() ? with_options(request, profile_.in_force(), chart) : request;
}

void SelectScreen::start_loading(const std::filesystem::path& replay) {
    if (const library::SongEntry* song = selection_.song()) {
        selection_.choose(selection_.row());
        const stage::PlayRequest request = request_for(*song, replay);
        loading_ = tasks_.run([request] { return stage::load_setup(request); });
    }
}

void SelectScreen::finish_loading() {
    try {
        const stage::PlaySetup setup = loading_.take();
        step_aside();
        if (profile_.settings.practice && !setup.replay) {
            shell_.open<PracticeScreen>(shell_, profile_,
                                        PracticeOptions{.read = [setup] { return Reading{setup}; }});
        } else {
            open_round(shell_, profile_, setup, {.on_warning = [&shell = shell_](const std::string& warning) {
                           shell.notify(warning);
                       }});
        }
    } catch (const std::exception& error) {
        on_enter();
        library_.rescan();
        shell_.notify(fmt::format("Cannot play this chart: {}", error.what()));
    }
}

void SelectScreen::play_all(bool shuffle, bool repeat) {
    const std::vector<const library::SongEntry*>& songs = selection_.songs();
    Playlist playlist{.shuffle = shuffle, .repeat = repeat};
    for (std::size_t ahead = 0; ahead < songs.size(); ++ahead) {
        playlist.songs.push_back(request_for(*songs[(selection_.row() + ahead) % songs.size()]));
    }
    if (!songs.empty()) {
        step_aside();
        shell_.open<PlaylistScreen>(shell_, profile_, std::move(playlist));
    }
}

void SelectScreen::start_fetching(const library::SongEntry& song, const library::ChartEntry& chart) {
    if (fetching_.pending() || chart.video_id.empty()) {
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

void SelectScreen::step_aside() {
    is_aside_ = true;
    preview_.stop();
    shell_.window().set_text_input(false);
    profile_.settings.sort = selection_.query().sort;
    if (const library::SongEntry* song = selection_.song()) {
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
