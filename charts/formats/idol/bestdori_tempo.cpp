#include "charts/formats/idol/bestdori_tempo.h"

#include "charts/formats/idol/json_fields.h"

#include <cmath>

namespace tutti::charts::idol::bestdori {
namespace {

class BeatNotation final : public TimeNotation {
public:
    std::string write(SongTime time, const TempoMap& tempo, int steps_per_beat) const override {
        const double steps = std::floor(tempo.beat_at(time) * steps_per_beat + 0.5);
        return fmt::format("{} {:.8g}", prefix, steps / steps_per_beat);
    }

    std::optional<SongTime> read(std::string_view text, const TempoMap& tempo) const override {
        const auto beat = text.starts_with(prefix) ? parse_number(text.substr(prefix.size())) : std::nullopt;
        return beat ? std::optional(tempo.time_at(*beat)) : std::nullopt;
    }

private:
    static constexpr std::string_view prefix = "beat";
};

/// Gives each segment its start in seconds.
void place_in_time(std::vector<TempoSegment>& segments) {
    const auto seconds_at = [](const TempoSegment& segment, double beat) {
        return segment.seconds + (beat - segment.beat) * 60 / segment.bpm;
    };
    double start_of_song = seconds_at(segments.front(), 0);
    for (std::size_t index = 1; index < segments.size(); ++index) {
        segments[index].seconds = seconds_at(segments[index - 1], segments[index].beat);
        if (segments[index].beat <= 0) {
            start_of_song = seconds_at(segments[index], 0);
        }
    }
    for (TempoSegment& segment : segments) {
        segment.seconds -= start_of_song;
    }
}

} // namespace

bool is_tempo(const json::Value& object) {
    const std::string_view type = trim(object["type"].string());
    return equal_ignoring_case(equal_ignoring_case(type, "System") ? object["cmd"].string() : type, "BPM");
}

void read_tempo(const json::Value& objects, ChartBuilder& builder, const Source& source) {
    std::map<double, double> bpm_from_beat;
    for (const json::Value& object : objects.items()) {
        if (is_tempo(object)) {
            const std::optional<double> beat = required_number(object, "beat", source);
            const std::optional<double> bpm = required_number(object, "bpm", source);
            if (bpm && builder.accepts_bpm(*bpm, object["bpm"].offset()) && beat) {
                bpm_from_beat[*beat] = *bpm;
            }
        }
    }
    if (bpm_from_beat.empty()) {
        if (!builder.has_errors()) {
            source.error(objects.offset(),
                         R"(the chart needs a tempo: {"type": "BPM", "beat": 0, "bpm": 120})");
        }
        return;
    }
    std::vector<TempoSegment> segments;
    segments.reserve(bpm_from_beat.size());
    for (const auto& [beat, bpm] : bpm_from_beat) {
        segments.push_back({.beat = beat, .bpm = bpm});
    }
    place_in_time(segments);
    if (builder.time(segments.front().seconds, objects.offset()) &&
        builder.time(segments.back().seconds, objects.offset())) {
        builder.chart().tempo = TempoMap(std::move(segments), {});
        builder.chart().notation = std::make_shared<BeatNotation>();
    }
}

} // namespace tutti::charts::idol::bestdori
