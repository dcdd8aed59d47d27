#include "charts/formats/funkin/convert/psych_event_list.h"

#include "charts/formats/funkin/basics.h"
#include "charts/formats/writing/scroll_changes.h"
#include "charts/formats/writing/tidy.h"
#include "engine/base/same_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace tutti::charts::funkin {
namespace {

/// Turns actions into Psych's events. Each `add` returns whether there is one for it.
class PsychEventList {
public:
    void add_event(SongTime time, std::string_view name, std::string_view first,
                   std::string_view second = {}) {
        events_[time].push_back(
            fmt::format("[{}, {}, {}]", json_text(name), json_text(first), json_text(second)));
    }

    bool add(SongTime time, const actions::FollowCamera& action) {
        if (std::exchange(is_camera_fixed_, false)) {
            add_event(time, "Camera Follow Pos", "");
        }
        return action.character <= dancer;
    }
    bool add(SongTime time, const actions::PlaceCamera& action) {
        if (!action.relative) {
            add_event(time, "Camera Follow Pos", decimal(action.x), decimal(action.y));
            is_camera_fixed_ = true;
        }
        return !action.relative;
    }
    bool add(SongTime time, const actions::PulseCamera& action) {
        add_event(time, "Add Camera Zoom", decimal(action.stage), decimal(action.hud));
        return true;
    }
    bool add(SongTime time, const actions::Shake& action) {
        constexpr double screen_height = 720;
        if (action.lasts) {
            const std::string shake = fmt::format("{}, {}", decimal(to_seconds(*action.lasts)),
                                                  decimal(action.pixels / screen_height, 1e-5));
            add_event(time, "Screen Shake", action.layer == actions::Layer::hud ? "" : shake,
                      action.layer == actions::Layer::stage ? "" : shake);
        }
        return action.lasts.has_value();
    }
    bool add(SongTime time, const actions::SetScrollSpeed& action) {
        add_event(time, "Change Scroll Speed", decimal(action.factor, 1e-6),
                  decimal(to_seconds(action.tween)));
        return true;
    }
    bool add(SongTime time, const actions::SetDanceRate& action) {
        add_event(time, "Set GF Speed", fmt::to_string(action.beats));
        return true;
    }
    bool add(SongTime time, const actions::PlayAnimation& action) {
        if (action.character <= dancer) {
            add_event(time, "Play Animation", action.animation, name_of(action.character));
        }
        return action.character <= dancer;
    }
    bool add(SongTime time, const actions::SetIdleAnimation& action) {
        constexpr std::string_view idle = "idle";
        const bool fits =
            action.character <= dancer && (action.animation.empty() || action.animation.starts_with(idle));
        if (fits) {
            add_event(time, "Alt Idle Animation", name_of(action.character),
                      action.animation.substr(std::min(idle.size(), action.animation.size())));
        }
        return fits;
    }
    bool add(SongTime time, const actions::SetCharacter& action) {
        if (action.character <= dancer) {
            add_event(time, "Change Character", name_of(action.character), action.name);
        }
        return action.character <= dancer;
    }
    static bool add(SongTime /*time*/, const auto& action) { return is_in_tempo_map(action); }

    std::vector<std::string> lines(SongTime offset) const {
        std::vector<std::string> lines;
        lines.reserve(events_.size());
        for (const auto& [time, group] : events_) {
            lines.push_back(
                fmt::format("\t\t[{}, [{}]]", milliseconds_text(time + offset), fmt::join(group, ", ")));
        }
        return lines;
    }

private:
    static std::string_view name_of(CharacterIndex character) {
        return character == player ? "bf" : (character == opponent ? "dad" : "gf");
    }

    std::map<SongTime, std::vector<std::string>> events_;
    bool is_camera_fixed_ = false;
};

} // namespace

std::vector<std::string> psych_event_lines(Conversion& conversion, SongTime offset) {
    const Chart& chart = conversion.chart;
    PsychEventList list;
    bool has_speed_events = false;
    for (const Event& event : chart.events) {
        const auto is_speed = [](const Action& action) {
            return std::holds_alternative<actions::SetScrollSpeed>(action);
        };
        has_speed_events = has_speed_events || std::ranges::any_of(event.actions, is_speed);
        const std::filesystem::path file = event.file < chart.files.size() ? chart.files[event.file] : "";
        if (is_same_file(file, conversion.output.folder() / "events.json") ||
            is_same_file(file, conversion.output.folder() / "events.txt")) {
            // The new chart reads that file too.
            continue;
        }
        // A mod's own events mean nothing to Tutti, and stay as they are.
        if (conversion.is_own && !event.name.empty() && event.values.size() == 2 &&
            file.extension() != ".txt") {
            list.add_event(event.time, event.name, event.values[0], event.values[1]);
            continue;
        }
        bool is_kept = !event.actions.empty();
        for (const Action& action : event.actions) {
            is_kept &= std::visit([&](const auto& what) { return list.add(event.time, what); }, action);
        }
        if (!is_kept) {
            conversion.lose_event(event);
        }
    }
    for (const Stretch& stretch :
         has_speed_events ? std::vector<Stretch>() : stretches_of(chart.scroll.scale)) {
        list.add(stretch.time, actions::SetScrollSpeed{stretch.factor, stretch.length});
    }
    return list.lines(offset);
}

} // namespace tutti::charts::funkin
