#pragma once

#include "engine/base/json_writer.h"
#include "game/play/result.h"

namespace tutti::play {

/// Writes a result's public keys into an object that the caller has opened, and may add to.
void write_result_fields(JsonWriter& json, const Result& result);

struct VerdictCount {
    Verdict verdict{};
    VerdictName name;
    std::uint64_t count = 0;
};

/// The judgements that a result lists, best first: those that its rules have, and mines if it had any.
std::vector<VerdictCount> verdict_counts(const Result& result);

} // namespace tutti::play
