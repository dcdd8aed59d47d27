#pragma once

#include <cstddef>
#include <cstdint>

/// What a chart may hold. Each is set above what real charts need; docs/limits.md lists them.
namespace tutti::charts::limits {

/// A text chart is read whole.
inline constexpr std::uintmax_t text_bytes = std::uintmax_t{256} << 20;
/// JSON is streamed, but source offsets are 32 bits wide.
inline constexpr std::uintmax_t json_bytes = std::uintmax_t{2} << 30;
inline constexpr std::size_t json_nesting = 64;
/// Held at once; notes are not, as they stream.
inline constexpr std::size_t json_values = 4'000'000;
/// Of all of a file's charts together. A chart that streams from disk has no such limit.
inline constexpr std::size_t notes_in_memory = 50'000'000;
/// Of a chart that streams from disk: how many a reader may have to hold to put them in time order.
inline constexpr std::size_t notes_out_of_order = std::size_t{1} << 20;
inline constexpr std::size_t note_types = 65'536;
inline constexpr std::size_t charts_in_file = 1'000;
inline constexpr std::size_t scroll_groups = 10'000;
/// Changes of tempo and of scroll speed.
inline constexpr std::size_t timing_points = 2'000'000;
inline constexpr std::size_t keysounds = 10'000;
inline constexpr std::size_t events = 1'000'000;
/// Of one side.
inline constexpr int lanes = 32;
inline constexpr int sides = 8;
inline constexpr double bpm = 1e9;
/// A chart's script, over its whole run.
inline constexpr std::size_t script_bytes = std::size_t{1} << 20;
inline constexpr std::size_t script_memory = std::size_t{32} << 20;
inline constexpr std::size_t script_string = std::size_t{64} << 10;
inline constexpr std::uint64_t script_steps = 10'000'000;
inline constexpr int script_seconds = 10;
inline constexpr std::size_t script_events = 100'000;
/// Diagnostics kept for one song; further ones are only counted.
inline constexpr std::size_t diagnostics = 1'000;

} // namespace tutti::charts::limits
