#pragma once

#include "engine/platform/input_event.h"
#include "game/stage/bindings.h"

#include <span>

namespace tutti::app {

/// All that can be asked of the practice screen, by key, button or gamepad.
// clang-format off
enum class PracticeCommand : std::uint8_t {
    play, restart, play_edit,
    bar_back, bar_forward, beat_back, beat_forward, step_back, step_forward, to_start, to_end,
    loop_start, loop_end, loop_clear, slower, faster, notes_slower, notes_faster,
    autoplay, tick, metronome, zoom_in, zoom_out,
    inspector, snap, copy_time, tap,
    flat_view, next_finding, record, copy_take, discard_take,
    more_tools, key_list, leave,
};
// clang-format on

struct CommandEntry {
    PracticeCommand command;
    std::string_view name;
    engine::Key key;
    /// Also works, and is shown second.
    engine::Key other_key = engine::Key::none;
    /// A held key does it again and again.
    bool repeats = false;
};

/// In the order of the enumeration.
std::span<const CommandEntry> command_table();
const CommandEntry& entry_of(PracticeCommand command);

/// `lanes` is null unless a person is playing. While one is, a lane's key is a command only with Ctrl.
std::optional<PracticeCommand> command_for(const engine::KeyEvent& event, const stage::Bindings* lanes);

/// What the user's keyboard prints on each command's keys, by command. Call it on the main thread.
std::vector<std::vector<std::string>> command_key_labels();

} // namespace tutti::app
