#include "game/app/play/transport_symbols.h"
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
    case PracticeCommand::flat_view: return when(view.flat, theme::cyan);
    case PracticeCommand::record: return when(view.recording, take_colour);
    case PracticeCommand::copy_take: return when(!view.take->notes.empty(), take_colour);
    case PracticeCommand::key_list: return when(view.lists_keys, theme::cyan);
    default: return std::nullopt;
    }
}

/// In units, about the button's centre.
void draw_symbol(Canvas& canvas, PracticeCommand command, const PracticeView& view, Colour colour) {
    const auto stroke = [&](Vec2 from, Vec2 to, float width = 2) {
        canvas.line(from, to, width, {.fill = colour});
    };
    const auto symbol = [&](TransportSymbol shown) { draw_transport_symbol(canvas, shown, colour); };
    const auto word = [&](std::string_view text) {
        canvas.text(text, {}, {.size = 13, .font = Font::bold, .colour = colour, .align = Align::centre});
    };
    switch (command) {
    case PracticeCommand::play: symbol(view.playing ? TransportSymbol::pause : TransportSymbol::play); break;
    case PracticeCommand::restart: symbol(TransportSymbol::to_start); break;
    case PracticeCommand::bar_back: symbol(TransportSymbol::far_back); break;
    case PracticeCommand::bar_forward: symbol(TransportSymbol::far_forward); break;
    case PracticeCommand::beat_back: symbol(TransportSymbol::back); break;
    case PracticeCommand::beat_forward: symbol(TransportSymbol::forward); break;
    case PracticeCommand::slower:
    case PracticeCommand::notes_slower: symbol(TransportSymbol::less); break;
    case PracticeCommand::faster:
    case PracticeCommand::notes_faster: symbol(TransportSymbol::more); break;
    case PracticeCommand::zoom_in: stroke({-1.5F, -4}, {-1.5F, 1}, 1.4F); [[fallthrough]];
    case PracticeCommand::zoom_out:
        stroke({-4, -1.5F}, {1, -1.5F}, 1.4F);
        canvas.ring({-1.5F, -1.5F}, 5.8F, 1.6F, {.fill = colour});
        stroke({3, 3}, {7, 7});
        break;
    case PracticeCommand::loop_clear:
        canvas.ring({}, 5.5F, 1.8F, {.fill = colour});
        stroke({-3.5F, 3.5F}, {3.5F, -3.5F}, 1.8F);
        break;
    case PracticeCommand::leave:
        stroke({-4.5F, -4.5F}, {4.5F, 4.5F});
        stroke({-4.5F, 4.5F}, {4.5F, -4.5F});
        break;
    case PracticeCommand::more_tools: word("More"); break;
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
    case PracticeCommand::flat_view: word("Flat view"); break;
    case PracticeCommand::next_finding: word("Next"); break;
    case PracticeCommand::copy_take: word("Copy"); break;
    case PracticeCommand::discard_take: word("Clear"); break;
    case PracticeCommand::record:
        canvas.circle({-26, 0}, 4, {.fill = view.recording ? colour : take_colour});
        canvas.text("Record", {-18, 0}, {.size = 13, .font = Font::bold, .colour = colour});
        break;
    case PracticeCommand::key_list: word("?"); break;
    default: break;
    }
}

void draw_tool_button(const Desk& desk, const PracticeLayout::Button& button, bool chosen) {
    const std::optional<Colour> light = light_of(button.command, desk.view);
    const Colour fill = light.value_or(mix(theme::panel, theme::rule, 0.35F));
    desk.canvas.mark_target(button.area);
    desk.canvas.box(button.area.inset(desk.layout.compact ? desk.px(3) : 0), desk.px(8),
                    {.fill = chosen ? fill.lighter(0.15F) : fill,
                     .outline = {theme::cyan, chosen && desk.view.focus ? desk.px(2) : 0}});
    const auto placed = desk.canvas.transform(
        {.translate = button.area.centre(), .zoom = desk.px(desk.layout.compact ? 1.15F : 1)});
    draw_symbol(desk.canvas, button.command, desk.view, light ? theme::night : theme::ink);
}

/// Words on a plate, as near to `x` as the screen allows.
void draw_plate(const Desk& desk, Vec2 centre, std::string_view words, std::string_view key) {
    const Rect& dock = desk.layout.dock;
    const TextStyle style{.size = desk.type(13), .colour = theme::ink, .max_width = dock.width * 0.7F};
    const TextStyle key_style{
        .size = desk.type(13), .font = Font::bold, .colour = theme::cyan, .align = Align::right};
    const float padding = desk.px(12);
    const float width = std::min(desk.canvas.text_width(words, style), style.max_width) + 2 * padding +
                        (key.empty() ? 0 : desk.canvas.text_width(key, key_style) + padding);
    Rect plate = Rect::around(centre, {width, desk.px(26)});
    plate.x = std::max(
        std::min(plate.x, dock.right() - width - desk.px(key.empty() && !desk.layout.compact ? 84 : 10)),
        desk.px(10));
    desk.canvas.box(plate, desk.px(13), {.fill = theme::panel, .outline = {theme::rule, desk.px(1)}});
    desk.canvas.text(words, {plate.x + padding, centre.y}, style);
    desk.canvas.text(key, {plate.right() - padding, centre.y}, key_style);
}

} // namespace

void draw_toolbar(const Desk& desk, SongTime time) {
    const PracticeLayout& layout = desk.layout;
    const PracticeView& view = desk.view;
    const auto milliseconds = std::chrono::round<std::chrono::milliseconds>(std::chrono::abs(time)).count();
    const auto reading = [&](const Rect& area, std::string_view text, float size,
                             Colour colour = theme::ink) {
        if (!area.empty()) {
            desk.canvas.text(
                text, area.centre(),
                {.size = desk.type(size), .font = Font::bold, .colour = colour, .align = Align::centre});
        }
    };
    reading(layout.clock,
            ShortText("{}{}:{:02}.{:03}", time < SongTime{} ? "−" : "", milliseconds / 60'000,
                      milliseconds / 1000 % 60, milliseconds % 1000),
            15);
    reading(layout.rate, ShortText("{:.2f}×", view.rate), 14, view.rate == 1 ? theme::ink : theme::gold);
    reading(layout.note_speed, ShortText("Notes {}", to_text(view.note_speed)), 14);

    const PracticeLayout::Button* explained = nullptr;
    for (const PracticeLayout::Button& button : layout.buttons) {
        const bool chosen = view.focus ? *view.focus == button.command
                                       : view.pointer && layout.button_at(*view.pointer) == button.command;
        draw_tool_button(desk, button, chosen);
        explained = chosen && !(view.playing && view.focus) ? &button : explained;
    }
    if (view.message) {
        const Vec2 usual(layout.dock.right(), layout.dock.y + desk.px(25));
        const Vec2 clear_of_diagnostic =
            layout.compact ? layout.field.at(0.5F, 1) - Vec2(0, desk.px(16)) : layout.timeline.centre();
        draw_plate(desk, layout.diagnostic.empty() ? usual : clear_of_diagnostic, *view.message, {});
    }
    if (explained != nullptr) {
        draw_plate(desk, explained->area.at(0.5F, -0.65F), entry_of(explained->command).name,
                   desk.key_labels[static_cast<std::size_t>(explained->command)].front());
    }
}

} // namespace tutti::app::panels
