#include "charts/formats/funkin/convert/conversion.h"

#include "charts/formats/funkin/basics.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tutti::charts::funkin {

Conversion::Conversion(const Song& source_song, const Chart& source_chart, const Output& output,
                       int most_lanes)
    : song(source_song), chart(source_chart), progress_(output.request().progress) {
    if (chart.lanes.count > most_lanes) {
        throw ConvertError(fmt::format("the chart has {} lanes, and {} holds at most {}", chart.lanes.count,
                                       output.format().name, most_lanes));
    }
    const Scroll& scroll = chart.scroll;
    lose_if(scroll.groups.size() > 1 || scroll.groups[0].position.pieces().size() > 1 ||
                scroll.groups[0].scale.pieces().size() > 1 || scroll.scale.pieces().size() > 1,
            "changes of scroll speed are dropped");
    lose_if(std::ranges::any_of(chart.tempo.segments(), &TempoSegment::paused),
            "stops leave the beat clock; the notes keep their times");
    lose_if(chart.lanes.shared && chart.lanes.sides > 1, "the second player becomes the opponent");
    lose_if(!chart.keysounds.empty(), "keysounds are dropped");
    lose_if(!chart.backgrounds.empty(), "background changes are dropped");
    lose_if(!chart.labels.empty(), "labels are dropped");
    lose_if(!chart.cast.note_skin.empty(), "the note skin is dropped");
    lose_if(chart.stop.has_value(), "the early end of the song is dropped");
    for (const AudioStem& stem : chart.audio) {
        lose_if(stem.offset != SongTime::zero(), "an audio file loses its offset, and starts at 0");
        lose_if(stem.keep_encoder_delay && to_lower(utf8_of(stem.file.extension())) == ".mp3",
                "an MP3 starts after its encoder delay, up to 50 ms sooner than in StepMania");
    }
}

void Conversion::lose_event(const Event& event) {
    if (!event.name.empty()) {
        ++lost_events_[event.name];
        return;
    }
    lose_if(!event.actions.empty() && std::holds_alternative<actions::FollowCamera>(event.actions.front()),
            "the sections no longer aim the camera");
}

std::vector<Loss> Conversion::losses() const {
    std::vector<Loss> list;
    list.reserve(losses_.size() + lost_events_.size());
    for (const auto& [what, count] : losses_) {
        list.push_back({std::string(what), count});
    }
    for (const auto& [name, count] : lost_events_) {
        list.push_back({fmt::format("'{}' events are dropped", name), count});
    }
    return list;
}

std::optional<unsigned> Conversion::key_for(const Note& note) {
    lose_if(note.fake, "fake notes are dropped");
    if (note.fake) {
        return std::nullopt;
    }
    const auto key =
        static_cast<unsigned>(std::clamp(note.lane + 0.5F, 0.0F, static_cast<float>(chart.lanes.count - 1)));
    lose_if(static_cast<float>(key) != note.lane, "notes between lanes move to the nearest");
    lose_if((note.kind != NoteKind::tap && note.kind != NoteKind::mine) || note.skill,
            "flicks, lifts and other special notes become taps");
    lose_if(note.roll, "rolls become holds");
    if (note.hold) {
        const auto is_special = [&](const Node& node) {
            return node.lane != note.lane || node.kind == NodeKind::flick;
        };
        const Path path = chart.path_of(note);
        lose_if(path.size() > 1 || std::ranges::any_of(path, is_special),
                "slides become plain holds in their first lane");
    }
    return key;
}

bool Conversion::may_copy(const AudioStem& stem) {
    const bool is_music =
        media_kind(stem.file) == MediaKind::audio || media_kind(stem.file) == MediaKind::video;
    lose_if(!is_music, "music whose name is not that of an audio or video file is not copied");
    return is_music;
}

double Conversion::speed() const {
    constexpr double comfortable = 2;
    return chart.scroll.unit == ScrollUnit::pixels ? chart.scroll.units_per_second / pixels_per_second
                                                   : comfortable;
}

std::vector<TempoChange> Conversion::tempo_changes() const {
    std::vector<TempoChange> changes;
    const std::span<const TempoSegment> segments = chart.tempo.segments();
    double bpm = first_bpm();
    for (std::size_t index = 0; index < segments.size(); ++index) {
        const TempoSegment& segment = segments[index];
        const SongTime time = from_seconds(segment.seconds);
        if (std::abs(segment.bpm - bpm) > bpm * 1e-9) {
            changes.push_back({time, {bpm = segment.bpm}});
        }
        if (segment.bpm_per_second != 0 && index + 1 < segments.size()) {
            const double seconds = segments[index + 1].seconds - segment.seconds;
            changes.push_back({time, {bpm += segment.bpm_per_second * seconds, from_seconds(seconds)}});
        }
    }
    return changes;
}

bool is_in_tempo_map(const Action& action) {
    return std::holds_alternative<actions::SetTempo>(action) ||
           std::holds_alternative<actions::SetSignature>(action);
}

} // namespace tutti::charts::funkin
