#pragma once

#include "engine/base/task_queue.h"
#include "engine/graphics/image.h"
#include "game/stage/play_setup.h"
#include "game/ui/metrics.h"

#include <functional>

namespace tutti::app {

/// The first of its jacket, banner and background that can be read. Empty if none can, which is no reason to
/// fail.
engine::Image load_cover(const charts::Art& art, int longest_side);

/// A song's art and names, as the cards around a play show them. It belongs to the drawing thread.
class SongSleeve {
public:
    /// With `on_decoded`, which a worker calls to ask for a frame, it draws without the art until that is
    /// there. Otherwise it waits.
    SongSleeve(std::optional<Colour> key_colour, std::function<void()> on_decoded);

    /// Call it first in each frame. Returns a number that grows whenever the art changes, for a layer's key.
    std::uint64_t turn_to(Canvas& canvas, const stage::PlaySetup& setup);

    /// Fills the screen with the art, lit in the game's colour. On a key colour there is only an opaque
    /// `plate`, in pixels. It is costly: draw it inside a layer.
    void draw_backdrop(Canvas& canvas, const stage::PlaySetup& setup, const Rect& plate) const;
    /// The jacket, title, artist, level and `remark`: one above the other in a tall area, and side by side in
    /// a wide one. In units.
    void draw_heading(Canvas& canvas, const Rect& area, const stage::PlaySetup& setup,
                      std::string_view remark) const;

private:
    struct Art {
        engine::Image cover;
        engine::Image wash;
    };

    void draw_cover(Canvas& canvas, const Rect& area, const stage::PlaySetup& setup) const;

    std::optional<Colour> key_colour_;
    bool waits_;
    std::shared_ptr<const charts::Song> song_;
    std::uint64_t changes_ = 0;
    engine::Texture cover_;
    engine::Texture wash_;
    Task<Art> decoding_;
    TaskQueue tasks_;
};

} // namespace tutti::app
