#pragma once

#include "charts/chart.h"
#include "charts/formats/file_name.h"
#include "charts/formats/source.h"

/// What the charts of every Funkin' engine have in common.
namespace tutti::charts::funkin {

inline constexpr CharacterIndex player = 0;
inline constexpr CharacterIndex opponent = 1;
inline constexpr CharacterIndex dancer = 2;

inline constexpr int usual_keys = 4;
inline constexpr int most_enigma_keys = 9;
inline constexpr double usual_bpm = 100;
/// Pixels of a 720-high screen that a note travels in a second, at a JSON chart's speed of 1.
inline constexpr double pixels_per_second = 450;
/// Past this speed a note would cross the screen in under a microsecond.
inline constexpr double fastest_speed = 1e6;
/// Of an animation that an event plays without saying for how long.
inline constexpr SongTime usual_animation_length = std::chrono::milliseconds(600);

/// In the order of `Role`.
inline constexpr std::array<std::string_view, 4> enigma_cast_keys{"playerChar", "cpuChar", "gfChar",
                                                                  "additionalChars"};

constexpr double in_milliseconds(SongTime time) {
    return static_cast<double>(time.count()) / 1000;
}

/// Two strumlines of four keys, the usual three characters, and times in milliseconds.
Chart start_chart(const std::filesystem::path& file, std::string_view rules);

/// A step is a quarter of a beat.
SongTime length_of_steps(double steps, double bpm);

/// `speed` is in a JSON chart's unit.
void set_speed(Chart& chart, double speed);
void set_difficulty(Chart& chart, std::string difficulty);
void set_notes(Chart& chart, std::shared_ptr<const NoteStore> notes);

/// The character that events call `bf`, `dad`, `girlfriend` and the like.
std::optional<CharacterIndex> character_called(std::string_view name);
/// A rate in whole beats from any number; 0 is never.
int beats_in(double rate);

/// `#RRGGBB`.
std::optional<Rgba> freeplay_colour(std::string_view text);

/// The name of a song's folder and files: `Philly Nice!` is `philly-nice`.
std::string song_id(std::string_view title);
/// `hard` for `SONG-hard.json`; empty for `SONG.json`.
std::string difficulty_suffix(const Source& source, std::string_view title);

} // namespace tutti::charts::funkin
