#pragma once

#include "game/app/clip/clip_exporter.h"
#include "game/app/clip/clip_timeline.h"
#include "game/profile/profile.h"
#include "game/stage/stage.h"
#include "game/ui/menu_screen.h"
#include "game/ui/metrics.h"
#include "game/ui/widgets/option_list.h"

#include <functional>
#include <optional>
#include <vector>

namespace tutti::app {

/// What opens a `ClipScreen` on a play, which is to look and sound as the settings are now. Unset where no
/// clip can be made of it.
std::function<void()> clip_opener(ui::Shell& shell, const profile::Profile& profile, const Report& report);

/// In units.
struct ClipLayout {
    explicit ClipLayout(const ui::Metrics& metrics);

    Rect heading;
    Rect picture;
    Rect timeline;
    Rect options;
};

/// Chooses a part of a play, shows it, and hands it to the exporter.
class ClipScreen final : public ui::MenuScreen {
public:
    /// Throws as `Stage` does.
    ClipScreen(ui::Shell& shell, ClipExporter& exporter, Report report, profile::Settings settings,
               stage::Preferences preferences);

private:
    using Edge = ClipTimeline::Edge;

    void on_enter() override;
    void on_leave() override;
    void on_event(const InputEvent& event) override;
    void on_step(HostTime now) override;
    bool repeats_directions() const override { return true; }
    void on_draw(Canvas& canvas, HostTime now) override;

    std::vector<ui::Option> make_options();
    void nudge(Edge edge, std::chrono::seconds by);
    void toggle_playing();
    /// Pauses there.
    void show(Edge edge);
    void start_export();
    void draw_picture(Canvas& canvas, const Rect& area, HostTime now);

    ClipExporter& exporter_;
    /// A copy, as a last frame may be drawn after the exporter is gone.
    std::string folder_words_ = exporter_.folder_words();
    Report report_;
    profile::Settings settings_;
    stage::Stage stage_;
    ClipTimeline timeline_;
    std::size_t quality_ = 0;
    /// To go to at the next step, as a finger moves more often than that.
    std::optional<Edge> wanted_;
    /// The exporter's, as of the last step. Nothing while it is idle.
    std::optional<int> percent_;
    ui::OptionList list_;
    /// In pixels, as last drawn.
    Rect timeline_area_;
    engine::Layer still_parts_;
    engine::Layer picture_;
    std::uint64_t frames_ = 0;
};

} // namespace tutti::app
