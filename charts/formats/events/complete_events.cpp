#include "charts/formats/events/complete_events.h"

#include "charts/formats/events/tagged_events.h"
#include "charts/formats/events/tempo_events.h"

#include <algorithm>

namespace tutti::charts {
namespace {

void change_speed(Scroll& scroll, SongTime time, const actions::SetScrollSpeed& speed) {
    using Sides = actions::SetScrollSpeed::Sides;
    constexpr double fastest = 1e6;
    const double factor = std::clamp(speed.factor, -fastest, fastest);
    if (speed.sides != Sides::all && !scroll.others_scale) {
        scroll.others_scale = scroll.scale;
    }
    if (speed.sides != Sides::others) {
        scroll.scale.ease_to(time, factor, speed.tween, speed.ease);
    }
    if (speed.sides != Sides::player && scroll.others_scale) {
        scroll.others_scale->ease_to(time, factor, speed.tween, speed.ease);
    }
}

void apply_scroll_events(Chart& chart) {
    for (const Event& event : chart.events) {
        for (const Action& action : event.actions) {
            if (const auto* speed = std::get_if<actions::SetScrollSpeed>(&action)) {
                change_speed(chart.scroll, event.time, *speed);
            }
        }
    }
}

} // namespace

void complete_events(Song& song, const Source& source) {
    Diagnostics& diagnostics = source.diagnostics();
    EventLog log(diagnostics);
    // The charts of one file share a folder, and so one `events.txt`.
    std::optional<std::vector<WrittenEvent>> tagged;
    for (Chart& chart : song.charts) {
        if (const auto file = add_file_beside(chart, "events.txt", source);
            file && !diagnostics.has_errors()) {
            if (!tagged) {
                tagged = read_tagged_events(source.other(chart.files[*file]));
            }
            for (WrittenEvent& event : *tagged) {
                event.file = *file;
                log.add(chart, event, translate_tagged_event);
            }
        }
        if (std::ranges::any_of(chart.events,
                                [](const Event& event) { return event.beats.start || event.beats.length; })) {
            time_events(chart.tempo, chart.events);
        }
        std::ranges::stable_sort(chart.events, {}, &Event::time);
        chart.tempo = with_tempo_events(chart.tempo, chart.events);
        apply_scroll_events(chart);
    }
}

} // namespace tutti::charts
