#pragma once

#include "charts/song.h"

#include <span>

namespace tutti::playfields::backgrounds {

/// Something to decode: an image, or one unbroken showing of a video.
struct Source {
    std::filesystem::path file;
    bool is_video = false;
    bool loops = false;

    bool operator==(const Source&) const = default;
};

/// One of the two files of a change.
struct Clip {
    /// Index into `Schedule::sources`; nothing if the change has no such file.
    std::optional<std::size_t> source;
    /// How far into a video the change begins.
    SongTime offset{};
};

/// A change, with its files resolved.
struct Cue {
    const charts::BackgroundChange* change = nullptr;
    std::array<Clip, 2> clips;

    /// How far into its video a clip is.
    SongTime position(const Clip& clip, SongTime now) const;
};

/// What a layer shows at one moment. Each layer opens with an empty change, so `current` is never null.
struct Showing {
    const Cue* current = nullptr;
    /// Null before the first change.
    const Cue* previous = nullptr;
    /// From 0 to 1 as `previous` leaves; 1 once it is gone.
    float progress = 1;
    std::span<const Cue> upcoming;
};

/// Which pictures show when: a pure function of song time.
class Schedule {
public:
    using Layer = charts::BackgroundChange::Layer;

    /// The chart must outlive it.
    Schedule(const charts::Art& art, const charts::Chart& chart);

    Showing at(Layer layer, SongTime now) const;
    std::span<const Source> sources() const { return sources_; }
    /// The song's own background, if it has one.
    const Clip& song_background() const { return song_background_; }

private:
    std::vector<Source> sources_;
    Clip song_background_;
    std::array<std::vector<Cue>, 3> layers_;
};

} // namespace tutti::playfields::backgrounds
