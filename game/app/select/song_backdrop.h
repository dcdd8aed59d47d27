#pragma once

#include "game/app/select/art_cache.h"
#include "game/app/select/select_layout.h"
#include "game/ui/screen.h"

#include <array>

namespace tutti::app {

/// The chosen song's art behind song select, shaded where words stand on it. The last song's stays until the
/// next has been decoded, and then fades into it. It belongs to the drawing thread.
class SongBackdrop {
public:
    /// `song` may be null. Returns whether the picture has changed, and so may again in the next frame.
    bool follow(ArtCache& cache, const library::SongEntry* song, HostTime now, bool abruptly);
    /// In the same frame as `follow`.
    void draw(Canvas& canvas, const SelectLayout& layout);

private:
    struct Picture {
        /// Tells it from any other; 0 for none.
        std::uint64_t key = 0;
        Colour colour;
        /// Good for this frame only.
        const engine::Texture* art = nullptr;
    };

    /// The one in front fades in over the other.
    std::array<Picture, 2> pictures_;
    std::array<engine::Layer, 2> layers_;
    std::size_t front_ = 0;
    HostTime changed_at_{};
    float faded_in_ = 1;
};

} // namespace tutti::app
