#include "game/screens/settings/binding_prompt.h"

#include "game/playfields/theme.h"
#include "game/screens/app/app.h"
#include "game/screens/widgets/menu_action.h"
#include "game/screens/widgets/page_frame.h"

#include <fmt/core.h>

namespace tutti::screens {

namespace theme = playfields::theme;

BindingPrompt::BindingPrompt(App& app, BindingRequest request)
    : app_(app), request_(std::move(request)), lane_(request_.lane.value_or(0)),
      buttons_(app, {{"Cancel", engine::Key::escape, [this] { app_.close(*this); }}}) {
    relabel();
}

void BindingPrompt::on_event(const engine::InputEvent& event) {
    const auto input = pressed_input(event, request_.device);
    if (is_press(event, engine::Key::escape) || is_press(event, engine::PadButton::back) ||
        (!input && menu_action(event) == MenuAction::back)) {
        app_.chime(Effect::menu_back);
        app_.close(*this);
    } else if (input) {
        take(*input);
    } else if (event.as<engine::PointerEvent>() != nullptr) {
        buttons_.handle(event);
    }
}

void BindingPrompt::on_draw(engine::Canvas& canvas, HostTime /*now*/) {
    const float scale = theme::scale_of(canvas.size());
    const engine::Rect room =
        draw_prompt(canvas, {860, 360}, title_,
                    request_.lane ? "It is added to the lane. One that the lane already has is taken away."
                                  : "From left to right. Each replaces what its lane had.");
    const auto lanes = static_cast<float>(labels_.size());
    const float width = std::min(room.width / lanes, 120 * scale);
    for (std::size_t lane = 0; lane < labels_.size(); ++lane) {
        const float left = room.centre().x + (static_cast<float>(lane) - lanes / 2) * width;
        draw_lane(canvas, engine::Rect{left, room.y, width, 150 * scale}.inset(4 * scale, 0), lane);
    }
    const float height = ButtonRow::height * scale;
    buttons_.draw(canvas, {room.x, room.bottom() - height, room.width, height});
}

void BindingPrompt::take(const PressedInput& input) {
    if (request_.lane) {
        toggle_input(request_.inputs, lane_, input);
    } else if (!assign_input(request_.inputs, lane_, input)) {
        app_.chime(Effect::miss);
        return;
    }
    app_.chime(Effect::tap);
    if (request_.lane || lane_ + 1 == request_.inputs.size()) {
        request_.done(request_.inputs);
        app_.close(*this);
    } else {
        ++lane_;
    }
    relabel();
}

void BindingPrompt::relabel() {
    title_ = fmt::format("Press a {} for lane {}", request_.device == InputDevice::pad ? "button" : "key",
                         lane_ + 1);
    labels_ = request_.inputs;
    for (std::vector<std::string>& names : labels_) {
        std::ranges::transform(names, names.begin(), input_label);
    }
}

void BindingPrompt::draw_lane(engine::Canvas& canvas, const engine::Rect& area, std::size_t lane) const {
    constexpr std::size_t most_shown = 4;
    const float scale = theme::scale_of(canvas.size());
    const bool waiting = lane == lane_;
    canvas.box(area, 12 * scale,
               waiting ? engine::Paint{.fill = theme::night,
                                       .fill_to = mix(theme::night, theme::cyan, 0.4F),
                                       .outline = {theme::cyan, 2 * scale},
                                       .glow = {theme::cyan.faded(0.3F), 12 * scale}}
                       : engine::Paint{.fill = theme::night.faded(0.6F), .outline = {theme::rule, scale}});
    const std::size_t shown = std::min(labels_[lane].size(), most_shown);
    engine::Vec2 position = area.centre() - engine::Vec2(0, 15 * scale * (static_cast<float>(shown) - 1));
    for (std::size_t index = 0; index < shown; ++index) {
        engine::TextStyle style{.size = 22 * scale,
                                .font = engine::Font::bold,
                                .colour = waiting ? theme::ink : theme::ink_soft,
                                .align = engine::Align::centre};
        style.size *= std::min(1.0F, 0.86F * area.width / canvas.text_width(labels_[lane][index], style));
        canvas.text(labels_[lane][index], position, style);
        position.y += 30 * scale;
    }
}

} // namespace tutti::screens
