#include "charts/formats/funkin/codename/codename_events.h"

#include "charts/formats/events/written_event.h"
#include "charts/formats/funkin/basics.h"
#include "charts/formats/funkin/json_fields.h"
#include "charts/formats/json/document.h"

#include <algorithm>
#include <bit>

namespace tutti::charts::funkin::codename {
namespace {

constexpr double closest_zoom = 1e3;

/// Old files number their events.
std::string event_name(const json::Value& event) {
    if (!event["name"].string().empty()) {
        return event["name"].text();
    }
    constexpr std::array<std::pair<double, const char*>, 4> numbered{
        {{-1, "HScript Call"}, {1, "Camera Movement"}, {2, "BPM Change"}, {3, "Alt Animation Toggle"}}};
    const auto* found = std::ranges::find_if(
        numbered, [&](const auto& entry) { return event["type"].number() == entry.first; });
    return found != numbered.end() ? found->second : "?";
}

void gather_events(std::vector<WrittenEvent>& events, const json::Value& list, const Source& source,
                   std::uint32_t file) {
    if (list.at(0).is_array()) {
        source.warning(list.offset(), "these are Psych Engine's events, which a Codename song does not play",
                       "unknown-event");
        return;
    }
    const Fields fields(source);
    for (const json::Value& event : fields.list(list)) {
        if (event.is_object()) {
            events.push_back({fields.milliseconds(event["time"]), event_name(event),
                              texts_of(event["params"]), file, event.offset()});
        } else {
            fields.complain(event,
                            R"(an event such as {"time": 1000, "name": "BPM Change", "params": [120]})");
        }
    }
}

/// An event's values. As in the engine, one that is absent takes its default.
struct Params {
    const WrittenEvent& event;

    double number(std::size_t index, double fallback) const {
        return parse_number(event.value(index)).value_or(fallback);
    }
    bool flag(std::size_t index, bool fallback) const {
        return event.value(index).empty() ? fallback : says(index, "true") || number(index, 0) != 0;
    }
    bool says(std::size_t index, std::string_view word) const {
        return equal_ignoring_case(event.value(index), word);
    }
    /// `expo` and `Out`.
    Ease ease(std::size_t index) const {
        return ease_called(std::string(event.value(index)).append(event.value(index + 1)));
    }
};

/// Gives meaning to events that are taken in time order.
class Translator {
public:
    Translator(const Chart& chart, std::span<const CharacterIndex> singers, EventLog& log)
        : chart_(chart), singers_(singers), log_(log), bpm_(chart.tempo.bpm_at(SongTime::zero())) {}

    Meaning translate(const WrittenEvent& event) {
        const auto is = [&](std::string_view name) { return equal_ignoring_case(event.name, name); };
        const Params params{event};
        if (is("Camera Movement")) {
            return for_singer(params, 0, [&](CharacterIndex who) {
                return does(actions::FollowCamera{.character = who, .travel = travel(params, 1)});
            });
        }
        if (is("Camera Position")) {
            return does(actions::PlaceCamera{params.number(0, 0), params.number(1, 0), params.flag(6, false),
                                             travel(params, 2)});
        }
        if (is("Camera Zoom")) {
            return params.says(2, "camHUD") ? hud_zoom(params) : zoom(params);
        }
        if (is("Camera Flash")) {
            return flash(params);
        }
        if (is("Add Camera Zoom")) {
            const double amount = params.number(0, 0.05);
            return does(params.says(1, "camHUD") ? actions::PulseCamera{.hud = amount}
                                                 : actions::PulseCamera{.stage = amount});
        }
        if (is("Camera Modulo Change")) {
            return bop_rate(params);
        }
        if (is("BPM Change") || is("Continuous BPM Change")) {
            const SongTime tween =
                is("BPM Change") ? SongTime::zero() : length_of_steps(params.number(1, 4), bpm_);
            return does(actions::SetTempo{bpm_ = event_bpm(event.value(0)), tween});
        }
        if (is("Time Signature Change")) {
            return signature(params);
        }
        if (is("Scroll Speed Change")) {
            return scroll_speed(params);
        }
        if (is("Play Animation")) {
            return for_singer(params, 0, [&](CharacterIndex who) {
                return does(actions::PlayAnimation{who, std::string(event.value(1)), usual_animation_length});
            });
        }
        if (is("Alt Animation Toggle")) {
            return for_singer(params, 2, [&](CharacterIndex who) {
                alt_singing_[who][event.time] = params.flag(0, true);
                return does(actions::SetIdleAnimation{who, params.flag(1, false) ? "idle-alt" : ""});
            });
        }
        return std::nullopt;
    }

    AltSinging take_alt_singing() { return std::move(alt_singing_); }

private:
    template <typename Direct>
    Meaning for_singer(const Params& params, std::size_t index, Direct direct) {
        const double line = params.number(index, 0);
        return line >= 0 && line < static_cast<double>(singers_.size())
                   ? direct(singers_[static_cast<std::size_t>(line)])
                   : log_.leave_out(chart_, params.event, "for a strumline that the chart lacks");
    }

    SongTime tween_of(const Params& params, std::size_t switch_on, std::size_t steps) const {
        return params.flag(switch_on, true) ? length_of_steps(params.number(steps, 4), bpm_)
                                            : SongTime::zero();
    }

    /// From four values: whether it glides, steps, and an ease.
    actions::Travel travel(const Params& params, std::size_t first) const {
        const bool is_usual = params.event.value(first + 2).empty() || params.says(first + 2, "classic");
        if (is_usual && params.flag(first, true)) {
            return {};
        }
        return {tween_of(params, first, first + 1), params.ease(first + 2)};
    }

    Meaning zoom(const Params& params) {
        zoom_ = std::clamp(params.number(1, 1) * (params.flag(7, false) ? zoom_ : 1), 0.0, closest_zoom);
        is_direct_ = params.flag(7, false) ? is_direct_ : params.says(6, "direct");
        return does(actions::ZoomCamera{zoom_, tween_of(params, 0, 3), params.ease(4), is_direct_});
    }

    Meaning hud_zoom(const Params& params) {
        hud_zoom_ =
            std::clamp(params.number(1, 1) * (params.flag(7, false) ? hud_zoom_ : 1), 0.0, closest_zoom);
        return does(actions::ZoomHud{hud_zoom_, tween_of(params, 0, 3), params.ease(4)});
    }

    /// Its colour is 0xAARRGGBB as a signed number.
    Meaning flash(const Params& params) const {
        const auto argb = static_cast<std::uint32_t>(parse_integer(params.event.value(1)).value_or(-1));
        return does(actions::Flash{std::rotl(argb, 8), length_of_steps(params.number(2, 4), bpm_),
                                   params.flag(0, false)});
    }

    Meaning scroll_speed(const Params& params) {
        const double unit =
            params.flag(5, false) ? speed_ : pixels_per_second / chart_.scroll.units_per_second;
        speed_ = std::clamp(params.number(1, 1) * unit, -fastest_speed, fastest_speed);
        return does(actions::SetScrollSpeed{speed_, tween_of(params, 0, 2), params.ease(3)});
    }

    Meaning bop_rate(const Params& params) const {
        const double bar = chart_.tempo.meters().front().bar_beats();
        const double unit = params.says(2, "measure") ? bar : (params.says(2, "step") ? 0.25 : 1);
        return does(actions::SetBopRate{.beats = beats_in(params.number(0, 4) * unit),
                                        .intensity = params.number(1, 1)});
    }

    static Meaning signature(const Params& params) {
        const auto whole = [](double number) { return static_cast<int>(std::clamp(number, 1.0, 1024.0)); };
        const int second = whole(params.number(1, 4));
        // Or it is the number of sixteenth notes in a beat.
        return does(actions::SetSignature{whole(params.number(0, 4)),
                                          params.flag(2, false) ? whole(16.0 / second) : second});
    }

    const Chart& chart_;
    std::span<const CharacterIndex> singers_;
    EventLog& log_;
    double bpm_;
    double zoom_ = 1;
    double hud_zoom_ = 1;
    /// Times the chart's own.
    double speed_ = 1;
    bool is_direct_ = false;
    AltSinging alt_singing_;
};

} // namespace

AltSinging read_events(Chart& chart, const json::Value& own, std::span<const CharacterIndex> singers,
                       const Place& place, const Source& source) {
    std::vector<WrittenEvent> events;
    gather_events(events, own, source, 0);
    const std::string name = place.variant.empty() ? "events.json" : "events-" + place.variant + ".json";
    if (const auto file = add_file_beside(chart, name, source, place.song_folder)) {
        const Source separate = source.other(chart.files[*file]);
        if (const auto document = json::parse(separate)) {
            const json::Value& root = document->root();
            gather_events(events, (root["song"].is_object() ? root["song"] : root)["events"], separate,
                          *file);
        }
    }
    std::ranges::stable_sort(events, {}, &WrittenEvent::time);

    EventLog log(source.diagnostics());
    Translator translator(chart, singers, log);
    for (const WrittenEvent& event : events) {
        log.add(chart, event, [&](const WrittenEvent& written) { return translator.translate(written); });
    }
    return translator.take_alt_singing();
}

} // namespace tutti::charts::funkin::codename
