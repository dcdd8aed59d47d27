#include "game/app/practice/panels/panels.h"

namespace tutti::app::panels {
namespace {

/// The colour that a button is lit in, if it is.
std::optional<Colour> light_of(PracticeCommand command, const PracticeView& view) {
    const auto when = [](bool on, Colour colour) { return on ? std::optional(colour) : std::nullopt; };
    switch (command) {
    case PracticeCommand::play: return theme::ink;
    case PracticeCommand::loop_start: return when(view.loop.from.has_value(), theme::gold);
    case PracticeCommand::loop_end: return when(view.loop.to.has_value(), theme::gold);
    case PracticeCommand::autoplay: return when(view.autoplay, theme::cyan);
    case PracticeCommand::tick: return when(view.assists.tick, theme::cyan);
    case PracticeCommand::metronome: return when(view.assists.metronome, theme::cyan);
    case PracticeCommand::play_edit: return when(view.edit.has_value(), theme::pink);
    case PracticeCommand::inspector: return when(view.inspecting, theme::cyan);
    case PracticeCommand::key_list: return when(view.lists_keys, theme::cyan);
    default: return std::nullopt;
    }
}

/// In pixels of a 720-high screen, about the button's centre.
void draw_symbol(Canvas& canvas, PracticeCommand command, const PracticeView& view, Colour colour) {
    const auto stroke = [&](Vec2 from, Vec2 to, float width = 2) {
        canvas.line(from, to, width, {.fill = colour});
    };
    const auto chevron = [&](float x, float way) {
        stroke({x - 2.5F * way, -5}, {x + 2.5F * way, 0});
        stroke({x - 2.5F * way, 5}, {x + 2.5F * way, 0});
    };
    const auto triangle = [&](float x, float size, float way) {
        canvas.shape(engine::Shape::triangle, Rect::around({x, 0}, {size, size * 0.88F}),
                     {.fill = colour, .rotation = way * engine::quarter_turn});
    };
    const auto word = [&](std::string_view text) {
        canvas.text(text, {}, {.size = 13, .font = Font::bold, .colour = colour, .align = Align::centre});
    };
    const float way = command == PracticeCommand::bar_back || command == PracticeCommand::beat_back ? -1 : 1;
    switch (command) {
    case PracticeCommand::play:
        if (view.playing) {
            stroke({-3.5F, -5}, {-3.5F, 5}, 3.5F);
            stroke({3.5F, -5}, {3.5F, 5}, 3.5F);
        } else {
            triangle(1, 15, 1);
        }
        break;
    case PracticeCommand::restart:
        stroke({-5, -5}, {-5, 5});
        triangle(1.5F, 12, -1);
        break;
    case PracticeCommand::bar_back:
    case PracticeCommand::bar_forward:
        chevron(-3, way);
        chevron(3, way);
        break;
    case PracticeCommand::beat_back:
    case PracticeCommand::beat_forward: chevron(0, way); break;
    case PracticeCommand::loop_clear:
        canvas.ring({}, 5.5F, 1.8F, {.fill = colour});
        stroke({-3.5F, 3.5F}, {3.5F, -3.5F}, 1.8F);
        break;
    case PracticeCommand::leave:
        stroke({-4.5F, -4.5F}, {4.5F, 4.5F});
        stroke({-4.5F, 4.5F}, {4.5F, -4.5F});
        break;
    case PracticeCommand::faster: stroke({0, -5}, {0, 5}); [[fallthrough]];
    case PracticeCommand::slower: stroke({-5, 0}, {5, 0}); break;
    case PracticeCommand::loop_start: word("A"); break;
    case PracticeCommand::loop_end: word("B"); break;
    case PracticeCommand::autoplay: word("Auto"); break;
    case PracticeCommand::tick: word("Tick"); break;
    case PracticeCommand::metronome: word("Metronome"); break;
    case PracticeCommand::play_edit: word("To edit"); break;
    case PracticeCommand::inspector: word("Inspect"); break;
    case PracticeCommand::snap: word(ShortText("Snap 1/{}", view.steps_per_beat)); break;
    case PracticeCommand::copy_time: word("Copy time"); break;
    case PracticeCommand::tap: word("Tap"); break;
    case PracticeCommand::key_list: word("?"); break;
    default: break;
    }
}

void draw_tool_button(const Desk& desk, const PracticeLayout::Button& button, bool chosen) {
    const std::optional<Colour> light = light_of(button.command, desk.view);
    const Colour fill = light.value_or(mix(theme::panel, theme::rule, 0.35F));
    desk.canvas.box(button.area, desk.px(8),
                    {.fill = chosen ? fill.lighter(0.15F) : fill,
                     .outline = {theme::cyan, chosen && desk.view.focus ? desk.px(2) : 0}});
    const auto placed = desk.canvas.transform({.translate = button.area.centre(), .zoom = desk.layout.scale});
    draw_symbol(desk.canvas, button.command, desk.view, light ? theme::night : theme::ink);
}

/// Words on a plate, as near to `x` as the screen allows.
void draw_plate(const Desk& desk, Vec2 centre, std::string_view words, std::string_view key) {
    const Rect& dock = desk.layout.dock;
    const TextStyle style{.size = desk.px(13), .colour = theme::ink, .max_width = dock.width * 0.7F};
    const TextStyle key_style{
        .size = desk.px(13), .font = Font::bold, .colour = theme::cyan, .align = Align::right};
    const float padding = desk.px(12);
    const float width = std::min(desk.canvas.text_width(words, style), style.max_width) + 2 * padding +
                        (key.empty() ? 0 : desk.canvas.text_width(key, key_style) + padding);
    Rect plate = Rect::around(centre, {width, desk.px(26)});
    plate.x = std::max(std::min(plate.x, dock.right() - width - desk.px(10)), desk.px(10));
    desk.canvas.box(plate, desk.px(13), {.fill = theme::panel, .outline = {theme::rule, desk.px(1)}});
    desk.canvas.text(words, {plate.x + padding, centre.y}, style);
    desk.canvas.text(key, {plate.right() - padding, centre.y}, key_style);
}

} // namespace

void draw_toolbar(const Desk& desk, SongTime time) {
    const PracticeLayout& layout = desk.layout;
    const PracticeView& view = desk.view;
    const auto milliseconds = std::chrono::round<std::chrono::milliseconds>(std::chrono::abs(time)).count();
    desk.canvas.text(ShortText("{}{}:{:02}.{:03}", time < SongTime{} ? "−" : "", milliseconds / 60'000,
                               milliseconds / 1000 % 60, milliseconds % 1000),
                     {layout.clock.x + desk.px(6), layout.clock.centre().y},
                     {.size = desk.px(15), .font = Font::bold, .colour = theme::ink});
    desk.canvas.text(ShortText("{:.2f}×", view.rate), layout.rate.centre(),
                     {.size = desk.px(14),
                      .font = Font::bold,
                      .colour = view.rate == 1 ? theme::ink : theme::gold,
                      .align = Align::centre});
    if (view.message) {
        draw_plate(desk, layout.waveform.at(1, 0.5F), *view.message, {});
    }

    for (const PracticeLayout::Button& button : layout.buttons) {
        const bool chosen = view.focus ? *view.focus == button.command
                                       : view.pointer && layout.button_at(*view.pointer) == button.command;
        draw_tool_button(desk, button, chosen);
        if (chosen && !(view.playing && view.focus)) {
            draw_plate(desk, button.area.at(0.5F, -0.65F), entry_of(button.command).name,
                       desk.key_labels[static_cast<std::size_t>(button.command)].front());
        }
    }
}

} // namespace tutti::app::panels
