#include "game/playfields/figures/stamps.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <string_view>

namespace tutti::playfields {

float Stamps::density_for(const Canvas& canvas, const Rect& bounds) {
    constexpr float steps_to_double = 2;
    constexpr float longest_side = 512;
    const float density = std::exp2(std::ceil(std::log2(canvas.scale()) * steps_to_double) / steps_to_double);
    return canvas.is_software() && std::max(bounds.width, bounds.height) * density <= longest_side ? density
                                                                                                   : 0;
}

Stamps::Stamp& Stamps::stamp_for(std::initializer_list<float> traits, float density) {
    constexpr std::size_t most = 128;
    const std::string_view bytes(reinterpret_cast<const char*>(traits.begin()),
                                 traits.size() * sizeof(float));
    const std::uint64_t key =
        std::hash<std::string_view>{}(bytes) + std::uint64_t{std::bit_cast<std::uint32_t>(density)};
    if (const auto found = std::ranges::find(stamps_, key, &Stamp::key); found != stamps_.end()) {
        return *found;
    }
    stamps_.resize(most);
    Stamp& stamp = stamps_[made_++ % most];
    stamp.key = key;
    return stamp;
}

} // namespace tutti::playfields
