#pragma once

#include "engine/graphics/geometry.h"
#include "engine/platform/input_event.h"

namespace tutti::app {

/// What song select can be asked to do, besides moving through songs and charts.
// clang-format off
enum class Command : std::uint8_t {
    play, options, search, clear_search, filter, random, favourite, play_all, scores, fetch, rescan, folders,
    skipped, settings, menu, add_songs, attach_music, fold_all, remove_pack,
    enqueue, queue, cancel_clips,
};
// clang-format on

struct CommandInfo {
    std::string_view label;
    engine::Key key = engine::Key::none;
    std::string_view key_hint;
    /// The gamepad reaches those with no button through the menu.
    std::optional<engine::PadButton> button;
    std::string_view button_hint;
};

const CommandInfo& info_of(Command command);
/// The command whose key or gamepad button the event presses.
std::optional<Command> command_of(const engine::InputEvent& event);

/// Among the chosen song's charts, and among the scores that the page shows.
enum class ChartPlace : std::size_t {};
enum class ScorePlace : std::size_t {};

/// A part of the screen that can be tapped, in units.
struct TapTarget {
    engine::Rect area;
    std::variant<Command, ChartPlace, ScorePlace> meaning;

    bool operator==(const TapTarget&) const = default;
};

} // namespace tutti::app
