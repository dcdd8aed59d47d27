#pragma once

#include "charts/formats/format.h"
#include "charts/source_locator.h"
#include "engine/base/task_queue.h"
#include "engine/media/audio_track.h"
#include "game/app/practice/landmarks.h"

#include <map>
#include <utility>

namespace tutti::app {

/// A place for an editor to go to.
struct FilePlace {
    std::filesystem::path file;
    /// `:LINE`, or in a binary file `: note INDEX`.
    std::string within;
};

/// What the timeline, the flat view and the inspector show of a chart. Its size is bounded, whatever the
/// chart's.
struct Survey {
    /// Notes in each of a few hundred equal parts of the time from `start` to `end`; the fullest is 1.
    std::vector<float> density;
    SongTime start{};
    SongTime end{};
    /// In time order; none if there are too many to tell apart.
    std::vector<charts::Note> notes;
    /// Where those notes and their nodes are written, as the file was when it was read.
    std::map<charts::SourceOffset, charts::SourcePlace> places;

    /// What was surveyed. It has no song before the first survey.
    stage::PlaySetup setup;
    /// That of the chart's own file: a song's charts may be in several.
    const charts::Format* format = nullptr;
    Findings findings;
    std::vector<Landmark> landmarks;
    /// Of the landmarks that are events.
    std::vector<SongTime> event_times;

    /// Of an offset in one of the chart's files. Unless `places` has it, this reads the file that far.
    FilePlace place_of(std::size_t file, charts::SourceOffset offset) const;
};

/// Of the notes alone.
Survey survey_of(const charts::Chart& chart, SongTime start, SongTime end);
/// `warnings` are the reader's.
Survey survey_of(stage::PlaySetup setup, DiagnosticList warnings, SongTime start, SongTime end);

FilePlace place_of(const charts::Diagnostic& diagnostic);

struct Waveform {
    /// Longer only where a song would need over a million.
    SongTime step = std::chrono::milliseconds(2);
    /// From song time zero; the loudest is 1.
    std::vector<float> peaks;

    float peak_between(SongTime from, SongTime to) const;
};

/// Decodes the stems.
Waveform waveform_of(std::span<const engine::Stem> stems, const std::stop_token& stop = {});

/// A value that is worked out in the background. Asking again cancels the work under way.
template <typename Value>
class Background {
public:
    template <typename Work>
    void request(Work work) {
        working_ = tasks_.run(std::move(work));
    }

    bool busy() const { return working_.pending(); }

    /// Call it regularly. Returns whether there is a new value.
    bool poll() {
        const bool done = working_.ready();
        if (done) {
            value_ = std::make_shared<const Value>(working_.take());
        }
        return done;
    }

    /// The latest, or an empty one before the first.
    const std::shared_ptr<const Value>& value() const { return value_; }

private:
    Task<Value> working_;
    std::shared_ptr<const Value> value_ = std::make_shared<const Value>();
    TaskQueue tasks_;
};

} // namespace tutti::app
