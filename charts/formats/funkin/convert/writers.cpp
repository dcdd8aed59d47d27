#include "charts/formats/funkin/convert/writers.h"

#include "charts/formats/funkin/basics.h"
#include "charts/formats/writing/media_copies.h"
#include "charts/formats/writing/tidy.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tutti::charts::funkin {

std::string write_vslice_notes(const Chart& chart, std::span<const TypedNote> notes) {
    std::string text;
    for (const TypedNote& note : notes) {
        text += fmt::format(
            "{{\"t\": {}, \"d\": {}{}}},\n", milliseconds_text(note.time + file_offset(chart.tempo)),
            note.side * usual_keys + note.lane,
            note.length > SongTime::zero() ? ", \"l\": " + milliseconds_text(note.length) : "");
    }
    return text;
}

std::string write_codename_notes(const Chart& /*chart*/, std::span<const TypedNote> notes) {
    std::string text;
    for (const TypedNote& note : notes) {
        text += fmt::format("{{\"time\": {}, \"id\": {}, \"sLen\": {}, \"type\": 0}},\n",
                            milliseconds_text(note.time), note.lane, milliseconds_text(note.length));
    }
    return text;
}

double speed_of(const Chart& chart) {
    constexpr double comfortable = 2;
    return chart.scroll.unit == ScrollUnit::pixels ? chart.scroll.units_per_second / pixels_per_second
                                                   : comfortable;
}

SongTime file_offset(const TempoMap& tempo) {
    return -tempo.time_at(0);
}

std::vector<TempoChange> tempo_changes(const TempoMap& tempo) {
    std::vector<TempoChange> changes;
    const std::span<const TempoSegment> segments = tempo.segments();
    double bpm = segments.front().bpm;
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

StemNames copy_stems(Conversion& conversion) {
    const std::vector<AudioStem>& stems = conversion.chart.audio;
    MediaCopies media(conversion);
    std::size_t copied = 0;
    const auto copy = [&](AudioStem::Part part, std::string_view name) {
        const auto stem = std::ranges::find(stems, part, &AudioStem::part);
        copied += stem == stems.end() ? 0 : 1;
        return stem == stems.end() ? std::string() : media.copy_as(stem->file, name);
    };
    StemNames names{.music = copy(AudioStem::Part::music, "Inst"),
                    .opponent = copy(AudioStem::Part::other_voice, "Voices-Opponent")};
    names.player = copy(AudioStem::Part::player_voice, names.opponent.empty() ? "Voices" : "Voices-Player");
    conversion.lose_if(copied < stems.size(), "audio beyond an instrumental and two voices is dropped");
    return names;
}

} // namespace tutti::charts::funkin
