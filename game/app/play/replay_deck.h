#pragma once

#include "game/stage/stage.h"
#include "game/ui/metrics.h"

#include <array>
#include <atomic>

namespace tutti::app {

/// Pauses, seeks and slows a replay, by key, gamepad and finger. Its bar lies below the playfield.
class ReplayDeck {
public:
    enum class Command : std::uint8_t { back, play, forward, slower, faster };

    /// In pixels.
    struct Layout {
        explicit Layout(const ui::Metrics& metrics);

        /// What is left for the playfield.
        Vec2 field;
        Rect bar;
        /// By command.
        std::array<Rect, 5> buttons;
        Rect clock;
        Rect timeline;
        Rect speed;
    };

    explicit ReplayDeck(stage::Stage& stage) : stage_(stage) {}

    /// `layout` is null while the bar is hidden.
    void handle(const InputEvent& event, const Layout* layout);
    /// Whether the picture may still change after a seek, as the chart's pictures are decoded.
    bool is_stirred(HostTime now) const { return now < stirred_ + 500ms; }

    /// On the drawing thread.
    static void draw(Canvas& canvas, const Layout& layout, const stage::StagePicture::Drawn& stage);

private:
    void perform(Command command);
    bool handle_pointer(const PointerEvent& pointer, const Layout* layout);
    void go_to(SongTime time);

    struct Drag {
        int pointer = 0;
        bool was_playing = false;
    };

    stage::Stage& stage_;
    std::optional<Drag> drag_;
    HostTime stirred_{};
};

} // namespace tutti::app
