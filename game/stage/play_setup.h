#pragma once

#include "charts/song.h"
#include "game/games/games.h"
#include "game/play/replay.h"
#include "game/play/result.h"
#include "game/playfields/look.h"
#include "game/stage/bindings.h"
#include "game/ui/hit_sound.h"

#include <map>

namespace tutti::stage {

/// What is played, and by whom.
struct PlaySetup {
    std::shared_ptr<const charts::Song> song;
    std::size_t chart_index = 0;
    play::PlayOptions options;
    /// Recorded inputs to play in place of the player's.
    std::shared_ptr<const play::Replay> replay;
    bool no_fail = false;
    /// The chart file or song folder that `chart_index` counts in.
    std::filesystem::path path;
    /// The song's chart has its notes in these lanes already. `written` is null if they are the file's own.
    play::Arrangement arrangement;
    std::shared_ptr<const charts::Chart> written;
    /// Where a replay is watched from. What came before still counts.
    std::optional<SongTime> joined_at;

    const charts::Chart& chart() const { return song->charts[chart_index]; }
    /// What scores, replays and offsets belong to.
    const charts::Chart& written_chart() const { return written ? *written : chart(); }
    /// Where picture and sound begin, if not at the top.
    std::optional<SongTime> shown_from() const { return joined_at ? joined_at : options.from; }
    const games::Game& playfield() const { return games::playfield_of(options); }
    /// Whether a person's keys and fingers are judged.
    bool is_live() const { return !options.autoplay && !replay; }
};

/// How a play sounds.
struct Volumes {
    /// Factors of amplitude.
    float music = 1;
    float hits = 1;
    ui::HitSound hit_sound = ui::HitSound::tambourine;
    /// A full combo is heard only where it is seen.
    bool celebrates = true;
};

/// How the player likes to play. It may change in the middle of a play.
struct Preferences {
    /// The stage fills in what follows from the setup: mirror, rate, key labels and caption.
    playfields::Look look;
    Bindings bindings;
    Volumes volumes;
    /// For each sound device, real time by which it reaches the player late; inputs count as that much
    /// earlier.
    std::map<std::string, std::chrono::microseconds> audio_offsets;
    /// Real time by which the picture reaches the player late; notes are drawn that much ahead.
    std::chrono::microseconds visual_offset{};
    /// Song time by which this chart's notes are moved later against its music.
    SongTime chart_offset{};
    bool pause_unfocused = true;
};

/// A play that is over.
struct Outcome {
    enum class Ending { completed, failed, abandoned, restarted };
    Ending ending = Ending::completed;
    /// Every note was played, though the player may have left before the music ended.
    bool played_through = false;
    /// Notes that were never reached count as missed, as they do when the replay is simulated.
    play::Result result;
    play::Replay replay;
};

} // namespace tutti::stage
