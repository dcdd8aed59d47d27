#include "engine/audio/true_peak_limiter.h"
#include "tests/support/listening.h"

#include <doctest/doctest.h>

#include <cmath>

using namespace tutti::engine;
using namespace tutti::tests;

TEST_CASE("peaks between samples are held to the ceiling, and quiet sound passes untouched and on time") {
    // A quarter of the sample rate, sampled halfway up: the wave is 3 dB higher than any sample.
    constexpr std::ptrdiff_t quiet = 1000;
    Frames in(4000);
    for (std::ptrdiff_t index = 0; index < std::ssize(in); ++index) {
        in[index].right =
            static_cast<std::int16_t>((index % 4 < 2 ? 1 : -1) * (index < 2 * quiet ? 15000 : 28000));
    }
    Frames out;
    TruePeakLimiter(-1).process(in, out);
    REQUIRE(std::ssize(out) == std::ssize(in) - TruePeakLimiter::delay);
    CHECK(std::equal(out.begin(), out.begin() + quiet, in.begin()));
    const double highest = std::ranges::max(out, {}, &PcmFrame::right).right * std::sqrt(2.0) / full_scale;
    CHECK(20 * std::log10(highest) <= -0.99);
    CHECK(20 * std::log10(highest) > -1.5);
}
