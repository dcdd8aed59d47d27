#pragma once

#include "game/stage/stage.h"

#include <cstdint>
#include <memory>
#include <string>

namespace tutti::app {

/// The song that a playlist or the queue has next.
struct NextSong {
    std::string title;
    std::string artist;
    std::string difficulty;
    double level = 0;
};

/// What a stream's overlay is told. Copying it allocates nothing.
struct NowPlaying {
    enum class State : std::uint8_t {
        /// In the menus.
        idle,
        /// A playlist's title card announces the song.
        next,
        playing,
        paused,
        /// The play is over, at its end or at zero life.
        results,
        /// Tutti has closed.
        stopped,
    };
    State state = State::idle;
    /// Null while idle or stopped.
    std::shared_ptr<const charts::Song> song;
    std::size_t chart_index = 0;
    SongTime position{};
    SongTime length{};
    std::int64_t score = 0;
    std::uint64_t combo = 0;
    /// From 0 to 1.
    double accuracy = 0;
    double life = 0;
    /// They come with the song, and tell its game.
    play::RuleVersion rules;
    decltype(play::Tally::verdicts) verdicts{};
    /// Null for none.
    std::shared_ptr<const NextSong> next;
};

/// A screen that has a song to tell of.
class Announcer {
public:
    virtual ~Announcer() = default;
    /// Asked after every step, on the main thread.
    virtual NowPlaying now_playing() const = 0;
};

/// A screen that knows what is to be played next, also while a play is on top of it.
class Lineup {
public:
    virtual ~Lineup() = default;
    /// Asked after every step, on the main thread. It is the same object until the answer changes.
    virtual std::shared_ptr<const NextSong> next_song() = 0;
};

/// The song's picture, beside the other files.
inline constexpr std::string_view now_playing_jacket = "now-playing.png";

NowPlaying now_playing_on(const stage::Stage& stage);

/// Three lines, whatever the title holds; nothing when there is no song, so that the overlay disappears.
std::string now_playing_text(const NowPlaying& now);
/// One object, with the same keys in every state. `jacket_id` tells one picture from another, and is empty
/// for none.
std::string now_playing_json(const NowPlaying& now, std::string_view jacket_id = {});

} // namespace tutti::app
