#include "engine/graphics/text/distance_field.h"

namespace tutti::engine {
namespace {

constexpr float unreached = 1e9F;

} // namespace

DistanceField::DistanceField(int longest_side) {
    const auto side = static_cast<std::size_t>(longest_side);
    to_ink_.reserve(side * side);
    to_paper_.reserve(side * side);
    field_.reserve(side * side);
    envelope_.reserve(side);
}

std::span<const std::uint8_t> DistanceField::measure(const GlyphBitmap& bitmap, int spread) {
    const PixelSize size{bitmap.size.width + 2 * spread, bitmap.size.height + 2 * spread};
    const auto width = static_cast<std::size_t>(size.width);
    const std::size_t count = width * static_cast<std::size_t>(size.height);
    to_ink_.assign(count, unreached);
    to_paper_.assign(count, 0);
    for (int y = spread; y < size.height - spread; ++y) {
        const std::uint8_t* coverage = bitmap.coverage + (y - spread) * bitmap.pitch;
        for (int x = spread; x < size.width - spread; ++x, ++coverage) {
            // In a partly covered pixel, the coverage tells how far the outline is from the centre.
            const float depth = static_cast<float>(*coverage) / 255 - 0.5F;
            const std::size_t index = static_cast<std::size_t>(y) * width + static_cast<std::size_t>(x);
            to_ink_[index] = *coverage == 0 ? unreached : (depth < 0 ? depth * depth : 0);
            to_paper_[index] = *coverage == 255 ? unreached : (depth > 0 ? depth * depth : 0);
        }
    }
    spread_distances(to_ink_, size);
    spread_distances(to_paper_, size);
    field_.resize(count);
    const float levels_per_pixel = 127.5F / static_cast<float>(spread);
    for (std::size_t index = 0; index < count; ++index) {
        const float depth = std::sqrt(to_paper_[index]) - std::sqrt(to_ink_[index]);
        field_[index] = static_cast<std::uint8_t>(std::clamp(128 + depth * levels_per_pixel, 0.0F, 255.0F));
    }
    return field_;
}

void DistanceField::spread_distances(std::vector<float>& grid, PixelSize size) {
    for (int x = 0; x < size.width; ++x) {
        spread_along(grid.data() + x, size.width, size.height);
    }
    for (int y = 0; y < size.height; ++y) {
        spread_along(grid.data() + std::ptrdiff_t{y} * size.width, 1, size.width);
    }
}

/// Felzenszwalb and Huttenlocher's transform: the lower envelope of a parabola at each reached pixel.
void DistanceField::spread_along(float* line, std::ptrdiff_t stride, int length) {
    envelope_.clear();
    for (int index = 0; index < length; ++index) {
        Parabola added{static_cast<float>(index), line[index * stride], -unreached};
        if (added.height >= unreached) {
            continue;
        }
        while (!envelope_.empty()) {
            const Parabola& last = envelope_.back();
            added.from = ((added.height - last.height) / (added.position - last.position) + added.position +
                          last.position) /
                         2;
            if (added.from > last.from) {
                break;
            }
            envelope_.pop_back();
        }
        envelope_.push_back(added);
    }
    auto lowest = envelope_.begin();
    for (int index = 0; index < length && !envelope_.empty(); ++index) {
        const auto position = static_cast<float>(index);
        while (lowest + 1 != envelope_.end() && (lowest + 1)->from < position) {
            ++lowest;
        }
        line[index * stride] = lowest->height + (position - lowest->position) * (position - lowest->position);
    }
}

} // namespace tutti::engine
