#pragma once

#include <string_view>

/// What Tutti runs in. A browser's page has no other programs, no files but those handed to it, and no way to
/// quit; in return it offers these. Call them on the main thread.
namespace tutti::engine::host {

bool is_browser();

/// What a page's file picker is opened for.
enum class Wanted { songs, music, backup };
/// Opens the host's own picker, if it has one. The choice arrives as if it were dropped.
bool pick_files(Wanted wanted);

/// Opens a phone's own keyboard on `text`, if the player is using a finger. Each change arrives as a whole
/// `TextEvent`.
bool edit_with_own_keyboard(std::string_view text);

/// Tells the page that a play has ended.
void announce_result(std::string_view json);

} // namespace tutti::engine::host
