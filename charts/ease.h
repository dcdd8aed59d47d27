#pragma once

#include <string_view>

namespace tutti::charts {

/// How a tween gathers and loses speed, as the Funkin' engines have it.
struct Ease {
    /// Rises from 0 to 1, slowly at first. Null for an even speed.
    double (*shape)(double) = nullptr;
    bool starts_slowly = true;
    bool ends_slowly = false;

    /// The share of the way that is done at a share of the time. `back` and `elastic` pass 0 or 1.
    double at(double x) const;
};

/// From a name such as `expoOut`, in any letter case. One that is not known is even.
Ease ease_called(std::string_view name);

} // namespace tutti::charts
