#pragma once

#include "game/playfields/figures/cutout.h"

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <string_view>
#include <vector>

namespace tutti::playfields {

/// Drawings that recur unchanged and unturned: turned, a kept picture costs Mesa as much as the shapes do. A
/// graphics card draws each as it is, which is sharpest; without one, each is kept as a `Cutout`, and so must
/// be destroyed on the thread that drew it.
class Stamps {
public:
    /// `draw` keeps two pixels inside `bounds`, and depends on nothing but the `traits`.
    template <typename Draw>
    void show(Canvas& canvas, const Rect& bounds, std::initializer_list<float> traits, Draw&& draw) {
        if (!canvas.is_software()) {
            draw();
            return;
        }
        const std::uint64_t key = std::hash<std::string_view>{}(
            {reinterpret_cast<const char*>(traits.begin()), traits.size() * sizeof(float)});
        cutout_for(key).show(canvas, bounds, key, draw);
    }

private:
    struct Stamp {
        std::uint64_t key = 0;
        Cutout cutout;
    };

    /// Once there are many, a new one takes the place of the oldest.
    Cutout& cutout_for(std::uint64_t key);

    std::vector<Stamp> stamps_;
    std::size_t made_ = 0;
};

} // namespace tutti::playfields
