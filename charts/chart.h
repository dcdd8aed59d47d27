#pragma once

#include "charts/background.h"
#include "charts/cast.h"
#include "charts/event.h"
#include "charts/note_store.h"
#include "charts/scroll.h"
#include "charts/tempo_map.h"
#include "charts/time_notation.h"

#include <array>
#include <filesystem>
#include <map>

namespace tutti::charts {

/// Header fields by lower-case name, as the file has them.
using Metadata = std::map<std::string, std::string, std::less<>>;

/// What a lane is on a dance pad or controller.
enum class Panel : std::uint8_t {
    left,
    down,
    up,
    right,
    down_left,
    up_left,
    centre,
    up_right,
    down_right,
    key,
    scratch,
};

/// Who plays where.
struct Lanes {
    /// Of one side.
    int count = 0;
    int sides = 1;
    /// Every side is a human on the same lanes, as in a routine. Otherwise each side has lanes of its own,
    /// and all but side 0 play themselves.
    bool shared = false;
    /// Lanes left undrawn at each edge: a half-double shows the middle six of ten.
    int hidden_at_edges = 0;
    /// One for each lane, or none where the game has no such thing.
    std::vector<Panel> panels;
    /// Written for a phone, so for two thumbs.
    bool thumbs = false;
    /// The last sides, which sing but whose lanes are not drawn.
    int hidden_sides = 0;
    /// The last lanes, which a mirror leaves where they are.
    int unmirrored = 0;

    bool is_human(int side) const { return shared || side == 0; }
    /// Where a mirror puts a lane.
    float mirrored(float lane) const {
        const auto last = static_cast<float>(count - unmirrored - 1);
        return unmirrored > 0 && lane > last ? lane : last - lane;
    }
};

/// One of the audio files that play together.
struct AudioStem {
    enum class Part : std::uint8_t {
        music,
        /// Muted while the player is missing. A single track of all voices counts as this.
        player_voice,
        other_voice,
    };
    std::filesystem::path file;
    Part part = Part::music;
    /// The song time of the file's first sample.
    SongTime offset{};
    /// An MP3 starts where StepMania starts it, with its encoder delay.
    bool keep_encoder_delay = false;

    bool operator==(const AudioStem&) const = default;
};

/// The Ensemble Stars finale: hits from `start` up to `note` fill a gauge, and the show lasts until `end`.
struct EnsembleSpan {
    SongTime start{};
    SongTime note{};
    SongTime end{};
};

/// From `time` on, what one hit adds to the combo and one miss to the miss combo.
struct ComboStep {
    SongTime time{};
    int hit = 1;
    int miss = 1;
};

struct Label {
    SongTime time{};
    std::string text;
};

/// A keysound that plays unaided.
struct SoundCue {
    SongTime time{};
    std::int32_t keysound = 0;
    float volume = 1;
};

/// Where a difficulty stands among others, whatever the format calls it. For order and colour only.
enum class Tier : std::uint8_t { beginner, easy, normal, hard, expert, special, edit };

/// One playable chart. It holds all that the rest of Tutti would otherwise ask the format for.
/// Lists with times are in time order.
struct Chart {
    /// As the format spells it.
    std::string difficulty;
    Tier tier = Tier::normal;
    /// Stands in for any difficulty that its song lacks.
    bool is_fallback = false;
    /// 0 if the chart gives none.
    double level = 0;
    std::string name;
    /// The steps type or variation.
    std::string style;
    std::string credit;
    /// As `Song::display_bpm`, where the chart has its own.
    std::string display_bpm;
    /// Short words shown with the chart, in upper case: `NEW`, `UCS`, `CO-OP`.
    std::vector<std::string> badges;
    /// Stream, voltage, air, freeze and chaos as the chart gives them, from 0 to 1. All zero if it does not.
    std::array<double, 5> radar{};
    Metadata metadata;
    /// The files it was read from, or would be if they existed. `Note::source` is a place in the first.
    std::vector<std::filesystem::path> files;

    /// The name of its own rule set. Its game is the one that lists that name.
    std::string rules;
    /// The other rule sets that its file can be read for, with `ReadOptions::mode`.
    std::vector<std::string> modes;
    /// Numbers that the chart sets for its rules, by name: `overall_difficulty`. They are part of its hash.
    std::map<std::string, double, std::less<>> parameters;
    Lanes lanes;
    /// A side's notes of one time get one judgement together, under rules that have rows.
    bool judged_by_row = false;

    std::shared_ptr<const NoteStore> notes = store_notes({});
    /// Entry 0 stays the plain note's.
    std::vector<NoteDetails> details{1};
    TempoMap tempo;
    Scroll scroll;
    /// Null where the format writes plain seconds.
    std::shared_ptr<const TimeNotation> notation;
    std::vector<Event> events;
    std::vector<Label> labels;
    /// When holds are checked under pump rules: the ticks that fall in a hold and on no row with taps.
    std::vector<SongTime> checkpoints;
    std::vector<ComboStep> combo_steps;
    std::optional<EnsembleSpan> ensemble;
    /// The song ends here, wherever its audio does.
    std::optional<SongTime> stop;
    /// The song lasts at least until here.
    SongTime lasts_until{};
    /// How much later than in its file everything is, because its pack says so. All its times include this.
    SongTime pack_shift{};

    /// Only files that exist.
    std::vector<AudioStem> audio;
    /// As `AudioStem::keep_encoder_delay`, for keysounds and for music that the player supplies.
    bool keeps_encoder_delay = false;
    /// Multiplies the music.
    double volume = 1;
    /// Empty paths stand for files that were not found.
    std::vector<std::filesystem::path> keysounds;
    std::vector<SoundCue> sound_cues;
    /// The id of the online video that the chart was written to.
    std::string video_id;
    std::vector<BackgroundChange> backgrounds;
    Cast cast;

    double parameter(std::string_view key, double otherwise) const {
        const auto found = parameters.find(key);
        return found == parameters.end() ? otherwise : found->second;
    }

    const NoteDetails& details_of(const Note& note) const { return details[note.details]; }
    Path path_of(const Note& note) const { return {note, details_of(note)}; }

    /// Returns the value for `Note::details`.
    std::uint32_t add_details(NoteDetails entry) {
        details.push_back(std::move(entry));
        return static_cast<std::uint32_t>(details.size() - 1);
    }
};

} // namespace tutti::charts
