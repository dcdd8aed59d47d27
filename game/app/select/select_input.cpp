// What song select makes of keys, pads, fingers and dropped files.

#include "charts/formats/media_kind.h"
#include "engine/base/text.h"
#include "engine/media/audio_decoder.h"
#include "engine/media/media_error.h"
#include "game/app/select/select_screen.h"
#include "game/ui/widgets/keyboard.h"

#include <utility>

namespace tutti::app {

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
    constexpr std::size_t longest_search = 200;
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
        library_->add(path);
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

} // namespace tutti::app
