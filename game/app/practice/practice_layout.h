#pragma once

#include "game/app/practice/commands.h"
#include "game/play/snapshot.h"
#include "game/ui/metrics.h"

namespace tutti::app {

/// Song time laid across a part of the screen.
struct Ruler {
    engine::Rect area;
    SongTime start{};
    SongTime end{};

    SongTime time_across(float pixels) const {
        return from_seconds(to_seconds(end - start) * pixels / std::max(area.width, 1.0F));
    }
    SongTime time_at(float x) const { return start + time_across(x - area.x); }
    float x_of(SongTime time) const {
        const double length = to_seconds(std::max(end - start, SongTime(1)));
        return area.x + static_cast<float>(to_seconds(time - start) / length * area.width);
    }
};

/// Where the parts of the practice screen lie, in pixels. It measures no text, so either thread can work it
/// out. The playfield keeps the top left, and nothing of the interface covers it.
struct PracticeLayout {
    struct Button {
        PracticeCommand command{};
        engine::Rect area;
    };

    /// A small screen has its buttons on this many pages, and only some of the parts on each: the rest are
    /// empty.
    static constexpr int pages = 3;

    struct Options {
        bool watching = false;
        bool inspecting = false;
        bool flat = false;
        bool has_diagnostics = false;
        int page = 0;
    };

    PracticeLayout(const ui::Metrics& metrics, const Options& options);

    /// With `now` at the playhead.
    Ruler waveform_ruler(SongTime now, SongTime zoom) const;
    std::optional<PracticeCommand> button_at(engine::Vec2 position) const;

    float scale = 1;
    bool compact = false;
    /// For the flat view and the inspector. If not, the flat view has the place.
    bool has_room_for_both = false;
    engine::Rect field;
    /// As a `playfields::Frame` has it.
    float least_hud_scale = 0;
    /// Each is empty while it is closed.
    engine::Rect inspector;
    engine::Rect flat;
    /// A line under the flat view.
    engine::Rect flat_status;
    /// A diagnostic takes the place of the dock's upper strip.
    engine::Rect diagnostic;
    /// All that is below the playfield.
    engine::Rect dock;
    engine::Rect waveform;
    /// The whole song.
    engine::Rect timeline;
    engine::Rect clock;
    engine::Rect rate;
    engine::Rect note_speed;
    /// In the order that a gamepad goes through them.
    play::BoundedList<Button, 40> buttons;
};

} // namespace tutti::app
