#include "charts/scoring_identity.h"

#include "charts/chart_hash.h"
#include "charts/note_stream.h"

#include <xxhash.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <sstream>

namespace tutti::charts {
namespace {

template <typename... Fields>
XXH128_hash_t mixed(Fields... fields) {
    const std::array words{static_cast<std::uint64_t>(fields)...};
    return XXH3_128bits(words.data(), sizeof words);
}

/// The fields say what the point is, and tell it from every other.
template <typename... Fields>
void add_point(Fingerprint& print, SongTime since_start, Fields... fields) {
    const XXH128_hash_t hash = mixed(fields...);
    print.shape += hash.low64;
    ++print.points;
    for (std::size_t index = 0; index < print.sums.size(); ++index) {
        const auto weight = static_cast<std::int16_t>(hash.high64 >> (16 * index));
        print.sums[index] += static_cast<std::uint64_t>(std::int64_t{weight}) *
                             static_cast<std::uint64_t>(since_start.count());
    }
}

void add_notes(ScoringIdentity& identity, const Chart& chart) {
    // Notes count by lane, since rounding can swap two that are all but simultaneous.
    std::array<std::uint64_t, 64> counts{};
    for (NoteStream notes(*chart.notes); const Note* note = notes.peek(); notes.pop()) {
        const NoteDetails& details = chart.details_of(*note);
        const auto lane = std::bit_cast<std::uint32_t>(note->lane);
        const std::uint64_t place = ++counts.at(mixed(lane, note->side).low64 % counts.size());
        add_point(identity.notes, note->time - identity.start, place, lane, note->side, note->kind,
                  note->roll, note->fake, note->skill, details.direction, details.width, details.hold_style,
                  details.swing, details.star, details.lethal);
        std::size_t step = 0;
        for (const Node& node : chart.path_of(*note)) {
            add_point(identity.notes, node.time - identity.start, place, lane, note->side, ++step,
                      std::bit_cast<std::uint32_t>(node.lane), node.kind, node.direction, node.skill);
        }
        if (step > 0) {
            const auto bpm = static_cast<float>(std::min(chart.tempo.bpm_at(note->time), 1e9));
            identity.hold_tempo += mixed(place, lane, std::bit_cast<std::uint32_t>(bpm)).low64;
        }
    }
}

void for_each_word(auto& identity, const auto& visit) {
    for (auto* print : {&identity.notes, &identity.checkpoints}) {
        visit(print->shape);
        visit(print->points);
        std::ranges::for_each(print->sums, visit);
    }
    visit(identity.level);
    visit(identity.tier);
    visit(identity.hold_tempo);
}

} // namespace

bool Fingerprint::matches(const Fingerprint& other) const {
    // Rounding moves each point by a microsecond at most, and the weights deviate by 19,000. This is eight
    // deviations of the sum of those.
    const double slack = 152'000 * std::sqrt(static_cast<double>(points));
    return shape == other.shape && std::ranges::equal(sums, other.sums, [slack](auto a, auto b) {
               return static_cast<double>(std::min(a - b, b - a)) <= slack;
           });
}

bool ScoringIdentity::matches(const ScoringIdentity& other, ScoredBy scored_by) const {
    return notes.matches(other.notes) && (!scored_by.level || level == other.level) &&
           (!scored_by.tier || tier == other.tier) &&
           (!scored_by.checkpoints || checkpoints.matches(other.checkpoints)) &&
           (!scored_by.hold_tempo || hold_tempo == other.hold_tempo) &&
           (!scored_by.parameters || parameters == other.parameters);
}

ScoringIdentity identity_of(const Chart& chart) {
    ScoringIdentity identity{
        .notes = {mixed(chart.lanes.count, chart.lanes.shared, chart.judged_by_row).low64},
        .level = std::bit_cast<std::uint64_t>(chart.level),
        .tier = static_cast<std::uint64_t>(chart.tier),
        .parameters = hash_of_parameters(chart)};
    if (NoteStream notes(*chart.notes); const Note* first = notes.peek()) {
        identity.start = first->time;
    }
    add_notes(identity, chart);
    if (const auto& span = chart.ensemble) {
        for (const SongTime time : {span->start, span->note}) {
            add_point(identity.notes, time - identity.start, identity.notes.points);
        }
    }
    ComboStep before;
    for (const ComboStep& step : chart.combo_steps) {
        if (step.hit != before.hit || step.miss != before.miss) {
            add_point(identity.notes, step.time - identity.start, identity.notes.points, step.hit, step.miss);
        }
        before = step;
    }
    for (const SongTime time : chart.checkpoints) {
        add_point(identity.checkpoints, time - identity.start, identity.checkpoints.points);
    }
    return identity;
}

std::string to_text(const ScoringIdentity& identity) {
    std::ostringstream text;
    text << identity.start.count() << std::hex;
    for_each_word(identity, [&](std::uint64_t word) { text << ' ' << word; });
    if (identity.parameters != 0) {
        text << ' ' << identity.parameters;
    }
    return text.str();
}

std::optional<ScoringIdentity> parse_identity(const std::string& text) {
    std::istringstream words(text);
    SongTime::rep start = 0;
    words >> start >> std::hex;
    ScoringIdentity identity{.start = std::clamp(SongTime(start), -time_limit, time_limit)};
    for_each_word(identity, [&](std::uint64_t& word) { words >> word; });
    if (!words) {
        return std::nullopt;
    }
    words >> identity.parameters;
    return identity;
}

} // namespace tutti::charts
