#pragma once

#include "charts/formats/idol/chart_builder.h"
#include "charts/formats/json/value.h"

/// SIF's maps and SIFTrain's have the same notes, but number their `effect` differently.
namespace tutti::charts::idol::sif {

struct Effect {
    bool hold = false;
    bool token = false;
    bool star = false;
    bool swing = false;
    bool is_known = true;
};

using ReadEffect = Effect (*)(int number, const json::Value& note);

/// Adds a list of notes, estimates their tempo, and finishes the song.
Song read_notes(const json::Value& list, ReadEffect read_effect, ChartBuilder& builder, const Source& source);

} // namespace tutti::charts::idol::sif
