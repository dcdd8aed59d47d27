#include "game/app/practice/commands.h"

#include <array>

namespace tutti::app {
namespace {

using engine::Key;

constexpr auto commands = std::to_array<CommandEntry>({
    {PracticeCommand::play, "Play or pause", Key::enter, Key::space},
    {PracticeCommand::restart, "Play from the loop's start", Key::grave},
    {PracticeCommand::play_edit, "Play from a bar before the edit", Key::f5, Key::backspace},
    {PracticeCommand::bar_back, "Back a bar", Key::page_up, Key::none, true},
    {PracticeCommand::bar_forward, "Forward a bar", Key::page_down, Key::none, true},
    {PracticeCommand::beat_back, "Back a beat", Key::left, Key::none, true},
    {PracticeCommand::beat_forward, "Forward a beat", Key::right, Key::none, true},
    {PracticeCommand::step_back, "Back a snap step", Key::up, Key::none, true},
    {PracticeCommand::step_forward, "Forward a snap step", Key::down, Key::none, true},
    {PracticeCommand::to_start, "Go to the start", Key::home},
    {PracticeCommand::to_end, "Go to the last note", Key::end},
    {PracticeCommand::loop_start, "Start the loop here", Key::left_bracket},
    {PracticeCommand::loop_end, "End the loop here", Key::right_bracket},
    {PracticeCommand::loop_clear, "Clear the loop", Key::backslash},
    {PracticeCommand::slower, "Slower", Key::minus, Key::keypad_minus, true},
    {PracticeCommand::faster, "Faster", Key::equals, Key::keypad_plus, true},
    {PracticeCommand::notes_slower, "Lower the note speed", Key::f8, Key::comma, true},
    {PracticeCommand::notes_faster, "Raise the note speed", Key::f9, Key::period, true},
    {PracticeCommand::autoplay, "Autoplay", Key::f2},
    {PracticeCommand::tick, "Assist tick", Key::f3},
    {PracticeCommand::metronome, "Metronome", Key::f4},
    {PracticeCommand::zoom_in, "Zoom the waveform in", Key::insert, Key::none, true},
    {PracticeCommand::zoom_out, "Zoom the waveform out", Key::del, Key::none, true},
    {PracticeCommand::inspector, "Inspector", Key::tab},
    {PracticeCommand::snap, "Change the snap", Key::f6},
    {PracticeCommand::copy_time, "Copy the snapped time", Key::f7, Key::c},
    {PracticeCommand::tap, "Tap the beat", Key::t},
    {PracticeCommand::flat_view, "Flat view", Key::digit_1, Key::v},
    {PracticeCommand::next_finding, "Next error or finding", Key::digit_2, Key::n},
    {PracticeCommand::record, "Record a take, or stop", Key::digit_3, Key::r},
    {PracticeCommand::copy_take, "Copy the take", Key::digit_4, Key::y},
    {PracticeCommand::discard_take, "Discard the take", Key::digit_5, Key::x},
    {PracticeCommand::more_tools, "More buttons, on a small screen", Key::f10},
    {PracticeCommand::key_list, "List the keys", Key::f1},
    {PracticeCommand::leave, "Pause, then leave", Key::escape},
});
static_assert(commands.size() == static_cast<std::size_t>(PracticeCommand::leave) + 1);
static_assert(std::ranges::is_sorted(commands, {}, &CommandEntry::command));

} // namespace

std::span<const CommandEntry> command_table() {
    return commands;
}

const CommandEntry& entry_of(PracticeCommand command) {
    return commands.at(static_cast<std::size_t>(command));
}

std::optional<PracticeCommand> command_for(const engine::KeyEvent& event, const stage::Bindings* lanes) {
    // A player who holds Ctrl as a lane's key means nothing else by it.
    const bool overrides = lanes == nullptr || (event.modifiers.control && !lanes->uses(Key::left_control) &&
                                                !lanes->uses(Key::right_control));
    if (!event.pressed || event.key == Key::none || (!overrides && lanes->uses(event.key))) {
        return std::nullopt;
    }
    for (const CommandEntry& entry : commands) {
        if ((entry.key == event.key || entry.other_key == event.key) && (entry.repeats || !event.repeat)) {
            return entry.command;
        }
    }
    return std::nullopt;
}

std::vector<std::vector<std::string>> command_key_labels() {
    std::vector<std::vector<std::string>> labels;
    for (const CommandEntry& entry : commands) {
        labels.push_back({engine::key_label(entry.key)});
        if (entry.other_key != Key::none) {
            labels.back().push_back(engine::key_label(entry.other_key));
        }
    }
    return labels;
}

} // namespace tutti::app
