#pragma once

#include "game/app/select/commands.h"
#include "game/ui/drawing.h"

#include <optional>
#include <string_view>
#include <vector>

namespace tutti::app {

/// The device that was last used. Hints name its buttons; a finger needs none.
enum class Hints : std::uint8_t { keys, gamepad, none };

/// The lesser of the two inks that read on any song's art.
inline constexpr Colour ink_on_art = mix(theme::ink, theme::ink_soft, 0.5F);

/// Draws song select's buttons, in units, and notes where each is.
struct ButtonPainter {
    Canvas& canvas;
    std::vector<TapTarget>& targets;
    std::optional<TapTarget> hovered;
    Hints hints = Hints::keys;
    /// The chosen song's game's.
    Colour colour;

    enum class Emphasis { bare, plain, warning, primary };

    /// An empty label means the command's own. The hint is left out where it does not fit.
    void button(const Rect& area, Command command, Emphasis emphasis = Emphasis::plain,
                std::string_view label = {}) const;
    /// A plain button for the caller to draw an icon on.
    void plate(const Rect& area, Command command) const;
    /// What a button's words take, with its hint.
    float width_of(Command command, std::string_view label = {}) const;
    /// Notes a target, and returns whether the mouse is on it.
    bool add(const TapTarget& target) const;
    std::string_view hint_for(Command command) const;
};

/// Dark glass, through which the art shows.
Paint glass(bool is_hovered = false);

} // namespace tutti::app
