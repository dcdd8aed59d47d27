#pragma once

#include "game/app/bands.h"
#include "game/ui/metrics.h"

namespace tutti::app {

/// Where the parts of song select are, in units: the chosen song on the left, the list on the right.
struct SelectLayout {
    explicit SelectLayout(const ui::Metrics& metrics);

    ui::Metrics metrics;
    /// The wordmark's band. A compact screen has none.
    Rect header;

    /// All of the five parts below.
    Rect panel;
    /// The jacket and the title.
    Rect hero;
    Rect charts;
    /// The chart's names and figures.
    Rect details;
    Rect density;
    Rect scores;
    /// Takes the right of `details` and `density`. A compact screen has none.
    Rect radar;

    Rect search;
    Rect filter;
    /// Says how the list is sorted and filtered.
    Rect summary;
    Rect list;

    /// The lesser commands.
    Rect footer;
    Rect options;
    Rect play;
};

} // namespace tutti::app
