#include "game/app/practice/practice_layout.h"

#include "game/ui/drawing.h"

namespace tutti::app {
namespace {

// In pixels of a 720-high screen.
constexpr float dock_height = 126;
constexpr float dock_margin = 10;
constexpr float waveform_height = 52;
constexpr float timeline_height = 26;
constexpr float button_side = 30;
constexpr float button_gap = 3;
constexpr float inspector_width = 272;

/// Hands out the places of a row, from one end.
struct ButtonCursor {
    PracticeLayout& layout;
    float x = 0;
    float y = 0;

    Rect take(float width) {
        const Rect area{x, y, width * layout.scale, button_side * layout.scale};
        x += (width + button_gap) * layout.scale;
        return area;
    }
    void add(PracticeCommand command, float width = button_side) {
        layout.buttons.push_back({command, take(width)});
    }
};

void place_toolbar(PracticeLayout& layout, bool watching) {
    constexpr float narrowest_screen = 960;
    constexpr float last_group_width = 204;
    const float group_gap = std::min((layout.dock.width / layout.scale - narrowest_screen) / 6, 36.0F) + 2;
    ButtonCursor row{layout, dock_margin * layout.scale, layout.timeline.bottom() + 7 * layout.scale};
    row.add(PracticeCommand::restart);
    row.add(PracticeCommand::bar_back);
    row.add(PracticeCommand::beat_back);
    row.add(PracticeCommand::play, 42);
    row.add(PracticeCommand::beat_forward);
    row.add(PracticeCommand::bar_forward);
    layout.clock = row.take(84 + group_gap);
    row.add(PracticeCommand::loop_start);
    row.add(PracticeCommand::loop_end);
    row.add(PracticeCommand::loop_clear);
    row.take(group_gap);
    row.add(PracticeCommand::slower);
    layout.rate = row.take(46);
    row.add(PracticeCommand::faster);
    row.take(group_gap);
    row.add(PracticeCommand::autoplay, 48);
    row.add(PracticeCommand::tick, 44);
    row.add(PracticeCommand::metronome, 94);

    row.x = layout.dock.right() - (dock_margin + last_group_width) * layout.scale;
    watching ? row.add(PracticeCommand::play_edit, 66) : void(row.take(66));
    row.add(PracticeCommand::inspector, 69);
    row.add(PracticeCommand::key_list);
    row.add(PracticeCommand::leave);
}

} // namespace

PracticeLayout::PracticeLayout(Vec2 screen, bool inspecting, bool watching) : scale(theme::scale_of(screen)) {
    // In whole pixels, so that the playfield's still layers are copied and not filtered.
    field = {0, 0, screen.x - std::round(inspecting ? inspector_width * scale : 0),
             screen.y - std::round(dock_height * scale)};
    inspector = {field.width, 0, screen.x - field.width, field.height};
    dock = {0, field.height, screen.x, screen.y - field.height};
    waveform = {0, dock.y, screen.x, waveform_height * scale};
    timeline = Rect{0, waveform.bottom() + 4 * scale, screen.x, timeline_height * scale}.inset(
        dock_margin * scale, 0);
    place_toolbar(*this, watching);
    if (inspecting) {
        ButtonCursor row{*this, inspector.x + 16 * scale, inspector.bottom() - 42 * scale};
        row.add(PracticeCommand::snap, 88);
        row.add(PracticeCommand::copy_time, 90);
        row.add(PracticeCommand::tap, 56);
    }
}

Ruler PracticeLayout::waveform_ruler(SongTime now, SongTime zoom) const {
    const SongTime start = now - zoom / 4;
    return {waveform, start, start + zoom};
}

std::optional<PracticeCommand> PracticeLayout::button_at(Vec2 position) const {
    for (const Button& button : buttons) {
        if (button.area.inset(-button_gap * scale / 2).contains(position)) {
            return button.command;
        }
    }
    return std::nullopt;
}

} // namespace tutti::app
