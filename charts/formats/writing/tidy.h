#pragma once

#include "charts/tempo_map.h"

#include <string>
#include <string_view>

/// Numbers and times as a person would type them.
namespace tutti::charts {

/// In seconds: a time that is written this near to its own reads back as the same microsecond.
inline constexpr double exact_slack = 0.55e-6;
/// How far a note from another format may move: under a millisecond, with room for rounding what is written.
inline constexpr double foreign_slack = 0.99e-3;

/// With the fewest decimals that keep it within `tolerance`.
double rounded(double value, double tolerance);
/// The same as text, never with an exponent.
std::string decimal(double value, double tolerance);
/// Drops only the noise of arithmetic: 173.99999999995 is 174.
double rounded(double value);
std::string decimal(double value);
std::string milliseconds_text(SongTime time);

struct Fraction {
    long long numerator = 0;
    int denominator = 1;

    double value() const { return static_cast<double>(numerator) / denominator; }
};

/// The line of a beat's grid that `beats` lies on, or else one of a usual grid within `slack` seconds.
/// Quarters are the coarsest.
std::optional<Fraction> on_grid(double beats, double bpm, double slack);
/// The time of that line, or the time itself.
SongTime snapped(const TempoMap& tempo, SongTime time, double slack);

/// In quotes.
std::string json_text(std::string_view text);

} // namespace tutti::charts
