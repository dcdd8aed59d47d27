#include "game/app/settings/settings_screen.h"

#include "game/app/settings/settings_layout.h"
#include "game/profile/skins.h"
#include "game/stage/preferences.h"
#include "game/ui/drawing.h"
#include "game/ui/widgets/backdrop.h"

#include <utility>

namespace tutti::app {
namespace {

/// Saving waits for the disk, so a held key saves once.
constexpr std::chrono::milliseconds rest_before_saving{300};
/// After the last input. Then the screen is idle, and draws nothing more.
constexpr std::chrono::seconds preview_runs_for{20};

std::vector<ui::TabBar::Tab> settings_tabs(const profile::Profile& profile) {
    const std::array colours{theme::cyan, theme::gold, theme::mint, theme::pink};
    std::vector<ui::TabBar::Tab> tabs;
    tabs.reserve(SettingsPages::titles.size());
    for (const std::string_view title : SettingsPages::titles) {
        tabs.push_back({std::string(title), colours.at(tabs.size() % colours.size())});
    }
    tabs.back().colour = theme::coral;
    if (profile.warnings().empty()) {
        tabs.pop_back();
    }
    return tabs;
}

} // namespace

SettingsScreen::SettingsScreen(ui::Shell& shell, profile::Profile& profile, const games::Game& game)
    : MenuScreen(shell), profile_(profile), pages_(shell, profile, game), tabs_(settings_tabs(profile)),
      buttons_(shell, {{"Done", Key::escape, [this] { close(); }}}), applied_(profile.settings) {
    show_page();
}

void SettingsScreen::on_enter() {
    follow_settings();
    follow_preview();
}

void SettingsScreen::on_leave() {
    profile_.save(shell_);
}

void SettingsScreen::on_event(const InputEvent& event) {
    const ui::MenuAction action = ui::menu_action(event);
    const bool is_pointer = event.as<PointerEvent>() != nullptr;
    const profile::Layout layout = pages_.layout();
    const games::Game& game = pages_.game();
    if (action == ui::MenuAction::back) {
        back_out();
    } else if (tabs_.handle(event, tabs_focused_)) {
        shell_.chime(ui::Effect::menu_move);
        show_page();
    } else if (is_pointer && buttons_.handle(event)) {
        return;
    } else if (tabs_focused_ && action != ui::MenuAction::none) {
        tabs_focused_ = action == ui::MenuAction::up;
    } else if (action == ui::MenuAction::up && list_->selected() == 0) {
        tabs_focused_ = true;
    } else if (list_->handle(event)) {
        tabs_focused_ = false;
        follow_settings();
    }
    if (pages_.layout() != layout || &pages_.game() != &game) {
        const std::size_t row = list_->selected();
        show_page();
        list_->select(row);
    }
    follow_preview();
}

void SettingsScreen::on_step(HostTime now) {
    // F11, or a dropped skin, changes a setting from outside.
    follow_settings();
    if (const bool fullscreen = shell_.window().fullscreen();
        std::exchange(was_fullscreen_, fullscreen) != fullscreen) {
        copy_values();
        animate_for();
    }
    if (save_at_ && now >= *save_at_) {
        save_at_.reset();
        profile_.save(shell_);
    }
}

void SettingsScreen::on_draw(Canvas& canvas, HostTime now) {
    const SettingsLayout layout{ui::Metrics(canvas)};
    canvas.layer(still_parts_, canvas.bounds(), {.key = tabs_.selected(), .opaque = true}, [&] {
        if (layout.compact) {
            ui::draw_backdrop(canvas, tabs_.colour());
        } else {
            ui::draw_page(canvas, tabs_.colour(), "Settings",
                          "Arrows choose and change  ·  Tab or the shoulder buttons turn the page");
        }
        canvas.box(layout.tabs, layout.tabs.height / 2, {.fill = theme::night.faded(0.6F)});
        ui::draw_card(canvas, layout.list);
        ui::draw_card(canvas, layout.help);
    });
    tabs_.set_abrupt(shell_.is_calm());
    tabs_.draw(canvas, layout.tabs, now, tabs_focused_);
    buttons_.draw(canvas, layout.buttons);
    {
        const auto dimmed = canvas.opacity(tabs_focused_ ? 0.5F : 1);
        list_->draw(canvas, layout.list.inset(4 * layout.scale), now);
        const float top = shows_preview() ? layout.preview.bottom() : layout.help.y;
        draw_help(canvas, Rect::between({layout.help.x, top}, layout.help.at(1, 1))
                              .inset((layout.compact ? 12.0F : 20.0F) * layout.scale));
    }
    // Last, as a key colour pales its like in all that is drawn after it.
    if (shows_preview()) {
        preview_.draw(canvas, layout.preview, now);
    }
}

void SettingsScreen::show_page() {
    rows_ = pages_.rows(static_cast<profile::Page>(tabs_.selected()));
    std::vector<ui::Option> options;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        ui::Option& option = options.emplace_back(rows_[row].option);
        if (option.value) {
            option.value = [this, row] { return values_[row].text; };
        }
        if (option.level) {
            option.level = [this, row] { return values_[row].level; };
        }
    }
    list_.emplace(shell_, std::move(options));
    copy_values();
}

void SettingsScreen::follow_settings() {
    if (profile_.settings != applied_) {
        apply(std::exchange(applied_, profile_.settings));
        copy_values();
        follow_preview();
        animate_for();
        save_at_ = HostClock::now() + rest_before_saving;
    }
}

void SettingsScreen::apply(const profile::Settings& before) {
    const profile::Settings& now = profile_.settings;
    const ui::ShellOptions options = profile_.shell_options();
    shell_.set_menu_volume(options.menu_volume);
    shell_.drawing().set_frame_rate(options.frame_rate);
    if (now.fullscreen != before.fullscreen) {
        shell_.window().set_fullscreen(now.fullscreen, options.window.display);
    }
    if (now.display != before.display) {
        shell_.choose_display(options.window.display);
    }
    engine::Playback& playback = shell_.playback();
    if (now.audio_device != before.audio_device || now.audio_buffer_frames != before.audio_buffer_frames) {
        playback.set_device(options.audio);
        if (!playback.status().fallback.empty()) {
            shell_.notify(playback.status().fallback);
        }
    }
    if (stage::volumes_from(now).music != stage::volumes_from(before).music) {
        playback.mixer().set_music_volume(stage::volumes_from(profile_.in_force()).music);
    }
    if (now.hit_volume != before.hit_volume || now.hit_sound != before.hit_sound) {
        playback.wake();
        playback.mixer().play_sound(
            shell_.sounds()[ui::hit_effects.at(static_cast<std::size_t>(now.hit_sound))],
            stage::volumes_from(now).hits);
    }
}

void SettingsScreen::copy_values() {
    values_.clear();
    for (const SettingRow& row : rows_) {
        values_.push_back({.text = row.option.value ? row.option.value() : "",
                           .level = row.option.level ? row.option.level() : 0,
                           .overridden = row.overridden && row.overridden()});
    }
}

bool SettingsScreen::shows_preview() const {
    return rows_[list_->selected()].is_pictured;
}

void SettingsScreen::follow_preview() {
    if (shows_preview()) {
        preview_.show(pages_.game(),
                      profile::look_with_skin(profile_.in_force(), profile_.folders().data, pages_.game()));
        animate_for(preview_runs_for);
    }
}

void SettingsScreen::draw_help(Canvas& canvas, const Rect& area) const {
    const float scale = ui::Metrics(canvas).scale;
    const SettingRow& row = rows_[list_->selected()];
    const ShownValue& value = values_[list_->selected()];
    float top = area.y;
    const auto write = [&](std::string_view text, float size, Font font, Colour colour) {
        if (!text.empty() && top < area.bottom() - 2 * size * scale) {
            top += canvas.paragraph(text, Rect::between({area.x, top}, area.at(1, 1)),
                                    {.size = size * scale, .font = font, .colour = colour}) +
                   8 * scale;
        }
    };
    write(row.option.label, 22, Font::heavy, theme::ink);
    write(shows_preview() ? "" : value.text, 20, Font::bold, theme::cyan);
    write(row.help, 17, Font::regular, theme::ink_soft);
    write(value.overridden ? "A flag on the command line stands in for this until Tutti closes." : "", 16,
          Font::medium, theme::gold);
}

} // namespace tutti::app
