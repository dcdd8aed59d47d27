#include "game/app/select/commands.h"

#include "game/ui/widgets/menu_action.h"

#include <array>

namespace tutti::app {
namespace {

using engine::Key;
using engine::PadButton;

/// In the order of `Command`.
constexpr auto command_infos = std::to_array<CommandInfo>({
    {"Play", Key::enter, "Enter", PadButton::a, "A"},
    {"Options", Key::tab, "Tab", PadButton::x, "X"},
    {"Search"},
    {"Show all songs", Key::none, "Esc", std::nullopt, "B"},
    {"Sort and filter", Key::f1, "F1"},
    {"Random", Key::f2, "F2", PadButton::right_stick, "R3"},
    {"Favourite", Key::f3, "F3", PadButton::left_stick, "L3"},
    {"Play all", Key::f4, "F4"},
    {"Scores", Key::f6, "F6"},
    {"Fetch video", Key::f9, "F9"},
    {"Look for new songs", Key::f5, "F5"},
    {"Folders", Key::f7, "F7"},
    {"Skipped files", Key::f10, "F10"},
    {"Settings", Key::f8, "F8"},
    {"Menu", Key::none, "Esc", PadButton::y, "Y"},
    {"Add songs"},
    {"Add music"},
    {"Fold or unfold all packs"},
    {"Remove song or pack", Key::del, "Del"},
});

} // namespace

const CommandInfo& info_of(Command command) {
    return command_infos.at(static_cast<std::size_t>(command));
}

std::optional<Command> command_of(const engine::InputEvent& event) {
    if (ui::menu_action(event) == ui::MenuAction::accept) {
        return Command::play;
    }
    const auto found = std::ranges::find_if(command_infos, [&](const CommandInfo& info) {
        return (info.key != Key::none && ui::is_press(event, info.key)) ||
               (info.button && ui::is_press(event, *info.button));
    });
    return found == command_infos.end() ? std::nullopt
                                        : std::optional(static_cast<Command>(found - command_infos.begin()));
}

} // namespace tutti::app
