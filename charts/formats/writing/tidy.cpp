#include "charts/formats/writing/tidy.h"

#include "engine/base/json_writer.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <sstream>

namespace tutti::charts {
namespace {

constexpr double arithmetic_noise = 1e-11;

struct Rounding {
    double value = 0;
    int decimals = 0;
};

Rounding round_within(double value, double tolerance) {
    constexpr int most_decimals = 22;
    double scale = 1;
    for (int decimals = 0; decimals < most_decimals; ++decimals, scale *= 10) {
        // Adding zero turns -0 into 0.
        if (const double near = std::round(value * scale) / scale + 0.0;
            std::abs(near - value) <= tolerance) {
            return {near, decimals};
        }
    }
    return {value, most_decimals};
}

} // namespace

double rounded(double value, double tolerance) {
    return round_within(value, tolerance).value;
}

std::string decimal(double value, double tolerance) {
    const Rounding near = round_within(value, tolerance);
    return fmt::format("{:.{}f}", near.value, near.decimals);
}

double rounded(double value) {
    return rounded(value, std::abs(value) * arithmetic_noise);
}

std::string decimal(double value) {
    return decimal(value, std::abs(value) * arithmetic_noise);
}

std::string milliseconds_text(SongTime time) {
    return decimal(static_cast<double>(time.count()) / 1000, 1e-4);
}

std::optional<Fraction> on_grid(double beats, double bpm, double slack) {
    static constexpr std::array denominators{4, 3, 6, 8, 12, 16, 24, 32, 48, 5, 7, 9, 10, 64, 96, 100, 192};
    constexpr std::size_t usual_denominators = 7;
    constexpr double farthest = 1e15;
    const auto search = [&](std::span<const int> among, double seconds) -> std::optional<Fraction> {
        for (const int denominator : among) {
            const Fraction line{std::llround(beats * denominator), denominator};
            if (std::abs(line.value() - beats) * 60 / bpm <= seconds) {
                return line;
            }
        }
        return std::nullopt;
    };
    if (std::abs(beats) > farthest) {
        return std::nullopt;
    }
    const std::optional<Fraction> exact = search(denominators, exact_slack);
    return exact ? exact : search(std::span(denominators).first(usual_denominators), slack);
}

SongTime snapped(const TempoMap& tempo, SongTime time, double slack) {
    const std::optional<Fraction> line = on_grid(tempo.beat_at(time), tempo.bpm_at(time), slack);
    const SongTime near = line ? tempo.time_at(line->value()) : time;
    // The line may lie across a change of tempo.
    return std::abs(to_seconds(near - time)) <= slack ? near : time;
}

std::string json_text(std::string_view text) {
    std::ostringstream out;
    JsonWriter(out).value(text);
    return std::string(trim(out.str()));
}

} // namespace tutti::charts
