#include "game/app/practice/landmarks.h"

#include "charts/lint/lint.h"
#include "charts/note_stream.h"
#include "engine/base/text.h"
#include "engine/media/audio_decoder.h"
#include "game/stage/export/overview_marks.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>

namespace tutti::app {
namespace {

/// The rules cannot be stopped halfway, and a save or leaving the screen would wait for them.
constexpr charts::NoteIndex most_notes_checked = 100'000;

/// A file's index, and an offset in it.
using SourceKey = std::pair<std::size_t, charts::SourceOffset>;

std::optional<SourceKey> source_key_of(const charts::Chart& chart, const charts::Diagnostic& diagnostic) {
    const auto file = std::ranges::find(chart.files, diagnostic.file);
    if (file == chart.files.end() || !diagnostic.offset) {
        return std::nullopt;
    }
    return SourceKey(file - chart.files.begin(), *diagnostic.offset);
}

/// Fills in what is written at each of the places.
void find_subjects(const charts::Chart& chart,
                   std::map<SourceKey, std::optional<Findings::Subject>>& subjects) {
    const auto offer = [&](SourceKey key, const Findings::Subject& subject) {
        if (const auto wanted = subjects.find(key); wanted != subjects.end() && !wanted->second) {
            wanted->second = subject;
        }
    };
    if (!subjects.empty() && chart.notes->summary().count <= most_notes_checked) {
        for (charts::NoteStream notes(*chart.notes); notes.peek() != nullptr; notes.pop()) {
            const charts::Note& note = *notes.peek();
            offer({0, note.source}, {note.time, note.lane, note.side});
            for (const charts::Node& node : chart.details_of(note).path) {
                offer({0, node.source}, {node.time, node.lane, note.side});
            }
        }
    }
    for (const charts::Event& event : chart.events) {
        offer({event.file, event.source}, {event.time});
    }
}

DiagnosticList lint_findings(const stage::PlaySetup& setup) {
    const charts::Chart& chart = setup.written_chart();
    if (chart.files.empty()) {
        return {};
    }
    if (chart.notes->summary().count > most_notes_checked) {
        return {{.file = chart.files.front(),
                 .severity = charts::Severity::warning,
                 .rule = "too-large",
                 .message = "a chart of over 100,000 notes is not checked here: run tutti check"}};
    }
    charts::Song alone{.format = setup.song->format, .folder = setup.song->folder};
    alone.charts.push_back(chart);
    return charts::lint::check_song(alone, {.list_all = true, .audio_length = engine::probe_audio_duration});
}

} // namespace

Findings findings_of(const stage::PlaySetup& setup, DiagnosticList warnings) {
    const charts::Chart& chart = setup.chart();
    std::ranges::move(lint_findings(setup), std::back_inserter(warnings));
    std::map<SourceKey, std::optional<Findings::Subject>> subjects;
    for (const charts::Diagnostic& warning : warnings) {
        if (const auto key = source_key_of(chart, warning)) {
            subjects.try_emplace(*key);
        }
    }
    find_subjects(chart, subjects);

    std::multimap<SongTime, std::pair<charts::Diagnostic, std::optional<Findings::Subject>>> by_time;
    for (charts::Diagnostic& warning : warnings) {
        const auto key = source_key_of(chart, warning);
        const auto subject = key ? subjects.at(*key) : std::nullopt;
        by_time.emplace(subject ? subject->time : SongTime::max(), std::pair(std::move(warning), subject));
    }
    Findings findings;
    for (auto& [time, finding] : by_time) {
        findings.list.push_back(std::move(finding.first));
        if (finding.second) {
            findings.subjects.push_back(*finding.second);
        }
    }
    return findings;
}

std::vector<Landmark> landmarks_of(const charts::Chart& chart, const Findings& findings, SongTime start) {
    using enum Landmark::Kind;
    // Of more than this, an even choice is kept.
    constexpr std::size_t most_of_a_kind = 100'000;
    std::vector<Landmark> landmarks;
    for (std::size_t index = 0; index < findings.subjects.size(); ++index) {
        const charts::Diagnostic& found = findings.list[index];
        landmarks.push_back({findings.subjects[index].time, finding,
                             found.rule == "syntax" ? found.message : found.rule, index});
    }
    for (std::size_t index = 0; index < chart.events.size();
         index += 1 + chart.events.size() / most_of_a_kind) {
        if (const charts::Event& written = chart.events[index]; !written.name.empty()) {
            landmarks.push_back(
                {written.time, event,
                 printable(fmt::format("{} {}", written.name, fmt::join(written.values, " "))), index});
        }
    }
    std::vector<stage::overview::Mark> marks = stage::overview::marks_of(chart, start);
    for (std::size_t index = 0; index < marks.size(); index += 1 + marks.size() / most_of_a_kind) {
        stage::overview::Mark& mark = marks[index];
        const Landmark::Kind kind =
            std::array{tempo, meter, speed, label}.at(static_cast<std::size_t>(mark.kind));
        landmarks.push_back({mark.time, kind, std::move(mark.text), mark.group});
    }
    std::ranges::stable_sort(landmarks, {}, &Landmark::time);
    return landmarks;
}

} // namespace tutti::app
