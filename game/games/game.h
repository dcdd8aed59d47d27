#pragma once

#include "charts/song.h"
#include "game/play/replay.h"
#include "game/playfields/overview_marks.h"
#include "game/playfields/playfield.h"

#include <filesystem>
#include <map>
#include <string>

namespace tutti::games {

// A game is written in the names of the playfield kits.
using namespace playfields;

/// The default inputs of charts that are played with the same keys. In each text `|` parts the lanes, and
/// `+` the names of one lane. An empty text spreads the lanes over two hands.
struct KeyLayout {
    /// With the lanes it makes the layout's public name, such as `dance-4`. Games may share a family.
    std::string_view family;
    std::string_view family_title;
    int lanes = 0;
    std::string_view keys;
    std::string_view buttons;
    /// The gamepad buttons that a mat's panels stand for in the menus. The first layout to bind a panel wins.
    std::string_view menu_buttons;
};

/// The replays that a game's own program writes.
struct ForeignReplays {
    /// In lower case, with its dot.
    std::string_view extension;
    /// Such a file knows nothing of Tutti's order of charts, so the reader looks for its chart in the song.
    std::optional<play::Replay> (*read)(const charts::Source& source, const charts::Song& song) = nullptr;
};

/// The sounds of a player's skin, by `NoteSound::skin_sound` or by one of the two names here.
using SkinSoundFiles = std::map<std::string, std::filesystem::path>;
/// For a note that names none.
inline constexpr std::string_view plain_hit_sound = "hit";
inline constexpr std::string_view combo_break_sound = "combo break";

/// All that the rest of Tutti knows of a game. Each has a folder here, whose `game.cpp` fills this in, and a
/// row in `games.cpp`.
struct Game {
    /// Public, and also its playfield's name.
    std::string_view name;
    std::string_view title;
    Colour colour;
    /// The hardest chart file of its demo song, in the folder of its name in `assets/demos`.
    std::string_view demo;
    /// Any of them can judge any chart of the game.
    std::span<const play::RuleSet> rule_sets;
    ForeignReplays replays;

    /// Those that real charts have.
    std::span<const KeyLayout> keys;
    /// Null if all its layouts are of one family.
    std::string_view (*key_family)(const charts::Lanes& lanes) = nullptr;

    play::TouchShape touch;
    /// Its lanes are columns: the player chooses their direction and place, and may want a constant speed.
    bool upright = false;
    /// What the player may choose from, by their public names. The first is the usual one.
    std::span<const std::string_view> note_shapes;
    /// Its upright lanes run downward until the player says otherwise.
    bool falls = false;
    /// Of the archives that hold a player's own skin for its playfield: in lower case, with its dot. Empty
    /// for none.
    std::string_view skin_extension;
    SkinSoundFiles (*skin_sounds)(const std::filesystem::path& skin) = nullptr;
    /// Its own program has the judgement and the combo in the lanes, and so the player may ask for that.
    bool offers_callouts_in_lanes = false;
    SpeedRange (*speeds)(const charts::Chart& chart) = nullptr;
    OverviewMarks (*overview_marks)(const charts::Chart& chart) = [](const charts::Chart& /*chart*/) {
        return OverviewMarks();
    };
    MakePlayfield make_playfield = nullptr;

    /// In `games::all`.
    std::size_t place() const;
    play::Field field() const { return {name, touch}; }
};

} // namespace tutti::games
