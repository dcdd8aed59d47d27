#pragma once

#include "game/app/practice/commands.h"
#include "game/app/practice/flat_view.h"
#include "game/app/practice/recorder.h"
#include "game/app/practice/tap_tempo.h"
#include "game/app/practice/transport.h"

namespace tutti::app {

/// All that the drawing thread is told of the practice screen's interface. Copying it allocates nothing.
struct PracticeView {
    /// Null until a chart has been read.
    stage::StagePicture* picture = nullptr;
    std::shared_ptr<const Survey> survey;
    std::shared_ptr<const Waveform> waveform;
    /// Null when there are none to show.
    std::shared_ptr<const DiagnosticList> diagnostics;
    /// The one of them that is shown over the dock.
    std::size_t diagnostic = 0;
    std::shared_ptr<const Passage> passage;
    std::shared_ptr<const TappedPart> take = std::make_shared<const TappedPart>();
    std::shared_ptr<const std::string> message;

    bool playing = false;
    bool autoplay = false;
    bool recording = false;
    bool notes_fall = true;
    double rate = 1;
    playfields::NoteSpeed note_speed;
    stage::Assists assists;
    Loop loop;
    /// Where the last save that changed anything first did.
    std::optional<SongTime> edit;

    bool watching = false;
    bool inspecting = false;
    bool flat = false;
    bool lists_keys = false;
    /// Of the buttons, on a small screen.
    int page = 0;
    int steps_per_beat = 4;
    /// The song time across the waveform.
    SongTime zoom = std::chrono::seconds(8);
    TempoEstimate taps;

    /// In pixels.
    std::optional<engine::Vec2> pointer;
    /// The button that a gamepad is on.
    std::optional<PracticeCommand> focus;

    PracticeLayout layout(const ui::Metrics& metrics) const {
        return {metrics, {watching, inspecting, flat, diagnostics && picture != nullptr, page}};
    }
    FlatShape flat_shape(const PracticeLayout& parts) const {
        // A take grows behind the playhead.
        return {parts.flat, parts.scale, parts.compact, zoom, notes_fall, recording ? 0.7F : 0.3F};
    }
};

} // namespace tutti::app
