#pragma once

#include <algorithm>
#include <cstdint>

namespace tutti::engine {

/// An sRGB colour with straight alpha, each part from 0 to 1. The default is transparent.
struct Colour {
    float r = 0;
    float g = 0;
    float b = 0;
    float a = 0;

    /// From 0xRRGGBB.
    static constexpr Colour hex(std::uint32_t rgb, float alpha = 1) {
        const auto part = [rgb](unsigned shift) { return static_cast<float>((rgb >> shift) & 0xFFU) / 255; };
        return {part(16), part(8), part(0), alpha};
    }

    constexpr Colour with_alpha(float alpha) const { return {r, g, b, alpha}; }
    /// With its alpha multiplied by `opacity`.
    constexpr Colour faded(float opacity) const { return {r, g, b, a * opacity}; }
    /// Moved towards white, or black, by `amount` from 0 to 1.
    constexpr Colour lighter(float amount) const;
    constexpr Colour darker(float amount) const;

    constexpr bool operator==(const Colour&) const = default;
};

inline constexpr Colour white{1, 1, 1, 1};
inline constexpr Colour black{0, 0, 0, 1};
inline constexpr Colour transparent{};

/// `from` at 0, `to` at 1; `amount` is clamped.
constexpr Colour mix(Colour from, Colour to, float amount) {
    const float weight = std::clamp(amount, 0.0F, 1.0F);
    const auto part = [weight](float start, float end) { return start + (end - start) * weight; };
    return {part(from.r, to.r), part(from.g, to.g), part(from.b, to.b), part(from.a, to.a)};
}

constexpr Colour Colour::lighter(float amount) const {
    return mix(*this, white.with_alpha(a), amount);
}

constexpr Colour Colour::darker(float amount) const {
    return mix(*this, black.with_alpha(a), amount);
}

} // namespace tutti::engine
