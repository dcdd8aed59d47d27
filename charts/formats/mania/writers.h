#pragma once

#include "charts/formats/format.h"

namespace tutti::charts::mania {

std::vector<Loss> write_osu(const Song& song, const Chart& chart, Output& output);

/// Lines for `[HitObjects]`, and entries for `HitObjects`.
std::string write_osu_notes(const Chart& chart, std::span<const TypedNote> notes);
std::string write_quaver_notes(const Chart& chart, std::span<const TypedNote> notes);

} // namespace tutti::charts::mania
