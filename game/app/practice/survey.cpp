#include "game/app/practice/survey.h"

#include "charts/formats/formats.h"
#include "charts/note_stream.h"
#include "engine/base/text.h"
#include "engine/media/audio_analysis.h"

#include <fmt/format.h>

namespace tutti::app {
namespace {

void scale_to_one(std::vector<float>& values) {
    const float highest = values.empty() ? 0 : std::ranges::max(values);
    for (float& value : values) {
        value = highest > 0 ? value / highest : 0;
    }
}

/// From the indices that seeking gives, so it reads no more of a huge chart than of a small one.
std::vector<float> density_of(const charts::NoteStore& notes, SongTime start, SongTime end) {
    constexpr std::int64_t most_parts = 240;
    const std::int64_t parts =
        std::clamp<std::int64_t>((end - start) / std::chrono::seconds(1), 1, most_parts);
    const auto cursor = notes.open();
    std::vector<float> density;
    charts::NoteIndex before = cursor->seek(start);
    for (std::int64_t part = 1; part <= parts; ++part) {
        const charts::NoteIndex after = cursor->seek(start + (end - start) * part / parts);
        density.push_back(static_cast<float>(after - before));
        before = after;
    }
    scale_to_one(density);
    return density;
}

void locate_notes(const charts::Chart& chart, Survey& survey) {
    for (const charts::Note& note : survey.notes) {
        survey.places.try_emplace(note.source);
        for (const charts::Node& node : chart.details_of(note).path) {
            survey.places.try_emplace(node.source);
        }
    }
    charts::SourceLocator locator(chart.files.front());
    for (auto& [offset, place] : survey.places) {
        place = locator.locate(offset);
    }
}

const charts::Format* format_of_chart(const charts::Song& song, const charts::Chart& chart) {
    if (chart.files.empty() || chart.files == song.charts.front().files) {
        return charts::format_named(song.format);
    }
    charts::Diagnostics unheard;
    const charts::Source file(chart.files.front(), unheard);
    return charts::format_of(charts::Candidate(file));
}

bool is_binary_file(const std::filesystem::path& file) {
    return charts::is_binary_chart(to_lower(utf8_of(file.filename())));
}

FilePlace place_in(const std::filesystem::path& file, charts::SourceOffset offset) {
    return {file, is_binary_file(file) ? fmt::format(": note {}", offset)
                                       : fmt::format(":{}", charts::SourceLocator(file).locate(offset).line)};
}

} // namespace

Survey survey_of(const charts::Chart& chart, SongTime start, SongTime end) {
    constexpr charts::NoteIndex most_notes = 100'000;
    Survey survey{.density = density_of(*chart.notes, start, end), .start = start, .end = end};
    if (chart.notes->summary().count <= most_notes) {
        for (charts::NoteStream notes(*chart.notes); notes.peek() != nullptr; notes.pop()) {
            survey.notes.push_back(*notes.peek());
        }
    }
    // Notes that stream from disk are not text.
    if (!chart.notes->in_memory().empty() && !chart.files.empty()) {
        locate_notes(chart, survey);
    }
    return survey;
}

Survey survey_of(stage::PlaySetup setup, DiagnosticList warnings, SongTime start, SongTime end) {
    Survey survey = survey_of(setup.chart(), start, end);
    survey.format = format_of_chart(*setup.song, setup.chart());
    survey.findings = findings_of(setup, std::move(warnings));
    survey.landmarks = landmarks_of(setup.chart(), survey.findings, start);
    for (const Landmark& landmark : survey.landmarks) {
        if (landmark.kind == Landmark::Kind::event) {
            survey.event_times.push_back(landmark.time);
        }
    }
    survey.setup = std::move(setup);
    return survey;
}

FilePlace Survey::place_of(std::size_t file, charts::SourceOffset offset) const {
    const std::filesystem::path& path = setup.chart().files.at(file);
    // After a save with a mistake, the offset no longer fits the file.
    const auto known = places.find(offset);
    return file == 0 && known != places.end() && !is_binary_file(path)
               ? FilePlace{path, fmt::format(":{}", known->second.line)}
               : place_in(path, offset);
}

FilePlace place_of(const charts::Diagnostic& diagnostic) {
    return diagnostic.offset && is_binary_file(diagnostic.file)
               ? place_in(diagnostic.file, *diagnostic.offset)
               : FilePlace{diagnostic.file, fmt::format(":{}", diagnostic.line)};
}

float Waveform::peak_between(SongTime from, SongTime to) const {
    const auto place_of = [this](SongTime time) {
        return peaks.begin() + std::clamp<std::int64_t>(time / step, 0, std::ssize(peaks));
    };
    const auto first = place_of(from);
    const auto last = place_of(std::max(to, from + step));
    return first == last ? 0 : *std::max_element(first, last);
}

Waveform waveform_of(std::span<const engine::Stem> stems, const std::stop_token& stop) {
    constexpr std::int64_t most_peaks = 1'000'000;
    Waveform waveform;
    waveform.step = std::max(waveform.step, engine::end_of(stems) / most_peaks);
    waveform.peaks = engine::waveform_peaks(stems, waveform.step, stop);
    scale_to_one(waveform.peaks);
    return waveform;
}

} // namespace tutti::app
