#include "game/app/select/select_screen.h"

#include "charts/formats/formats.h"
#include "charts/formats/media_kind.h"
#include "engine/base/text.h"
#include "engine/media/media_error.h"
#include "game/app/calibration/offer_calibration.h"
#include "game/app/select/choices.h"
#include "game/app/select/labels.h"
#include "game/app/select/menus.h"
#include "game/library/songs/folder_reader.h"
#include "game/library/songs/pack_import.h"
#include "game/library/songs/real_path.h"
#include "game/stage/preferences.h"
#include "game/ui/widgets/keyboard.h"

#include <cmath>
#include <utility>

namespace tutti::app {
namespace {

constexpr std::size_t longest_search = 200;

/// The song of one chart file, read apart from the library.
std::vector<library::SongEntry> songs_of_file(const std::filesystem::path& file,
                                              const std::filesystem::path& video_cache) {
    charts::SongFolder listing = charts::list_song_folder(charts::song_folder_of(file));
    listing.chart_files = {file};
    return library::read_folder(listing, video_cache).songs;
}

PreviewSource preview_of(const library::SongEntry& song, const library::ChartEntry& chart,
                         const std::filesystem::path& attached) {
    const std::filesystem::path music = attached.empty() ? song.path_of(chart.audio) : attached;
    PreviewSource source{.audio = song.preview_audio.empty() ? music : song.path_of(song.preview_audio),
                         .video = song.path_of(song.preview_video),
                         .start = song.preview_start,
                         .length = song.preview_length};
    if (source.video.empty() && charts::media_kind(source.audio) == charts::MediaKind::video) {
        source.video = source.audio;
    }
    return source;
}

/// The one that set the best, if there is a best, and then the latest.
std::vector<profile::SavedScore> scores_to_show(const std::vector<profile::SavedScore>& scores,
                                                const profile::SavedScore* best) {
    constexpr std::size_t most = 4;
    std::vector<profile::SavedScore> shown;
    if (best != nullptr) {
        shown.push_back(*best);
    }
    for (auto score = scores.rbegin(); score != scores.rend() && shown.size() < most; ++score) {
        if (&*score != best) {
            shown.push_back(*score);
        }
    }
    return shown;
}

const profile::SavedScore* score_that_set(const std::optional<profile::PersonalBest>& best,
                                          const std::vector<profile::SavedScore>& scores,
                                          const profile::Settings& settings) {
    constexpr double finest_rate_step = 1e-6;
    const auto found = std::ranges::find_if(scores, [&](const profile::SavedScore& score) {
        const profile::PersonalBest own = profile::PersonalBest::of(score.result);
        return best && !best->beats(own) && !own.beats(*best) &&
               score.arrangement.kind == settings.arrangement &&
               std::abs(score.rate - std::max(settings.rate, 1.0)) < finest_rate_step;
    });
    return found == scores.end() ? nullptr : &*found;
}

} // namespace

SelectScreen::SelectScreen(ui::Shell& shell, profile::Profile& profile, SelectOptions options)
    : MenuScreen(shell), profile_(profile),
      library_(profile.folders(), profile.shelf(), std::move(options.built_in), options.demos),
      selection_(profile.settings.last_song, static_cast<std::size_t>(profile.settings.last_chart)),
      awaited_(std::move(options.path)), browse_from_(std::move(options.browse_from)),
      preview_(shell.playback()),
      view_(selection_, profile.shelf(), records_, [this] { shell_.drawing().request_frame(); }) {
    shell_.report(profile.shelf().problem());
    selection_.consult(profile.shelf().hidden(),
                       [this](const library::ChartEntry& chart) { return records_.standing_on(chart); });
    selection_.set_folded(profile.shelf().folded_packs());
    selection_.set_query({.sort = profile.settings.sort});
    if (library::is_pack(awaited_)) {
        library_.add(std::exchange(awaited_, {}));
    } else if (std::error_code ignored; std::filesystem::is_regular_file(awaited_, ignored)) {
        const std::filesystem::path file = library::real_path(std::exchange(awaited_, {}));
        for (const library::SongEntry& song : songs_of_file(file, profile.folders().videos())) {
            selection_.visit(song, song.charts.front().file);
        }
    }
}

void SelectScreen::on_enter() {
    is_aside_ = false;
    follow_restore();
    read_bests();
    selection_.relist();
    shell_.window().set_text_input(true);
    shell_.playback().mixer().set_music_volume(stage::volumes_from(profile_.in_force()).music);
    follow_library();
    refresh();
}

void SelectScreen::on_leave() {
    step_aside();
}

void SelectScreen::on_event(const InputEvent& event) {
    if (is_aside_ || loading_.pending()) {
        return;
    }
    if (const auto* drop = event.as<engine::DropEvent>()) {
        take_drop(drop->path);
        refresh();
    } else if (handle_typing(event) || (overlay_ ? handle_in_overlay(event) : handle_on_page(event))) {
        refresh();
    }
}

void SelectScreen::on_step(HostTime now) {
    if (is_aside_) {
        return;
    }
    follow_library();
    // Not before there are songs to show behind the offer.
    if (!profile_.settings.calibration_offered && (!selection_.rows().empty() || !library_.progress())) {
        step_aside();
        offer_calibration(shell_, profile_);
        return;
    }
    preview_.step(now);
    if (fetching_.ready()) {
        try {
            library_.rescan(fetching_.take());
        } catch (const std::exception& error) {
            shell_.notify(error.what());
        }
        refresh();
    }
    if (reading_scores_.ready()) {
        auto scores = reading_scores_.take();
        report(scores);
        scores_ = std::move(scores.value);
        refresh();
    }
    sound_scrolling(now);
    const bool has_spun = view_.spin(now);
    if (has_spun || preview_.is_busy() || view_.list().is_moving() || loading_.pending() ||
        reading_scores_.pending()) {
        animate_for(std::chrono::milliseconds(50));
    }
    if (loading_.ready()) {
        finish_loading();
        refresh();
    }
}

void SelectScreen::on_draw(engine::Canvas& canvas, HostTime now) {
    view_.draw(canvas, now, preview_.frame_at(now));
    if (overlay_) {
        overlay_->draw(canvas, now);
    }
}

bool SelectScreen::handle_typing(const InputEvent& event) {
    // A dialog is about the chosen song, which a search would change.
    if (dynamic_cast<const ui::Dialog*>(overlay_.get()) != nullptr) {
        return false;
    }
    if (const auto* text = event.as<engine::TextEvent>()) {
        if (text->is_whole) {
            library::SongQuery query = selection_.query();
            query.text.clear();
            selection_.set_query(std::move(query));
        }
        type(text->text);
        return true;
    }
    const auto* key = event.as<KeyEvent>();
    if (key != nullptr && key->pressed && key->key == Key::backspace) {
        erase(key->modifiers.control);
        return true;
    }
    if (key != nullptr && ui::is_press(event, Key::v) && key->modifiers.control) {
        type(shell_.window().clipboard());
        return true;
    }
    return false;
}

bool SelectScreen::handle_in_overlay(const InputEvent& event) {
    overlay_->handle(event);
    overlay_->step(event.time);
    if (const std::function<void()> next = std::exchange(after_overlay_, {})) {
        overlay_.reset();
        next();
    }
    const auto* pointer = event.as<PointerEvent>();
    return pointer == nullptr || pointer->phase != PointerPhase::hover;
}

bool SelectScreen::handle_on_page(const InputEvent& event) {
    if (handle_pointing(event) || handle_moving(event)) {
        return true;
    }
    const std::optional<Command> command = command_of(event);
    if (command) {
        run(*command);
    }
    return command.has_value();
}

bool SelectScreen::handle_pointing(const InputEvent& event) {
    const std::optional<std::size_t> row = view_.list().handle(event);
    const std::optional<TapTarget> target = view_.handle(event);
    if (target) {
        take_tap(*target);
    } else if (row) {
        take_tap(*row);
    }
    return row || target;
}

void SelectScreen::take_tap(const TapTarget& target) {
    if (const auto* command = std::get_if<Command>(&target.meaning)) {
        run(*command);
    } else if (const auto* chart = std::get_if<ChartPlace>(&target.meaning)) {
        selection_.choose_chart(static_cast<std::size_t>(*chart));
        shell_.chime(ui::Effect::menu_move);
    } else if (const auto place = static_cast<std::size_t>(std::get<ScorePlace>(target.meaning));
               place < view_.song_facts().scores.size()) {
        shell_.chime(ui::Effect::menu_accept);
        open_results(view_.song_facts().scores[place]);
    }
}

void SelectScreen::take_tap(std::size_t row) {
    if (row == selection_.row() || selection_.rows()[row].is_header()) {
        selection_.choose(row);
        run(Command::play);
    } else {
        selection_.choose(row);
        awaited_.clear();
        shell_.chime(ui::Effect::menu_move);
    }
    // The row stays under the pointer, for a second tap.
    centred_on_ = {row, selection_.rows().size()};
}

void SelectScreen::sound_scrolling(HostTime now) {
    constexpr auto least_gap = 60ms;
    const std::size_t top = view_.list().top_row();
    if (std::exchange(sounded_row_, top) != top && view_.list().is_pushed() &&
        now - sounded_at_ > least_gap) {
        sounded_at_ = now;
        shell_.chime(ui::Effect::menu_move);
    }
}

bool SelectScreen::handle_moving(const InputEvent& event) {
    const auto* key = event.as<KeyEvent>();
    const ui::MenuAction action = ui::menu_action(event);
    const ui::MenuSteps steps(action);
    if (action == ui::MenuAction::back) {
        run(selection_.is_narrowed() ? Command::clear_search : Command::menu);
        return true;
    }
    if (steps.down != 0) {
        key != nullptr && key->modifiers.control ? selection_.move_section(steps.down)
                                                 : selection_.move(steps.down);
    } else if (steps.pages != 0) {
        selection_.move(steps.pages * static_cast<std::ptrdiff_t>(view_.list().rows_shown()));
    } else if (steps.right != 0 && !selection_.pack().empty()) {
        if (selection_.folded().contains(selection_.leading_song()->pack) == (steps.right > 0)) {
            selection_.toggle_fold();
        }
    } else if (steps.right != 0) {
        selection_.move_chart(steps.right);
    } else if (ui::is_press(event, PadButton::left_trigger) ||
               ui::is_press(event, PadButton::right_trigger)) {
        selection_.move_section(ui::is_press(event, PadButton::right_trigger) ? 1 : -1);
    } else if (ui::is_press(event, Key::home) || ui::is_press(event, Key::end)) {
        selection_.choose(ui::is_press(event, Key::home) ? 0 : selection_.rows().size() - 1);
    } else {
        return false;
    }
    view_.list().centre_on(selection_.row());
    awaited_.clear();
    shell_.chime(ui::Effect::menu_move);
    return true;
}

void SelectScreen::type(std::string_view text) {
    library::SongQuery query = selection_.query();
    const bool is_between_words = query.text.empty() || query.text.ends_with(' ');
    query.text += printable(text.substr(is_between_words && text.starts_with(' ') ? 1 : 0));
    if (query.text.size() <= longest_search && !trim(query.text).empty()) {
        selection_.set_query(std::move(query));
        awaited_.clear();
    }
}

void SelectScreen::erase(bool whole_word) {
    library::SongQuery query = selection_.query();
    ui::erase_last(query.text, whole_word);
    selection_.set_query(std::move(query));
}

void SelectScreen::take_drop(const std::filesystem::path& path) {
    const charts::MediaKind kind = charts::media_kind(path);
    const bool is_music = kind == charts::MediaKind::audio || kind == charts::MediaKind::video;
    const library::SongEntry* song = selection_.song();
    if (!is_music || song == nullptr) {
        library_.add(path);
        awaited_ = path;
        return;
    }
    if (selection_.chart()->has_sound) {
        shell_.notify(song->title + " has its music already");
        return;
    }
    try {
        engine::probe_audio_duration(path);
    } catch (const engine::MediaError&) {
        shell_.notify(utf8_of(path.filename()) + " has no sound that Tutti can play");
        return;
    }
    shell_.notify(profile_.shelf().attach_audio(*song, path).value_or("Music attached to " + song->title));
}

void SelectScreen::read_bests() {
    auto bests = profile_.scores().bests();
    report(bests);
    records_ = {std::move(bests.value), profile_.in_force()};
    scored_chart_.clear();
}

void SelectScreen::follow_library() {
    for (std::string& message : library_.take_messages()) {
        shell_.notify(std::move(message));
    }
    // In this order, so that a scan that is over has given its last pack and its last catalogue.
    const std::optional<library::ScanProgress> progress = library_.progress();
    if (std::filesystem::path installed = library_.take_installed(); !installed.empty()) {
        shell_.report(profile_.shelf().restore_within(installed));
        awaited_ = std::move(installed);
    }
    const std::shared_ptr<const library::Catalogue> catalogue = library_.catalogue();
    bool changed = view_.show_progress(progress);
    if (progress) {
        shell_.drawing().request_frame();
    }
    if (catalogue && catalogue != selection_.catalogue()) {
        selection_.set_catalogue(catalogue);
        changed = true;
    }
    if (catalogue && !progress && std::exchange(followed_, catalogue) != catalogue) {
        shell_.report(profile_.shelf().follow(*catalogue));
        if (!profile_.scores().follow(*catalogue).problem) {
            read_bests();
        }
        selection_.set_catalogue(catalogue);
        changed = true;
    }
    shell_.report(profile_.shelf().take_notice());
    if (!awaited_.empty() && (changed || !progress)) {
        if (const library::SongEntry* song = selection_.catalogue()->at_path(awaited_)) {
            selection_.visit(*song, utf8_of(awaited_.filename()));
            changed = true;
        }
        awaited_ = progress ? awaited_ : std::filesystem::path();
    }
    if (changed) {
        refresh();
    }
}

void SelectScreen::ask_for_scores() {
    const library::ChartEntry* chart = selection_.chart();
    const bool has_scores = chart != nullptr && records_.may_have(*chart);
    const library::ChartMode played =
        has_scores ? as_played(records_.settings, *chart) : library::ChartMode{};
    if (std::exchange(scored_chart_, played.hash) == played.hash && has_scores) {
        return;
    }
    scores_.clear();
    reading_scores_ = {};
    if (has_scores) {
        reading_scores_ = tasks_.run([store = profile_.scores(), played] {
            return store.list({played.hash, played.identity});
        });
    }
}

void SelectScreen::refresh() {
    records_.settings = profile_.in_force();
    ask_for_scores();
    ListFacts list{.summary = filter_summary(selection_), .is_loading = loading_.pending()};
    SongFacts facts{.song = selection_.song(),
                    .chart_index = selection_.chart_index(),
                    .is_fetching = fetching_.pending()};
    PreviewSource preview;
    if (const library::ChartEntry* chart = selection_.chart()) {
        const std::string id = facts.song->id();
        const std::filesystem::path attached = profile_.shelf().attached_audio(id);
        const profile::SavedScore* best =
            score_that_set(records_.best_on(*chart), scores_, profile_.settings);
        preview = preview_of(*facts.song, *chart, attached);
        facts.scores = scores_to_show(scores_, best);
        facts.has_best = best != nullptr;
        facts.are_scores_read = !reading_scores_.pending();
        facts.options = options_summary(profile_.settings, *chart);
        facts.has_music = chart->has_sound || !attached.empty();
        facts.has_video = !preview.video.empty();
        list.is_favourite = profile_.shelf().favourites().contains(id);
    }
    view_.show(std::move(list), std::move(facts));
    if (const std::pair place(selection_.row(), selection_.rows().size());
        std::exchange(centred_on_, place) != place) {
        view_.list().centre_on(selection_.row());
    }
    if (!is_aside_) {
        preview_.show(std::move(preview), HostClock::now());
    }
    animate_for(std::chrono::milliseconds(50));
}

} // namespace tutti::app
