#include "game/playfields/backgrounds/schedule.h"

#include "charts/formats/media_kind.h"

#include <algorithm>

namespace tutti::playfields::backgrounds {
namespace {

using Change = charts::BackgroundChange;

/// What shows before a layer's first change.
const Change& opening_change() {
    static const Change change;
    return change;
}

/// Numbers the sources. An image has one however often it shows; a video has one for each time it starts.
class SourceList {
public:
    explicit SourceList(std::vector<Source>& sources) : sources_(sources) {}

    Clip start(const std::filesystem::path& file, bool loops) {
        if (file.empty()) {
            return {};
        }
        if (charts::media_kind(file) == charts::MediaKind::video) {
            sources_.push_back({file, true, loops});
            return {sources_.size() - 1};
        }
        const auto [entry, is_new] = images_.try_emplace(file, sources_.size());
        if (is_new) {
            sources_.push_back({file});
        }
        return {entry->second};
    }

    /// A video that is already showing plays on, unless the change rewinds it.
    Clip follow(const Cue& before, const Clip& clip, const Change& change,
                const std::filesystem::path& file) {
        const bool loops = change.motion != Change::Motion::once;
        if (!clip.source || sources_[*clip.source].file != file || change.motion == Change::Motion::rewind) {
            return start(file, loops);
        }
        Clip next = sources_[*clip.source].loops == loops ? clip : start(file, loops);
        next.offset = before.position(clip, change.time);
        return next;
    }

private:
    std::vector<Source>& sources_;
    std::map<std::filesystem::path, std::size_t> images_;
};

} // namespace

SongTime Cue::position(const Clip& clip, SongTime now) const {
    const double rate = change->motion == Change::Motion::paused ? 0 : change->rate;
    return from_seconds(to_seconds(clip.offset) + std::max(to_seconds(now - change->time), 0.0) * rate);
}

Schedule::Schedule(const charts::Art& art, const charts::Chart& chart) {
    SourceList list(sources_);
    song_background_ = list.start(art.background, true);
    for (std::vector<Cue>& cues : layers_) {
        cues.push_back({&opening_change()});
    }
    for (const Change& change : chart.backgrounds) {
        std::vector<Cue>& cues = layers_.at(static_cast<std::size_t>(change.layer));
        const Cue before = cues.back();
        cues.push_back({&change,
                        {list.follow(before, before.clips[0], change, change.file),
                         list.follow(before, before.clips[1], change, change.second_file)}});
    }
}

Showing Schedule::at(Layer layer, SongTime now) const {
    const std::vector<Cue>& cues = layers_.at(static_cast<std::size_t>(layer));
    const auto next = std::upper_bound(cues.begin() + 1, cues.end(), now,
                                       [](SongTime time, const Cue& cue) { return time < cue.change->time; });
    Showing showing{.current = &next[-1], .upcoming = {next, cues.end()}};
    if (next - cues.begin() > 1) {
        showing.previous = &next[-2];
        const Change& change = *showing.current->change;
        if (change.transition != Change::Transition::cut && now - change.time < change.transition_length) {
            showing.progress =
                static_cast<float>(to_seconds(now - change.time) / to_seconds(change.transition_length));
        }
    }
    return showing;
}

} // namespace tutti::playfields::backgrounds
