#pragma once

#include "charts/formats/writing/losses.h"

#include <algorithm>

namespace tutti::charts {

/// Something that a chart may have, and that only some formats can say.
enum class Feature : std::uint8_t {
    // Notes that are dropped without it.
    early_notes,
    fakes,
    mines,
    // Of a note.
    half_lanes,
    slides,
    turns,
    flicks,
    wide_flicks,
    lifts,
    rolls,
    skills,
    finale,
    fever,
    note_types,
    appearances,
    gestures,
    // Of a chart.
    stops,
    ramps,
    signatures,
    speeds,
    jumps,
    stretches,
    groups,
    shared_lanes,
    checkpoints,
    combo_steps,
    strictness,
    early_end,
    labels,
    events,
    cast,
    note_skin,
    voices,
    keysounds,
    backgrounds,
    // Of a header.
    subtitle,
    transliteration,
    genre,
    credit,
    origin,
    level,
    chart_name,
    colour,
    video_id,
    volume,
    preview,
    banner,
};

/// What a format can hold. A writer states it, and `Conversion` lists all else that a chart has as lost.
struct Capacity {
    /// The counts that a side may have, lowest first.
    std::vector<int> lanes;
    /// Of a chart that gives none, or fewer than this in a count that the format lacks.
    int usual_lanes = 4;
    int sides = 1;
    /// How many notes its player can hit or hold at once.
    int hands = 10;
    /// The song time at which its music starts.
    SongTime music_offset{};
    /// As `AudioStem::keep_encoder_delay`.
    bool keeps_encoder_delay = false;
    std::vector<Feature> features;

    bool has(Feature feature) const { return std::ranges::find(features, feature) != features.end(); }
};

/// Every count from 1.
std::vector<int> lanes_up_to(int most);

/// Counts what the format cannot say of a song and its chart, notes and events aside.
void count_chart_losses(const Song& song, const Chart& chart, const Capacity& capacity, Losses& losses);
/// The same of one note. Returns false if the note itself is lost.
bool count_note_losses(const Chart& chart, const Note& note, const Capacity& capacity, Losses& losses);

/// Whether a hold is judged between its ends, or leaves its lane.
bool is_slide(const Note& note, const NoteDetails& details);

} // namespace tutti::charts
