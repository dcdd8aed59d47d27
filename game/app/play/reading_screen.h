#pragma once

#include "engine/base/task_queue.h"
#include "game/app/play/opening.h"
#include "game/stage/play_request.h"
#include "game/stage/stage.h"

namespace tutti::app {

struct Reader {
    /// What gave the setup. It is loaded again, in full and on another thread.
    stage::PlayRequest request;
    std::function<stage::PlaySetup(stage::PlayRequest)> load = [](const stage::PlayRequest& whole) {
        return stage::load_setup(whole);
    };
    /// Opens what is to follow. The screen has closed by then.
    std::function<void(const stage::PlaySetup&)> done;
    /// Called from the handler of what `load` or `done` threw.
    std::function<void(const std::exception&)> failed;
};

/// The opening of a play whose chart is still being read. Its last block may hold its first note, so the song
/// waits for all of it.
class ReadingScreen final : public ui::Screen {
public:
    /// `glimpse` has the chart's first notes.
    ReadingScreen(ui::Shell& shell, const stage::PlaySetup& glimpse, stage::Preferences preferences,
                  bool has_card, Reader reader);

    void enter() override;
    void leave() override;
    void handle(const InputEvent& event) override;
    void step(HostTime now) override;
    ui::Pace pace(HostTime now) const override;
    bool is_keyed_feed() const override { return stage_.preferences().look.key_colour.has_value(); }
    void draw(engine::Canvas& canvas, HostTime now) override;

private:
    void hand_over();

    ui::Shell& shell_;
    stage::Stage stage_;
    std::optional<Opening> opening_;
    Reader reader_;
    /// The player has gone, or their pad has. The play is to hear of it.
    std::optional<InputEvent> desertion_;
    std::atomic<double> share_read_ = 0;
    Task<stage::PlaySetup> whole_;
    TaskQueue tasks_;
};

} // namespace tutti::app
