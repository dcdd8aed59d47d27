#include "charts/typed_time.h"
#include "game/app/practice/panels/panels.h"

namespace tutti::app::panels {
namespace {

/// Names and values, one under another. What does not fit is left out.
class Sheet {
public:
    Sheet(const Desk& desk, const Rect& area) : desk_(desk), area_(area), y_(area.y) {}

    void heading(std::string_view text) {
        y_ += desk_.px(9);
        if (const auto line = take(1); line && line->bottom() + line->height <= area_.bottom()) {
            desk_.canvas.text(
                text, line->at(0, 0.5F),
                {.size = desk_.type(11), .font = Font::heavy, .colour = theme::cyan, .tracking = 0.12F});
        }
    }

    void row(std::string_view name, std::string_view value = {}, Colour colour = theme::ink) {
        if (const auto line = take(1)) {
            const float used = desk_.canvas.text(name, line->at(0, 0.5F),
                                                 {.size = desk_.type(13), .colour = theme::ink_soft});
            desk_.canvas.text(value, line->at(1, 0.5F),
                              {.size = desk_.type(13),
                               .font = Font::bold,
                               .colour = colour,
                               .align = Align::right,
                               .max_width = line->width - used - desk_.px(8)});
        }
    }

    std::optional<Rect> take(float lines) {
        const Rect taken{area_.x, y_, area_.width, desk_.px(18) * lines};
        y_ = taken.bottom();
        return y_ <= area_.bottom() ? std::optional(taken) : std::nullopt;
    }

private:
    const Desk& desk_;
    Rect area_;
    float y_;
};

/// The head of a note, or a node of a hold.
struct Picked {
    playfields::Spot spot;
    SongTime time{};
    float lane = 0;
    std::uint32_t group = 0;
    charts::SourceOffset source = 0;
};

std::optional<Picked> pick_note(const Desk& desk, const stage::StageView& stage, Vec2 pointer) {
    const playfields::VisibleNotes& notes = stage.scene->visible_notes();
    const auto spot_of = [&](int side, float lane, float approach) {
        return stage.scene->moved(
            stage.scene->playfield().spot(desk.layout.field.size(), *stage.look, side, lane, approach));
    };
    std::optional<Picked> nearest;
    float least_distance = std::numeric_limits<float>::max();
    const auto consider = [&](const Picked& picked) {
        const float distance = engine::length_of(picked.spot.centre - pointer);
        if (distance < std::min(least_distance, std::max(picked.spot.size * 0.6F, desk.px(10)))) {
            least_distance = distance;
            nearest = picked;
        }
    };
    for (const playfields::VisibleNote& seen : notes.all()) {
        const charts::Note& note = seen.note;
        if (seen.head_on_screen) {
            consider({spot_of(note.side, seen.lane, seen.approach), note.time, note.lane, seen.details->group,
                      note.source});
        }
        for (std::size_t index = seen.nodes_passed; index < seen.details->path.size(); ++index) {
            const charts::Node& node = seen.details->path[index];
            if (const float approach = notes.approach_of(seen, node); notes.on_screen(approach)) {
                consider({spot_of(note.side, notes.seen(node.lane), approach), node.time, node.lane,
                          node.group, node.source});
            }
        }
    }
    return nearest;
}

void describe_note(const Desk& desk, Sheet& sheet, const charts::Chart& chart, const Picked& note) {
    constexpr int finest_snap = 48;
    const SongTime snapped = nearest_line(chart.tempo, note.time, {1.0 / desk.view.steps_per_beat});
    const bool on_grid = std::chrono::abs(snapped - note.time) < charts::written_rounding;
    sheet.row("Time", written_time(chart, note.time, on_grid ? desk.view.steps_per_beat : finest_snap));
    if (const std::string position =
            chart.notation ? chart.notation->write_lane(note.lane, chart.lanes.count) : "";
        !position.empty()) {
        sheet.row("Position", position);
    } else {
        sheet.row("Lane", ShortText("{:g}", note.lane));
    }
    const auto& places = desk.view.survey->places;
    if (const auto found = places.find(note.source); found != places.end()) {
        const charts::SourcePlace& place = found->second;
        sheet.row("Source", ShortText("line {}, column {}", place.line, place.column), theme::gold);
        if (const auto area = sheet.take(2)) {
            draw_excerpt(desk, *area, place.excerpt, place.caret, theme::gold);
        }
    } else {
        sheet.row("Source",
                  ShortText("{} {}", chart.notes->in_memory().empty() ? "note" : "byte", note.source));
    }
}

void describe_pointed(const Desk& desk, Sheet& sheet, const stage::StageView& stage) {
    const std::optional<Vec2> pointer = desk.view.pointer;
    const auto picked =
        pointer && desk.layout.field.contains(*pointer) ? pick_note(desk, stage, *pointer) : std::nullopt;
    sheet.heading("NOTE");
    if (!picked) {
        sheet.row("Point at one to find its line");
        return;
    }
    describe_note(desk, sheet, stage.scene->chart(), *picked);
    const auto clipped = desk.canvas.clip(desk.layout.field);
    desk.canvas.ring(picked->spot.centre, picked->spot.size * 0.62F + desk.px(3), desk.px(2.5F),
                     {.fill = theme::gold, .glow = {theme::night, desk.px(3)}});
}

void describe_scroll(Sheet& sheet, const charts::Chart& chart, SongTime time) {
    constexpr std::size_t most_rows = 6;
    const std::vector<charts::ScrollGroup>& groups = chart.scroll.groups;
    const auto speed_row = [&](std::string_view name, double speed) {
        // Adding zero turns -0 into 0.
        sheet.row(name, ShortText("{:.4g}×", speed + 0.0),
                  std::abs(speed - 1) < 1e-6 ? theme::ink : theme::gold);
    };
    sheet.heading("SCROLL");
    std::size_t rows = 0;
    for (const charts::ScrollGroup& group : groups) {
        // Of many groups, those at their usual speed are the least worth a row.
        const double speed = group_speed(chart, group, time);
        if (rows < most_rows && (groups.size() <= most_rows || std::abs(speed - 1) > 1e-6)) {
            speed_row(ShortText("Group {}", group.number), speed);
            ++rows;
        }
    }
    if (rows < groups.size()) {
        sheet.row(ShortText("{} more groups", groups.size() - rows), rows < most_rows ? "1×" : "");
    }
    if (const double scale = chart.scroll.scale.at(time) * groups.front().scale.at(time); scale != 1) {
        speed_row("Spacing", scale);
    }
}

void describe_effects(Sheet& sheet, const play::EventState& events) {
    bool any = false;
    const auto effect = [&](std::string_view name, double value, double at_rest, std::string_view unit) {
        if (value != at_rest) {
            sheet.row(name, ShortText("{:.3g}{}", value, unit), theme::gold);
            any = true;
        }
    };
    sheet.heading("EFFECTS");
    effect("Vignette", events.vignette.opacity * 100, 0, "%");
    effect("Noise", events.noise.opacity * 100, 0, "%");
    effect("Field of view", events.fov, 1, "×");
    effect("Camera zoom", events.camera_zoom, 1, "×");
    effect("Screen shake", events.shake.amplitude, 0, " px");
    effect("Stage shake", events.stage.shake.amplitude, 0, " px");
    effect("HUD shake", events.hud.shake.amplitude, 0, " px");
    for (const play::CharacterState& character : events.characters) {
        if (!character.forced_animation.empty()) {
            sheet.row(character.name, character.forced_animation, theme::gold);
            any = true;
        }
    }
    if (!any) {
        sheet.row("None");
    }
}

void describe_taps(Sheet& sheet, const TempoEstimate& taps) {
    sheet.heading("TAPPED");
    if (taps.bpm == 0) {
        sheet.row("Keep tapping", ShortText("{}", taps.taps));
        return;
    }
    sheet.row(ShortText("Tempo of {} taps", taps.taps), ShortText("{:.2f} BPM", taps.bpm));
    sheet.row(ShortText("Offset at {:.0f} BPM", taps.bpm), ShortText("{:.3f} s", to_seconds(taps.offset)));
}

} // namespace

void draw_inspector(const Desk& desk, const stage::StagePicture::Drawn& stage, const Timing& timing) {
    const Rect& area = desk.layout.inspector;
    const charts::Chart& chart = stage.view.scene->chart();
    const play::EventState events = stage.view.scene->events().at(stage.time);
    const charts::Bar bar = bar_of(chart.tempo, stage.time);
    desk.canvas.fill(area, theme::dusk);
    desk.canvas.fill({area.x, area.y, std::max(desk.px(1), 1.0F), area.height}, theme::rule);

    Sheet sheet(desk, area.inset(desk.px(16), desk.px(24)).moved({0, desk.px(-22)}));
    sheet.heading("TIME");
    sheet.row("Seconds", ShortText("{:.3f}", to_seconds(stage.time)));
    sheet.row("As written", written_time(chart, stage.time, desk.view.steps_per_beat));
    sheet.row("Bar and beat",
              ShortText("{} + {:.2f}", bar.number, std::max(events.beat - bar.first_beat, 0.0)));
    sheet.row("Tempo", ShortText("{:.6g} BPM", events.bpm));
    sheet.row("Signature", ShortText("{:g}/{}", bar.meter.numerator, bar.meter.denominator));
    if (desk.view.taps.taps > 0) {
        describe_taps(sheet, desk.view.taps);
    }
    describe_pointed(desk, sheet, stage.view);
    describe_scroll(sheet, chart, stage.time);
    describe_effects(sheet, events);
    sheet.heading("MACHINE");
    sheet.row("Frame time", ShortText("{:.1f} ms", timing.frame_ms));
    sheet.row("Clock drift", ShortText("{:+.1f} ms", timing.drift_ms));
}

} // namespace tutti::app::panels
