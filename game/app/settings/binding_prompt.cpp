#include "game/app/settings/binding_prompt.h"

#include "game/ui/drawing.h"
#include "game/ui/widgets/backdrop.h"

#include <fmt/format.h>

namespace tutti::app {

BindingPrompt::BindingPrompt(ui::Shell& shell, BindingRequest request)
    : MenuScreen(shell), request_(std::move(request)), lane_(request_.lane.value_or(0)),
      buttons_(shell, {{"Cancel", Key::escape, [this] { close(); }}}) {
    relabel();
}

void BindingPrompt::on_event(const InputEvent& event) {
    // One panel may send a button and a direction. The first is taken, and the rest wait for its release.
    const auto* pad = event.as<PadEvent>();
    if (pad != nullptr && held_ && held_->pad == pad->pad) {
        if (pad->button == held_->button) {
            held_.reset();
        }
        return;
    }
    if (pad != nullptr && pad->pressed) {
        held_ = *pad;
    }
    const auto input = pressed_input(event, request_.device);
    if (ui::is_escape(event) || (!input && ui::menu_action(event) == ui::MenuAction::back)) {
        back_out();
    } else if (input) {
        take(*input);
    } else if (event.as<PointerEvent>() != nullptr) {
        buttons_.handle(event);
    }
}

void BindingPrompt::on_draw(Canvas& canvas, HostTime /*now*/) {
    const float scale = ui::Metrics(canvas).scale;
    const Rect room = ui::draw_prompt(
        canvas, {860, 360}, title_,
        request_.lane ? "It is added to the lane. One that the lane already has is taken away."
                      : "From left to right. Each replaces what its lane had.");
    const auto lanes = static_cast<float>(labels_.size());
    const float width = std::min(room.width / lanes, 120 * scale);
    for (std::size_t lane = 0; lane < labels_.size(); ++lane) {
        const float left = room.centre().x + (static_cast<float>(lane) - lanes / 2) * width;
        draw_lane(canvas, Rect{left, room.y, width, 150 * scale}.inset(4 * scale, 0), lane);
    }
    const float height = ui::ButtonRow::height * scale;
    canvas.text("Select cancels, on a gamepad or mat", {room.x, room.bottom() - height / 2},
                {.size = theme::caption_size * scale, .colour = theme::ink_faint});
    buttons_.draw(canvas, {room.x, room.bottom() - height, room.width, height});
}

void BindingPrompt::take(const PressedInput& input) {
    if (request_.lane) {
        toggle_input(request_.inputs, lane_, input);
    } else if (!assign_input(request_.inputs, lane_, input)) {
        shell_.chime(ui::Effect::miss);
        return;
    }
    shell_.chime(ui::Effect::tap);
    if (request_.lane || lane_ + 1 == request_.inputs.size()) {
        request_.done(request_.inputs);
        close();
    } else {
        ++lane_;
    }
    relabel();
}

void BindingPrompt::relabel() {
    title_ = fmt::format("Press a {} for lane {}",
                         request_.device == profile::InputDevice::pad ? "button" : "key", lane_ + 1);
    labels_.resize(request_.inputs.size());
    std::ranges::transform(request_.inputs, labels_.begin(), input_labels);
}

void BindingPrompt::draw_lane(Canvas& canvas, const Rect& area, std::size_t lane) const {
    constexpr std::size_t most_shown = 4;
    const float scale = ui::Metrics(canvas).scale;
    const bool waiting = lane == lane_;
    canvas.box(area, 12 * scale,
               waiting ? Paint{.fill = theme::night,
                               .fill_to = mix(theme::night, theme::cyan, 0.4F),
                               .outline = {theme::cyan, 2 * scale},
                               .glow = {theme::cyan.faded(0.3F), 12 * scale}}
                       : Paint{.fill = theme::night.faded(0.6F), .outline = {theme::rule, scale}});
    const std::size_t shown = std::min(labels_[lane].size(), most_shown);
    Vec2 position = area.centre() - Vec2(0, 15 * scale * (static_cast<float>(shown) - 1));
    for (std::size_t index = 0; index < shown; ++index) {
        TextStyle style{.size = 22 * scale,
                        .font = Font::bold,
                        .colour = waiting ? theme::ink : theme::ink_soft,
                        .align = Align::centre};
        style.size *= std::min(1.0F, 0.86F * area.width / canvas.text_width(labels_[lane][index], style));
        style.size = std::max(style.size, ui::Metrics::least_text * scale);
        style.max_width = area.width;
        canvas.text(labels_[lane][index], position, style);
        position.y += 30 * scale;
    }
}

} // namespace tutti::app
