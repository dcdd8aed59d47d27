#pragma once

#include "charts/song.h"
#include "game/play/input.h"
#include "game/play/play_options.h"

namespace tutti::tests {

/// Throws std::logic_error with the promise unless it holds.
void expect(bool holds, const char* promise);

/// Does to a song what the commands do, short of drawing and sound: lint, hash, events, scrolling and play.
void exercise_song(const charts::Song& song);

/// Plays to the end, looking at the screen on the way.
void exercise_play(const charts::Chart& chart, const play::PlayOptions& options,
                   std::span<const play::Input> inputs);

} // namespace tutti::tests
