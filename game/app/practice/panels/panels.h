#pragma once

#include "game/app/practice/practice_layout.h"
#include "game/app/practice/practice_view.h"
#include "game/playfields/hud/short_text.h"
#include "game/ui/drawing.h"

/// The parts of the practice screen's picture. Each is a function of what it is given.
namespace tutti::app::panels {

using playfields::ShortText;

inline constexpr Colour take_colour = theme::pink;
Colour landmark_colour(Landmark::Kind kind);

/// What every panel draws with.
struct Desk {
    Canvas& canvas;
    const PracticeLayout& layout;
    const PracticeView& view;
    /// By command.
    std::span<const std::vector<std::string>> key_labels;

    /// From units.
    float px(float length) const { return length * layout.scale; }
    /// The same for the size of text, which a small screen keeps readable.
    float type(float size) const {
        return px(layout.compact ? std::max(size, ui::Metrics::least_text) : size);
    }
};

/// How well the machine keeps up.
struct Timing {
    double frame_ms = 0;
    /// How far the sound card's clock has run ahead of the computer's since the music last started.
    double drift_ms = 0;
};

/// The music and the notes around the playhead, under the beat grid.
void draw_waveform(const Desk& desk, const stage::StagePicture::Drawn& stage);
/// The whole song: density, labels, events, findings, the loop and the last edit.
void draw_timeline(const Desk& desk, const stage::StagePicture::Drawn& stage);
/// The buttons, the clock and the latest message.
void draw_toolbar(const Desk& desk, SongTime time);
void draw_inspector(const Desk& desk, const stage::StagePicture::Drawn& stage, const Timing& timing);
void draw_flat_view(const Desk& desk, SongTime now);
/// One of them, in the dock.
void draw_diagnostic(const Desk& desk, const DiagnosticList& diagnostics);
/// As many as fit, while there is no chart to show.
void draw_first_errors(const Desk& desk, const DiagnosticList& diagnostics);
void draw_key_list(const Desk& desk);

/// A diagnostic's or a note's line of source, scrolled so that the caret under it shows. It takes two lines.
void draw_excerpt(const Desk& desk, const Rect& area, std::string_view excerpt, std::size_t caret,
                  Colour caret_colour);

} // namespace tutti::app::panels
