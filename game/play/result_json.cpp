#include "game/play/result_json.h"

#include <cmath>

namespace tutti::play {
namespace {

/// Adding zero turns a negative zero into a plain one.
double to_the_microsecond(double ms) {
    return std::round(ms * 1000) / 1000 + 0.0;
}

} // namespace

std::vector<VerdictCount> verdict_counts(const Result& result) {
    std::vector<VerdictCount> counts;
    for (std::size_t index = 0; index < verdict_count; ++index) {
        const auto verdict = static_cast<Verdict>(index);
        const VerdictName name = result.rules->name_of(verdict);
        if (!name.key.empty() && (verdict != Verdict::mine || result.has_mines)) {
            counts.push_back({verdict, name, result.tally.verdicts[index]});
        }
    }
    return counts;
}

void write_result_fields(JsonWriter& json, const Result& result) {
    json.field("rules", result.rules->name);
    json.field("rules_version", result.rules.number);
    json.key("judgements").object([&] {
        for (const auto& [verdict, name, count] : verdict_counts(result)) {
            json.field(name.key, count);
        }
    });
    json.field("max_combo", result.tally.max_combo);
    json.field("score", result.tally.score);
    json.field("accuracy", result.tally.accuracy);
    if (result.extras.ex_score) {
        json.field("ex_score", *result.extras.ex_score);
    }
    json.field("grade", grade_of(result));
    json.field("full_combo", result.tally.full_combo);
    json.field("failed", result.tally.failed);
    json.field("paused", result.pauses > 0);
    json.field("other_chart", result.of_other_chart);
    json.field("life", result.tally.life);
    if (const std::optional<std::string_view> rank = rank_of(result)) {
        json.field("rank", *rank);
    }
    if (!result.rules->finale.empty()) {
        json.field(result.rules->finale, result.extras.ensemble_succeeded);
    }
    json.field("mean_offset_ms", to_the_microsecond(result.timing.mean_ms));
    json.field("stddev_ms", to_the_microsecond(result.timing.stddev_ms));
}

} // namespace tutti::play
