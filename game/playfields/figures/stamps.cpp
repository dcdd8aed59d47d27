#include "game/playfields/figures/stamps.h"

#include <algorithm>

namespace tutti::playfields {

Cutout& Stamps::cutout_for(std::uint64_t key) {
    constexpr std::size_t most = 128;
    if (const auto found = std::ranges::find(stamps_, key, &Stamp::key); found != stamps_.end()) {
        return found->cutout;
    }
    stamps_.resize(most);
    Stamp& stamp = stamps_[made_++ % most];
    stamp.key = key;
    return stamp.cutout;
}

} // namespace tutti::playfields
