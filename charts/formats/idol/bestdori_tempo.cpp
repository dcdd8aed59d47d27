#include "charts/formats/idol/bestdori_tempo.h"

#include "charts/formats/idol/json_fields.h"

#include <algorithm>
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

double seconds_in(const TempoSegment& segment, double beat) {
    return segment.seconds + (beat - segment.beat) * 60 / segment.bpm;
}

} // namespace

BeatTimes::BeatTimes(const std::map<double, double>& bpm_from_beat) {
    for (const auto& [beat, bpm] : bpm_from_beat) {
        const double seconds = segments_.empty() ? 0 : seconds_in(segments_.back(), beat);
        segments_.push_back({.seconds = seconds, .beat = beat, .bpm = bpm});
    }
    const double start_of_song = seconds_at(0);
    for (TempoSegment& segment : segments_) {
        segment.seconds -= start_of_song;
    }
}

double BeatTimes::seconds_at(double beat) const {
    const auto next = std::ranges::upper_bound(segments_, beat, {}, &TempoSegment::beat);
    return seconds_in(next == segments_.begin() ? *next : *(next - 1), beat);
}

std::vector<TempoSegment> BeatTimes::forward_segments() const {
    std::vector<TempoSegment> forward;
    double reached = -HUGE_VAL;
    for (std::size_t index = 0; index < segments_.size(); ++index) {
        const TempoSegment& segment = segments_[index];
        const double end = index + 1 < segments_.size() ? segments_[index + 1].seconds : HUGE_VAL;
        if (segment.bpm > 0 && end >= reached) {
            const double start = std::max(segment.seconds, reached);
            forward.push_back({.seconds = start,
                               .beat = segment.beat + (start - segment.seconds) * segment.bpm / 60,
                               .bpm = segment.bpm});
            reached = end;
        }
    }
    return forward;
}

bool is_tempo(const json::Value& object) {
    const std::string_view type = trim(object["type"].string());
    return equal_ignoring_case(equal_ignoring_case(type, "System") ? object["cmd"].string() : type, "BPM");
}

BeatTimes read_tempo(const json::Value& objects, ChartBuilder& builder, const Source& source) {
    std::map<double, double> bpm_from_beat;
    for (const json::Value& object : objects.items()) {
        if (is_tempo(object)) {
            const std::optional<double> beat = required_number(object, "beat", source);
            const std::optional<double> bpm = required_number(object, "bpm", source);
            if (bpm && builder.accepts_bpm(std::abs(*bpm), object["bpm"].offset()) && beat) {
                bpm_from_beat[*beat] = *bpm;
            }
        }
    }
    if (bpm_from_beat.empty()) {
        if (!builder.has_errors()) {
            source.error(objects.offset(),
                         R"(the chart needs a tempo: {"type": "BPM", "beat": 0, "bpm": 120})");
        }
        return BeatTimes();
    }
    BeatTimes times(bpm_from_beat);
    for (const auto& [beat, bpm] : bpm_from_beat) {
        if (!builder.time(times.seconds_at(beat), objects.offset())) {
            return BeatTimes();
        }
    }
    builder.chart().tempo = TempoMap(times.forward_segments(), {});
    builder.chart().notation = std::make_shared<BeatNotation>();
    return times;
}

} // namespace tutti::charts::idol::bestdori
