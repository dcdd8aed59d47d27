#pragma once

#include "engine/graphics/layer.h"
#include "game/playfields/backgrounds/shot.h"
#include "game/playfields/playfield.h"

namespace tutti::playfields {

/// A chart's own images and video: two layers behind the notes and one in front.
///
/// Making one needs no OpenGL context. All but `warnings` belongs to the drawing thread.
class Backgrounds {
public:
    /// The chart must outlive it. It goes on with the pictures of `before`, if they are the same.
    Backgrounds(const charts::Art& art, const charts::Chart& chart, const Backgrounds* before);

    /// Finds a frame's pictures and asks for those that come next. With `exact` it waits for them; otherwise
    /// the picture before stands in for one that is late.
    void prepare(const Frame& frame, bool exact);
    /// Whether `draw_behind` fills the screen, so that no scenery need be drawn under it.
    bool hides_scenery() const;
    void draw_behind(engine::Canvas& canvas);
    void draw_in_front(engine::Canvas& canvas) const;

    /// One for each file that could not be shown so far.
    std::vector<std::string> warnings() const { return store_->warnings(); }

private:
    using Layer = charts::BackgroundChange::Layer;

    /// What one layer draws in this frame.
    struct Stack {
        backgrounds::Shot current;
        backgrounds::Shot leaving;
        charts::BackgroundChange::Transition transition{};
        /// 1 when nothing is leaving.
        float progress = 1;

        void draw(engine::Canvas& canvas) const;
        /// Changes `key` by all that the drawing depends on.
        void stir(std::uint64_t& key) const;
    };

    backgrounds::Shot shot_of(const backgrounds::Cue& cue, Layer layer, const Frame& frame);
    Stack stack_of(Layer layer, const Frame& frame);
    void anticipate(Layer layer, const Frame& frame);

    backgrounds::Schedule schedule_;
    std::shared_ptr<backgrounds::PictureStore> store_;
    Stack back_;
    Stack second_;
    Stack front_;
    /// The two layers behind, drawn again only when they change.
    engine::Layer composed_;
};

} // namespace tutti::playfields
