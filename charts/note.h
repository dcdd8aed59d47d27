#pragma once

#include "charts/song_time.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tutti::charts {

enum class NoteKind : std::uint8_t { tap, flick, mine, lift, ensemble };
enum class Direction : std::uint8_t { any, left, right, up, down };

/// A place in a source file: a byte offset, or the note's index in a binary chart.
using SourceOffset = std::uint32_t;

/// What every note has. The rest is in the chart's table of `NoteDetails`.
struct Note {
    SongTime time{};
    /// From the head to the last node. A hold inside a warp lasts no time.
    SongTime length{};
    /// 0 is the leftmost lane of the note's side; may be fractional.
    float lane = 0;
    SourceOffset source = 0;
    /// Index into `Chart::details`, where 0 is the plain note. Notes that are alike share an entry.
    std::uint32_t details = 0;
    NoteKind kind = NoteKind::tap;
    /// 0 is the player, 1 the opponent or second player.
    std::uint8_t side = 0;
    /// The coarsest grid that the note lies on, in notes a bar of four beats (4, 8, 12, 16 ... 192).
    /// 0 where the chart has no grid, and only the tempo map can tell.
    std::uint8_t division = 0;
    bool hold : 1 = false;
    /// A hold kept alive by tapping.
    bool roll : 1 = false;
    /// Drawn, never judged.
    bool fake : 1 = false;
    bool skill : 1 = false;

    SongTime end() const { return time + length; }
};
static_assert(sizeof(Note) == 32, "charts of millions of notes stay in memory");

enum class NodeKind : std::uint8_t {
    /// Shapes the ribbon and is not judged.
    turn,
    /// A judged point, and the plain end of any hold.
    knot,
    flick,
};

/// A point of a hold after its head.
struct Node {
    SongTime time{};
    float lane = 0;
    NodeKind kind = NodeKind::knot;
    Direction direction = Direction::any;
    bool skill = false;
    std::uint32_t group = 0;
    SourceOffset source = 0;
    /// Set only where the group's position at `time` is not the node's: a warp gives one time many positions.
    std::optional<double> position;
};

/// BanG Dream judges the end of a hold that stays in its lane more strictly than that of a slide.
enum class HoldStyle : std::uint8_t { straight, slide };

/// On which part of its approach a note is drawn.
enum class Visibility : std::uint8_t { always, first_half, second_half, never };

/// What a hit makes the characters do.
enum class Gesture : std::uint8_t { sing, sing_alt, cheer, dancer_sings, none };

/// One of the sounds that a hit on a note makes.
struct NoteSound {
    /// Index into `Chart::keysounds`. Tutti's own sound stands in for -1, and for a file that was not found.
    std::int32_t keysound = -1;
    float volume = 1;
    /// Part of the song, and so at the music's volume. Else it is at that of hits.
    bool is_music = true;
    /// The name of the sound in a player's skin that stands in before Tutti's own does.
    std::string skin_sound;

    bool operator==(const NoteSound&) const = default;
};

/// What few notes have.
struct NoteDetails {
    /// The nodes after the head, in time order. Empty for a hold that simply ends in its own lane.
    std::vector<Node> path;
    /// The note type's name or number, where it is not the plain one.
    std::string variant;
    /// As `Node::position`.
    std::optional<double> position;
    std::uint32_t group = 0;
    /// Multiplies this note's distance from the line.
    float speed = 1;
    /// With none, a hit makes Tutti's own sound.
    std::vector<NoteSound> sounds;
    /// The animation number that a chart's script is told of; 0 is the usual one.
    std::uint16_t animation = 0;
    /// Of a flick, or the way a swing's arrow points.
    Direction direction = Direction::any;
    /// Lanes that a directional flick covers, from its own toward `direction`.
    std::uint8_t width = 1;
    /// The chart's own colour number, from 1; 0 for none.
    std::uint8_t colour = 0;
    HoldStyle hold_style = HoldStyle::straight;
    Visibility visibility = Visibility::always;
    Gesture gesture = Gesture::sing;
    /// A held finger that slides onto the note hits it.
    bool swing = false;
    /// Costs more life when it is not hit well.
    bool star = false;
    /// A collectable: drawn apart, judged as any other.
    bool token = false;
    /// Fills the fever gauge.
    bool charge = false;
    /// A mine that ends the play.
    bool lethal = false;
};

/// The nodes of a note after its head, whether or not the chart spells them out. Empty unless it is a hold.
class Path {
public:
    Path(const Note& note, const NoteDetails& details)
        : spelled_(&details.path), is_hold_(note.hold), plain_end_{.time = note.end(),
                                                                   .lane = note.lane,
                                                                   .group = details.group,
                                                                   .source = note.source} {}

    std::size_t size() const { return spelled_->empty() ? std::size_t{is_hold_} : spelled_->size(); }
    bool empty() const { return size() == 0; }
    /// Nodes may point into this object: they last only as long as it does.
    const Node* begin() const { return spelled_->empty() ? &plain_end_ : spelled_->data(); }
    const Node* end() const { return begin() + size(); }
    const Node& operator[](std::size_t index) const { return begin()[index]; }
    const Node& back() const { return begin()[size() - 1]; }

private:
    const std::vector<Node>* spelled_;
    bool is_hold_;
    Node plain_end_;
};

} // namespace tutti::charts
