#include "tools/demos/charting/fingering.h"
#include "tools/demos/charting/writers.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tutti::demos {
namespace {

constexpr int bandori_reach = 3;

std::string point(double beat, double position, std::string_view flags = "") {
    return fmt::format(R"("beat": {}, "lane": {}{})", beat, position + bandori_reach, flags);
}

/// Short holds stay in their lane. Longer ones slide, and hidden nodes ease each move into a curve.
std::string bestdori_hold(const Touch& touch, std::string_view flags) {
    const std::string_view end_flags =
        touch.form == Form::chorus && touch.hold > 1 ? R"(, "flick": true)" : "";
    const bool slides = touch.hold > 1;
    std::vector<std::string> nodes{point(touch.beat, touch.position, flags)};
    const std::vector<Knot> knots =
        slides ? slide(touch, bandori_reach) : std::vector<Knot>{{touch.beat + touch.hold, touch.position}};
    Knot from{touch.beat, touch.position};
    for (const Knot& to : knots) {
        constexpr int pieces = 4;
        for (int piece = 1; slides && piece < pieces; ++piece) {
            const double along = static_cast<double>(piece) / pieces;
            const double eased = along * along * (3 - 2 * along);
            nodes.push_back(point(std::lerp(from.beat, to.beat, along),
                                  std::lerp(from.position, to.position, eased), R"(, "hidden": true)"));
        }
        nodes.push_back(point(to.beat, to.position, &to == &knots.back() ? end_flags : ""));
        from = to;
    }
    return fmt::format("\"type\": \"{}\", \"connections\": [\n      {{{}}}]", slides ? "Slide" : "Long",
                       fmt::join(nodes, "},\n      {"));
}

/// Points outward and covers the lanes from there to the edge.
std::string directional_flick(const Touch& touch) {
    return fmt::format(R"("type": "Directional", {}, "direction": "{}", "width": {})",
                       point(touch.beat, touch.position), touch.side() < 0 ? "Left" : "Right",
                       bandori_reach + 1 - std::abs(touch.position));
}

std::string single(double beat, int position, std::string_view flags) {
    return R"("type": "Single", )" + point(beat, position, flags);
}

std::string bestdori_note(const Touch& touch) {
    std::string flags = touch.skill ? R"(, "skill": true)" : "";
    if (touch.form == Form::bridge) {
        flags += R"(, "charge": true)";
    }
    if (touch.hold > 0) {
        return bestdori_hold(touch, flags);
    }
    if (!touch.flourish) {
        return single(touch.beat, touch.position, flags);
    }
    if (touch.position != 0 && falls_on(touch.beat + 1, beats_per_bar)) {
        return directional_flick(touch);
    }
    return single(touch.beat, touch.position, flags + R"(, "flick": true)");
}

} // namespace

std::string bestdori_chart(const Song& song) {
    const auto fever = [](double beat, std::string_view stage) {
        return fmt::format(R"("type": "System", "beat": {}, "data": "cmd_fever_{}.wav")", beat, stage);
    };
    std::vector<std::string> objects{
        fmt::format(R"("type": "BPM", "beat": 0, "bpm": {})", song.bpm()),
        fever(song.first(Form::bridge).start, "ready"),
        fever(song.last(Form::chorus).start, "start"),
        fever(song.last(Form::chorus).end, "end"),
    };
    for (const Touch& touch : finger(song, Level::hard, bandori_reach)) {
        objects.push_back(bestdori_note(touch));
        if (touch.doubled) {
            objects.push_back(single(touch.beat, -touch.position, ""));
        }
    }
    return fmt::format(R"({{"post": {{
  "title": "{}", "artists": "Tutti", "level": 20, "diff": 2,
  "chart": [
    {{{}}}
  ]
}}}}
)",
                       song.title(), fmt::join(objects, "},\n    {"));
}

} // namespace tutti::demos
