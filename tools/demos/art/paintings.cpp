#include "tools/demos/art/paintings.h"

#include "tools/demos/synth/modules.h"

namespace tutti::demos {
namespace {

constexpr Light night{0.002, 0.0025, 0.009};
constexpr Light gold{1, 0.55, 0.14};
constexpr Light ember{1, 0.2, 0.05};
constexpr Light rose{1, 0.07, 0.3};
constexpr Light violet{0.25, 0.1, 1};
constexpr Light cyan{0.04, 0.6, 1};
constexpr Light mint{0.1, 1, 0.62};

Light between(Light from, Light to, double share) {
    const double clamped = std::clamp(share, 0.0, 1.0);
    return from * (1 - clamped) + to * clamped;
}

double haze(double distance, double width) {
    return std::exp(-distance * distance / (width * width));
}

/// A bright core with a faint, wide halo, like a neon tube's.
double glow(double distance, double width) {
    return haze(distance, width) + 0.06 / (1 + distance * distance / (9 * width * width));
}

double fraction(double value) {
    return value - std::floor(value);
}

/// A number from 0 to 1 that looks random and depends only on its arguments.
double scatter(double index, double salt) {
    return fraction(43'758.5453 * std::sin(12.9898 * index + 78.233 * salt));
}

/// At most one star in each cell of a grid.
Light stars(double x, double y) {
    constexpr double cells = 11;
    const double cell = std::floor(x * cells) + 57 * std::floor(y * cells);
    const double distance = std::hypot(fraction(x * cells) - 0.15 - 0.7 * scatter(cell, 1),
                                       fraction(y * cells) - 0.15 - 0.7 * scatter(cell, 2));
    return Light{0.6, 0.7, 1} * (haze(distance / cells, 0.004) * std::pow(scatter(cell, 3), 5));
}

Light lantern_sky(double x, double y) {
    Light light = night + between(rose, violet, 0.45 + y) * (0.05 * haze(y + 0.45, 0.55));
    constexpr int count = 34;
    for (int i = 0; i < count; ++i) {
        // Far ones first, so that near ones cover them.
        const double nearness = std::pow((i + 1.0) / count, 5);
        const double size = 0.018 + 0.21 * nearness;
        const double across = (x - (2 * fraction(0.618 * i + 0.21) - 1) * (1 - 0.3 * nearness)) / size;
        const double up =
            (y + 0.33 - 0.3 * nearness - (1.3 - nearness) * fraction(0.381 * i * i)) / (1.2 * size);
        const double radius = std::hypot(across, up);
        const double paper = rise(1 - radius, 0.006 / size) * rise(0.9 - std::abs(up), 0.006 / size);
        const double ribs =
            1 - 0.4 * nearness * std::pow(std::sin(16 * up * (1 + 0.12 * across * across)), 8);
        const Light flame = ember * 0.5 + gold * (2.2 * haze(std::hypot(across, up + 0.3), 0.55));
        light = between(light + ember * (0.1 * haze(radius, 1.9)), flame * (ribs * (0.5 + 0.6 * nearness)),
                        paper);
    }
    return light;
}

/// Far lamps, out of focus.
Light blurred_lamps(double x, double y) {
    Light light;
    for (int i = 0; i < 70; ++i) {
        const double size = 0.04 + 0.11 * std::pow(scatter(i, 1), 2);
        const double distance =
            std::hypot(x - 1.9 * (2 * fraction(0.618 * i) - 1), y + 0.2 - 1.1 * std::pow(scatter(i, 2), 2.2));
        const double disc = rise(size - distance, 0.012) * (0.7 + 0.3 * rise(distance, size));
        const Light colour = i % 7 == 0 ? gold : between(mint, violet, 1.3 * scatter(i, 3));
        light += colour * (disc * (0.01 + 0.11 * std::pow(scatter(i, 4), 3)));
    }
    return light;
}

} // namespace

Light star_trails(double x, double y) {
    x -= 0.18;
    y -= 0.2;
    const double radius = std::hypot(x, y);
    Light light = night + violet * (0.07 * haze(radius, 0.8));
    for (int i = 0; i < 64; ++i) {
        const double orbit = 0.2 + 0.023 * i + 0.012 * scatter(i, 1);
        const double along = fraction(std::atan2(y, x) / tau + scatter(i, 2));
        const double trail = std::pow(along, 4 + 10 * orbit) * rise(1 - along, 0.004);
        const Light colour =
            between(gold, between(violet, cyan, scatter(i, 4)), 1.3 * orbit - 0.5 * scatter(i, 5));
        light += colour * (glow(radius - orbit, 0.004) * trail * (0.3 + 2.5 * scatter(i, 3)));
    }
    const double spikes = std::sqrt(std::abs(x)) + std::sqrt(std::abs(y));
    return light + gold * (9 * haze(spikes, 0.33) + 0.3 * haze(radius, 0.2)) + stars(x, y);
}

Light comet_tail(double x, double y) {
    const double behind = -0.8 * (x - 0.45) - 0.6 * (y - 0.42);
    const double aside = -0.6 * (x - 0.45) + 0.8 * (y - 0.42) + 0.12 * behind * behind;
    const double from_head = std::hypot(behind, aside);
    Light light = night + stars(x, y) + rose * (0.04 * haze(from_head, 0.8));
    for (int i = 0; i < 46 && behind > 0; ++i) {
        const double fan = 2 * fraction(0.618 * i) - 1;
        const double offset = fan * (0.13 * std::sqrt(behind) + 0.17 * behind);
        const double wave = std::sin(behind * (1 + 3 * scatter(i, 1)) + tau * scatter(i, 2));
        const double flicker = std::pow(wave, 4) * rise(behind, 0.1);
        const Light colour = i % 6 == 0 ? cyan : between(gold, rose, behind + 0.4 * std::abs(fan));
        light += colour * (2 * glow(aside - offset, 0.004) * flicker * decay(behind, 0.5));
    }
    return light + gold * (14 * glow(from_head, 0.04) * haze(from_head, 0.25));
}

Light lanterns_on_water(double x, double y) {
    constexpr double shore = -0.42;
    if (y > shore) {
        return lantern_sky(x, y);
    }
    const double depth = shore - y;
    const double ripple = std::sin(42 * std::log(depth + 0.12) + 2 * std::sin(5 * x + 20 * depth));
    return night + lantern_sky(x + 0.1 * depth * ripple, shore + 1.7 * depth) * (0.2 + 0.12 * ripple);
}

Light lantern_bay(double x, double y) {
    return lanterns_on_water(x * 0.56, y * 0.56 - 0.25) * 0.55;
}

Light deck_boards(double x, double y) {
    // Boards run toward a point above the picture.
    const double across = x * 7 / (3.4 - y);
    const double seam = haze(std::abs(fraction(across) - 0.5) - 0.5, 0.035);
    const double tone = (0.8 + 0.35 * scatter(std::floor(across), 4)) * (1 - 0.75 * seam);
    const Light wood = between(Light{0.012, 0.006, 0.022}, Light{0.1, 0.04, 0.07}, (y + 0.8) / 1.8);
    return wood * (tone * (0.5 + haze(x, 3))) + gold * (0.6 * glow(y - 0.98, 0.015));
}

Light light_beam(double x, double y) {
    const double cone = 0.5 * haze(x, 0.03 + 0.1 * (1 - y)) * rise(y + 0.95, 0.3) * rise(1 - y, 0.5);
    const double pool = 1.2 * haze(std::hypot(x / 4, y + 0.89), 0.045);
    // Black at its edges, so that added light shows no outline.
    return Light{1, 1, 1} * (std::max(cone + pool - 0.003, 0.0) * rise(0.5 - std::abs(x), 0.2));
}

Light two_voices(double x, double y) {
    const auto voice = [](double across, double up) {
        constexpr double spacing = 0.085;
        const double radius = std::hypot(across, up);
        const double angle = std::atan2(up, across);
        const double wavy = radius * (1 + 0.035 * radius * std::sin(9 * angle + 5 * radius));
        const double rings = glow((fraction(wavy / spacing) - 0.5) * spacing, 0.0045);
        const double facing = std::pow(0.55 + 0.45 * std::cos(angle - 0.6), 2);
        return 3 * rings * facing * haze(radius, 0.72) + 6 * haze(radius, 0.06) + 0.07 * haze(radius, 0.6);
    };
    return night + rose * voice(x + 0.52, y + 0.36) + cyan * voice(0.52 - x, 0.36 - y);
}

Light neon_horizon(double x, double y) {
    constexpr double horizon = -0.28;
    const double up = y - horizon;
    const double from_ring = std::hypot(x, std::abs(up) - 0.52) - 0.43;
    const Light ring_colour = between(rose, cyan, std::abs(up) * 1.1);
    const Light sky =
        night + violet * (0.1 * haze(up, 0.3) * haze(x, 1.5)) + cyan * (0.8 * glow(up, 0.004) * haze(x, 1));
    if (up > 0) {
        const double corona = from_ring > 0 ? 0.3 * decay(from_ring, 0.07) : 0;
        return sky + ring_colour * (2.5 * glow(from_ring, 0.007) + corona) +
               stars(x, y) * rise(from_ring, 0.1);
    }
    const double distance = 1 / (0.02 - up);
    const double rails = std::remainder(x * distance, 0.5) / std::hypot(distance, x * distance * distance);
    const double sleepers = std::remainder(distance, 0.5) / (distance * distance);
    const double grid = (glow(rails, 0.003) + glow(sleepers, 0.003)) * rise(-up - 0.04, 0.6);
    return sky + between(violet, cyan, -up) * (0.6 * grid) + ring_colour * (0.08 * haze(from_ring, 0.06));
}

Light neon_valley(double x, double y) {
    // Large enough for the ring to stand around the arrows.
    constexpr double enlargement = 1.6;
    constexpr double horizon = -0.45;
    const double up = y - horizon;
    const Light scene = neon_horizon(x / enlargement, y / enlargement);
    if (up < 0) {
        return scene + rose * (0.16 * haze(up, 0.2)) + violet * 0.025;
    }
    const auto peaks = [x](double spacing) { return std::abs(std::remainder(x / spacing + 0.2, 1)); };
    const double ridge = rise(std::abs(x) - 0.5, 1) * (0.12 + 0.5 * peaks(0.71) + 0.16 * peaks(0.23));
    const Light sunset =
        rose * (0.3 * haze(up, 0.5)) + ember * (0.4 * haze(up, 0.22)) + violet * (0.1 * haze(up, 1.2));
    const Light rock = night + violet * (0.01 + 0.12 * decay(std::abs(ridge - up), 0.08));
    return between(scene + sunset, rock, (ridge - up) / 0.004) + cyan * (0.9 * glow(up - ridge, 0.004));
}

Light neon_tunnel(double x, double y) {
    Light light = night + violet * (0.08 * haze(std::hypot(x, y), 0.8));
    for (int i = 0; i < 18; ++i) {
        const double size = 0.07 * std::pow(1.23, i);
        const double turn = 0.045 * (i - 12);
        const double across = x * std::cos(turn) - y * std::sin(turn);
        const double up = x * std::sin(turn) + y * std::cos(turn);
        const double edge = std::abs(across) + std::abs(up) - size;
        light += between(cyan, rose, (i - 6) / 9.0) * (glow(edge, 0.003 + 0.004 * size) * rise(size, 0.9));
    }
    return light;
}

Light falling_glass(double x, double y) {
    constexpr double horizon = -0.3;
    const double depth = horizon - y;
    Light light =
        night + between(mint, cyan, 0.6) * (0.045 * haze(depth, 0.35)) + violet * (0.02 * haze(y - 1, 0.9));
    light += depth < 0 ? blurred_lamps(x, y)
                       : blurred_lamps(x + 0.05 * depth * std::sin(55 * std::log(depth + 0.15)),
                                       horizon + 1.4 * depth) *
                             0.35;
    constexpr int count = 64;
    for (int i = 0; i < count; ++i) {
        const double nearness = std::pow((i + 1.0) / count, 3);
        const double across = x - 1.8 * (2 * fraction(0.618 * i + 0.57) - 1) * (1 - 0.45 * nearness);
        const double water = horizon - 0.03 - 0.5 * nearness;
        const Light colour =
            between(mint, i % 4 == 0 ? violet : cyan, 1.4 * scatter(i, 5)) * (0.25 + 1.5 * nearness);
        // Every other drop has landed.
        const double head = water + (i % 2 == 1 ? 0 : 0.2 + 1.3 * scatter(i, 6));
        const double width = 0.002 + 0.005 * nearness;
        const double trail = y > head ? decay(y - head, 0.1 + 0.3 * nearness) : haze(y - head, 2 * width);
        light += colour * (1.6 * glow(across, width) * trail +
                           3 * glow(std::hypot(across, (y - head) / 2), 1.6 * width));
        for (int ring = 1; ring <= 3 && i % 2 == 1; ++ring) {
            const double radius = (0.02 + 0.11 * nearness) * ring * (0.6 + 0.6 * scatter(i, 7));
            light += colour *
                     (0.7 / (ring * ring) * haze(std::hypot(across, 4 * (y - water)) - radius, 2.2 * width));
        }
    }
    return light;
}

} // namespace tutti::demos
