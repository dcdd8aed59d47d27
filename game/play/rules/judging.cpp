#include "game/play/rules/judging.h"

namespace tutti::play {

Judging judging_for(const charts::Chart& chart, const PlayOptions& options) {
    const MakeJudging make = options.rules->versions[static_cast<std::size_t>(options.rules.number - 1)];
    Judging judging = make(chart, Rate(options.rate), options.rules.mods);
    if (options.playfield.touch.zones && judging.rules.surface) {
        HitBox& box = judging.rules.surface->box;
        box = {.across = std::max(box.across, 0.5F)};
    }
    return judging;
}

} // namespace tutti::play
