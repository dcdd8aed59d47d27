#pragma once

#include "tools/demos/charting/cues.h"

#include <string>

namespace tutti::demos {

// Each function gives the bytes of one file.

/// Ensemble Stars text: NORMAL at the medium level, EXPERT at the hard one.
std::string ensemble_chart(const Song& song, Level level);
/// A saved Bestdori post.
std::string bestdori_chart(const Song& song);
std::string sif_chart(const Song& song);

enum class LivesimMode { bandori, sif };
/// An easy chart.
std::string livesim_chart(const Song& song, LivesimMode mode, std::string_view audio);

std::string funkin_view_notes(const Song& song);
std::string funkin_view_header(const Song& song, std::string_view audio_folder);
std::string funkin_view_events(const Song& song);
std::string enigma_chart(const Song& song, Level level);
std::string_view enigma_script();

/// Three dance charts and one for pump.
std::string ssc_file(const Song& song);

std::string osu_map(const Song& song, int keys, Level level);
std::string quaver_map(const Song& song, int keys, Level level);

} // namespace tutti::demos
