#pragma once

#include "charts/formats/writing/capacity.h"

/// Games differ in where they start a song's music. A chart stays in step with it by moving as far.
namespace tutti::charts {

/// The instrumental, or null for a chart with no audio.
const AudioStem* music_of(const Chart& chart);

/// How much later the format plays the chart's music.
SongTime music_shift(const Chart& chart, const Capacity& capacity);

/// Makes everything later, the audio too. `notes` are the chart's own.
void delay_chart(Chart& chart, std::vector<Note> notes, SongTime delay);

} // namespace tutti::charts
