#include "game/screens/settings/settings_screen.h"

#include "game/playfields/theme.h"
#include "game/screens/widgets/backdrop.h"
#include "game/screens/widgets/menu_action.h"
#include "game/screens/widgets/page_frame.h"

#include <utility>

namespace tutti::screens {
namespace {

namespace theme = playfields::theme;

/// Saving waits for the disk, so a held key saves once.
constexpr std::chrono::milliseconds rest_before_saving{300};

std::vector<TabBar::Tab> settings_tabs(const Profile& profile) {
    std::vector<TabBar::Tab> tabs;
    tabs.reserve(SettingsPages::titles.size());
    for (const std::string_view title : SettingsPages::titles) {
        tabs.push_back({std::string(title), theme::cyan});
    }
    tabs.back().colour = theme::coral;
    if (profile.warnings().empty()) {
        tabs.pop_back();
    }
    return tabs;
}

} // namespace

SettingsScreen::SettingsScreen(App& app, Profile& profile)
    : app_(app), profile_(profile), pages_(app, profile), tabs_(settings_tabs(profile)),
      buttons_(app, {{"Done", engine::Key::escape, [this] { app_.close(*this); }}}),
      applied_(profile.settings) {
    show_page();
}

void SettingsScreen::on_enter() {
    repeat_.release();
    follow_settings();
}

void SettingsScreen::on_leave() {
    profile_.save(app_);
}

void SettingsScreen::on_event(const engine::InputEvent& event) {
    repeat_.hear(event);
    const MenuAction action = menu_action(event);
    const bool is_pointer = event.as<engine::PointerEvent>() != nullptr;
    const library::Layout layout = pages_.layout();
    if (action == MenuAction::back) {
        app_.chime(Effect::menu_back);
        app_.close(*this);
    } else if (tabs_.handle(event, tabs_focused_)) {
        app_.chime(Effect::menu_move);
        show_page();
    } else if (is_pointer && buttons_.handle(event)) {
        return;
    } else if (tabs_focused_ && action != MenuAction::none) {
        tabs_focused_ = action == MenuAction::up;
    } else if (action == MenuAction::up && list_->selected() == 0) {
        tabs_focused_ = true;
    } else if (list_->handle(event)) {
        tabs_focused_ = false;
        follow_settings();
    }
    if (pages_.layout() != layout) {
        show_page();
    }
}

void SettingsScreen::on_step(HostTime now) {
    if (const std::optional<engine::InputEvent> again = repeat_.due(now)) {
        handle(*again);
    }
    if (const bool fullscreen = app_.window().fullscreen();
        std::exchange(was_fullscreen_, fullscreen) != fullscreen) {
        copy_values();
        animate_for();
    }
    if (save_at_ && now >= *save_at_) {
        save_at_.reset();
        profile_.save(app_);
    }
}

void SettingsScreen::on_draw(engine::Canvas& canvas, HostTime now) {
    const PageFrame frame(canvas.size());
    const engine::Rect& body = frame.body;
    const engine::Rect tabs{body.x, body.y, body.width, TabBar::height * frame.scale};
    const auto list = engine::Rect::between({body.x, tabs.bottom() + frame.gap}, body.at(0.7F, 1));
    const auto help = engine::Rect::between({list.right() + frame.gap, list.y}, body.at(1, 1));
    canvas.layer(still_parts_, canvas.bounds(), {.opaque = true}, [&] {
        draw_page(canvas, theme::cyan, "Settings",
                  "Arrows choose and change  ·  Tab or the shoulder buttons turn the page");
        canvas.box(tabs, tabs.height / 2, {.fill = theme::night.faded(0.6F)});
        draw_card(canvas, list);
        draw_card(canvas, help);
    });
    tabs_.draw(canvas, tabs, now, tabs_focused_);
    buttons_.draw(canvas, frame.buttons);
    const auto dimmed = canvas.opacity(tabs_focused_ ? 0.5F : 1);
    list_->draw(canvas, list.inset(4 * frame.scale), now);
    draw_help(canvas, help.inset(22 * frame.scale));
}

void SettingsScreen::show_page() {
    rows_ = pages_.rows(static_cast<SettingsPages::Page>(tabs_.selected()));
    std::vector<Option> options;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        Option& option = options.emplace_back(rows_[row].option);
        if (option.value) {
            option.value = [this, row] { return values_[row].text; };
        }
        if (option.level) {
            option.level = [this, row] { return values_[row].level; };
        }
    }
    list_.emplace(app_, std::move(options));
    copy_values();
}

void SettingsScreen::follow_settings() {
    if (profile_.settings != applied_) {
        apply(std::exchange(applied_, profile_.settings));
        copy_values();
        save_at_ = HostClock::now() + rest_before_saving;
    }
}

void SettingsScreen::apply(const library::Settings& before) {
    const library::Settings& now = profile_.settings;
    const AppOptions options = profile_.app_options();
    app_.set_menu_volume(options.menu_volume);
    app_.set_mat(options.mat);
    app_.now_playing().set_folder(options.now_playing_folder);
    app_.drawing().set_frame_rate(options.frame_rate);
    if (now.window_mode != before.window_mode) {
        app_.window().set_fullscreen(now.window_mode == library::WindowMode::fullscreen,
                                     options.window.display);
    }
    if (now.display != before.display) {
        app_.choose_display(options.window.display);
    }
    engine::Playback& playback = app_.playback();
    if (now.audio_device != before.audio_device || now.audio_buffer_frames != before.audio_buffer_frames) {
        playback.set_device(options.audio);
        if (!playback.status().fallback.empty()) {
            app_.notify(playback.status().fallback);
        }
    }
    if (volumes_from(now).music != volumes_from(before).music) {
        playback.mixer().set_music_volume(volumes_from(profile_.in_force()).music);
    }
    if (now.hit_volume != before.hit_volume) {
        playback.mixer().play_sound(app_.sounds()[Effect::tap], volumes_from(now).hits);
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

void SettingsScreen::draw_help(engine::Canvas& canvas, const engine::Rect& area) const {
    const float scale = theme::scale_of(canvas.size());
    const SettingRow& row = rows_[list_->selected()];
    const ShownValue& value = values_[list_->selected()];
    float top = area.y;
    const auto write = [&](std::string_view text, float size, engine::Font font, engine::Colour colour) {
        if (!text.empty() && top < area.bottom() - 2 * size * scale) {
            top += canvas.paragraph(text, engine::Rect::between({area.x, top}, area.at(1, 1)),
                                    {.size = size * scale, .font = font, .colour = colour}) +
                   12 * scale;
        }
    };
    write(row.option.label, 22, engine::Font::heavy, theme::ink);
    write(value.text, 20, engine::Font::bold, theme::cyan);
    write(row.help, 17, engine::Font::regular, theme::ink_soft);
    write(value.overridden ? "A flag on the command line stands in for this until Tutti closes." : "", 16,
          engine::Font::medium, theme::gold);
}

} // namespace tutti::screens
