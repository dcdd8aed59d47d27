#include "game/app/practice/practice_layout.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace tutti::app {
namespace {

// In units.
constexpr float dock_margin = 10;
constexpr float waveform_height = 52;
constexpr float timeline_height = 26;
constexpr float button_gap = 3;
constexpr float inspector_width = 272;
constexpr float narrowest_field = 660;

/// Hands out the places of a row, from one end. A finger's buttons touch, and are drawn smaller.
struct ButtonCursor {
    PracticeLayout& layout;
    float x = 0;
    float y = 0;

    float side() const { return layout.compact ? ui::Metrics::least_target : 30; }
    Rect take(float width) {
        const Rect area{x, y, width * layout.scale, side() * layout.scale};
        x += (width + (layout.compact ? 0 : button_gap)) * layout.scale;
        return area;
    }
    void add(PracticeCommand command, float width = 0) {
        layout.buttons.push_back({command, take(std::max(width, side()))});
    }
    void add(std::initializer_list<PracticeCommand> several) {
        for (const PracticeCommand command : several) {
            add(command);
        }
    }
    /// Returns the place of the value between the two.
    Rect add_stepper(PracticeCommand less, float width, PracticeCommand more) {
        add(less);
        const Rect value = take(width);
        add(more);
        return value;
    }
};

void place_toolbar(PracticeLayout& layout, bool watching) {
    using enum PracticeCommand;
    constexpr float narrowest_screen = 960;
    constexpr float last_group_width = 204;
    constexpr float middle_group_width = 326;
    const float scale = layout.scale;
    const float right = layout.dock.right() - dock_margin * scale;
    layout.waveform = {0, layout.dock.y, right - 66 * scale, waveform_height * scale};
    layout.timeline = {dock_margin * scale, layout.waveform.bottom() + 4 * scale,
                       right - (middle_group_width + 2 * dock_margin) * scale, timeline_height * scale};

    const float group_gap = std::min((layout.dock.width / scale - narrowest_screen) / 6, 36.0F) + 2;
    ButtonCursor row{layout, dock_margin * scale, layout.timeline.bottom() + 7 * scale};
    row.add({restart, bar_back, beat_back});
    row.add(play, 42);
    row.add({beat_forward, bar_forward});
    layout.clock = row.take(84 + group_gap);
    row.add({loop_start, loop_end, loop_clear});
    row.take(group_gap);
    layout.rate = row.add_stepper(slower, 46, faster);
    row.take(group_gap);
    row.add(autoplay, 48);
    row.add(tick, 44);
    row.add(metronome, 94);
    row.x = right - last_group_width * scale;
    watching ? row.add(play_edit, 66) : void(row.take(66));
    row.add(inspector, 69);
    row.add({key_list, leave});

    ButtonCursor middle{layout, right - middle_group_width * scale, layout.timeline.y};
    middle.add(record, 78);
    middle.add(flat_view, 78);
    middle.take(3);
    layout.note_speed = middle.add_stepper(notes_slower, 92, notes_faster);
    ButtonCursor top{layout, right - 63 * scale, layout.waveform.centre().y - 15 * scale};
    top.add({zoom_out, zoom_in});
}

/// One row, whose middle has three pages, under the timeline or the waveform.
void place_compact_toolbar(PracticeLayout& layout, bool watching, int page) {
    using enum PracticeCommand;
    const float scale = layout.scale;
    const Rect strip{0, layout.dock.y, layout.dock.width, layout.dock.height / 2};
    ButtonCursor row{layout, 4 * scale, strip.bottom()};
    row.add(play, 56);
    if (page == 0) {
        layout.timeline = strip.inset(dock_margin * scale, 6 * scale);
        row.add({restart, bar_back, bar_forward, loop_start, loop_end, loop_clear});
        layout.rate = row.add_stepper(slower, 54, faster);
    } else if (page == 1) {
        layout.timeline = strip.inset(dock_margin * scale, 6 * scale);
        layout.note_speed = row.add_stepper(notes_slower, 96, notes_faster);
        row.add(autoplay, 60);
        row.add(tick, 60);
        row.add(metronome, 108);
    } else {
        layout.waveform = strip;
        row.add({beat_back, beat_forward, zoom_out, zoom_in});
        row.add(inspector, 78);
        row.add(flat_view, 84);
        row.add(record, 88);
        if (watching) {
            row.add(play_edit, 76);
        }
    }
    const float last_group = layout.dock.right() - 116 * scale;
    if (last_group - row.x > 96 * scale) {
        layout.clock = {last_group - 96 * scale, row.y, 96 * scale, strip.height};
    }
    row.x = last_group;
    row.add(more_tools, 64);
    row.add(leave);
}

void place_flat_view(PracticeLayout& layout, const Rect& panel, bool has_diagnostics) {
    using enum PracticeCommand;
    const bool compact = layout.compact;
    ButtonCursor row{layout, panel.x + (compact ? 6.0F : 10.0F) * layout.scale,
                     panel.bottom() - (compact ? 48.0F : 38.0F) * layout.scale};
    layout.flat_status = {panel.x, row.y - (compact ? 20.0F : 26.0F) * layout.scale, panel.width,
                          (compact ? 22.0F : 26.0F) * layout.scale};
    layout.flat = {panel.x, panel.y, panel.width, layout.flat_status.y};
    const float stretch = (panel.width / layout.scale - (compact ? 12 : 20 + 3 * button_gap)) / 276;
    row.add(snap, 94 * stretch);
    row.add(copy_take, 62 * stretch);
    row.add(discard_take, 62 * stretch);
    if (!has_diagnostics) {
        row.add(next_finding, 58 * stretch);
    }
}

void place_inspector_buttons(PracticeLayout& layout) {
    const bool compact = layout.compact;
    ButtonCursor row{layout, layout.inspector.x + (compact ? 10.0F : 16.0F) * layout.scale,
                     layout.inspector.bottom() - (compact ? 48.0F : 38.0F) * layout.scale};
    if (layout.flat.empty()) {
        row.add(PracticeCommand::snap, compact ? 96 : 88);
    }
    row.add(PracticeCommand::copy_time, compact ? 98 : 90);
    row.add(PracticeCommand::tap, 56);
}

void place_diagnostic(PracticeLayout& layout) {
    constexpr float button_width = 64;
    const Rect strip =
        layout.compact ? Rect{0, layout.dock.y, layout.dock.width, layout.dock.height / 2} : layout.waveform;
    layout.diagnostic = {strip.x, strip.y, strip.width - (button_width + 8) * layout.scale, strip.height};
    layout.waveform = {};
    layout.timeline = layout.compact ? Rect() : layout.timeline;
    ButtonCursor row{layout, layout.diagnostic.right() + 4 * layout.scale};
    row.y = strip.centre().y - row.side() * layout.scale / 2;
    row.add(PracticeCommand::next_finding, button_width);
}

} // namespace

PracticeLayout::PracticeLayout(const ui::Metrics& metrics, const Options& options)
    : scale(metrics.scale), compact(metrics.compact) {
    const float dock_height = compact ? 2 * ui::Metrics::least_target : 126;
    const float flat_width = std::clamp(metrics.size.x * 0.26F, compact ? 300.0F : 290.0F, 420.0F);
    has_room_for_both = metrics.size.x - flat_width - inspector_width >= narrowest_field;
    const bool inspecting = options.inspecting && (!options.flat || has_room_for_both);
    // In whole pixels, so that the playfield's still layers are copied and not filtered.
    const Vec2 screen = glm::round(metrics.size * scale);
    const float inspector_left = screen.x - std::round(inspecting ? inspector_width * scale : 0);
    field = {0, 0, inspector_left - std::round(options.flat ? flat_width * scale : 0),
             screen.y - std::ceil(dock_height * scale)};
    inspector = {inspector_left, 0, screen.x - inspector_left, field.height};
    dock = {0, field.height, screen.x, screen.y - field.height};
    // On a phone this comes to text of 12 pixels.
    least_hud_scale = compact && field.width < screen.x ? scale * 0.87F : 0;

    compact ? place_compact_toolbar(*this, options.watching, options.page)
            : place_toolbar(*this, options.watching);
    if (options.flat) {
        place_flat_view(*this, Rect::between(field.at(1, 0), inspector.at(0, 1)), options.has_diagnostics);
    }
    if (inspecting) {
        place_inspector_buttons(*this);
    }
    if (options.has_diagnostics) {
        place_diagnostic(*this);
    }
}

Ruler PracticeLayout::waveform_ruler(SongTime now, SongTime zoom) const {
    const SongTime start = now - zoom / 4;
    return {waveform, start, start + zoom};
}

std::optional<PracticeCommand> PracticeLayout::button_at(Vec2 position) const {
    for (const Button& button : buttons) {
        if (button.area.inset(compact ? 0 : -button_gap * scale / 2).contains(position)) {
            return button.command;
        }
    }
    return std::nullopt;
}

} // namespace tutti::app
